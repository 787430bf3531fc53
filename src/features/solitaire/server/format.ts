import { z } from "zod";
import { must } from "#kernel/must.ts";
import type { Format } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { newId } from "#platform/public/store.ts";
import { drawInput } from "../contract.ts";
import type { DrawCount } from "../rules/state.ts";
import type * as tasks from "../tasks.ts";
import { games } from "./collections.ts";
import { layDown } from "./dealing.ts";
import { playPartOfAWin } from "./demo.ts";
import { givenUp } from "./play.ts";
import { recordResult } from "./results.ts";
import { cardsOnStacks } from "./views.ts";

/** Its setup is a deal, as `encodeState` writes it. The clock runs from the deal, so that studying it is not free. */
export const format: Format<{ draw: DrawCount }, string> = {
  id: "solitaire",
  title: "Solitaire",
  options: z.strictObject({ draw: drawInput.default(1).meta({ title: "Cards drawn" }) }),
  columns: [
    { key: "cards", label: "Cards", kind: "number" },
    { key: "seconds", label: "Time", kind: "seconds" },
  ],
  party: { seconds: 300, goal: 52 },
  describe: ({ draw }) =>
    `Everyone gets the same winnable deal, draw ${draw}, with no hint or undo, and the most cards on the stacks win, then the quickest.`,
  makeSetup: async ({ workers }, { draw }) =>
    must((await workers.of<typeof tasks>("solitaire")("winnableDeals", { drawCount: draw, count: 1 }))[0]),
  async start(tx, { clock }, { userId, contestId, setup }) {
    const [id, now] = [newId(), clock.now()];
    const times = { createdAt: now, startedAt: now, changedAt: now };
    await layDown(tx, {
      id,
      userId,
      contestId,
      isSealed: true,
      status: "playing",
      version: 0,
      state: setup,
      moves: 0,
      ranked: false,
      deal: "winnable",
      head: 0,
      ...times,
    });
    return { gameId: id, link: `/solitaire/${id}` };
  },
  async standingOf(reader, id) {
    const game = must(await reader.get(games, id));
    const cards = cardsOnStacks(game);
    const ms = cards > 0 && game.stackedAt ? Math.max(0, game.stackedAt - game.createdAt) : 0;
    return { score: cards, tieBreak: ms, figures: { cards, seconds: ms / SECOND } };
  },
  close: (services, id, closedAt) =>
    services.store.transaction(id, async (tx) => {
      const before = await tx.get(games, id);
      if (!before?.isSealed) return;
      const isCutShort = before.status === "playing";
      const game = {
        ...(isCutShort ? givenUp(before, closedAt) : before),
        isSealed: undefined,
        lastRequest: undefined,
      };
      await tx.put(games, game);
      if (isCutShort) await recordResult(tx, services, game);
    }),
  demo: playPartOfAWin,
};
