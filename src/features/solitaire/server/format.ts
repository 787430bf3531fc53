import { randomInt } from "node:crypto";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { newId } from "#platform/public/store.ts";
import type { Format } from "#play/public/server.ts";
import { drawInput, suitsInput } from "../contract.ts";
import type { DrawCount, SuitCount } from "../rules/state.ts";
import type { Mode, Options } from "../rules/variant.ts";
import { randomState, VARIANTS, type VariantId } from "../rules/variants.ts";
import type * as tasks from "../tasks.ts";
import { deleteHistory } from "./account.ts";
import { games } from "./collections.ts";
import { layDown } from "./dealing.ts";
import { playPartOfAWin } from "./demo.ts";
import { changeGame, findGame } from "./history.ts";
import { givenUp } from "./play.ts";
import { recordResult } from "./results.ts";
import { cardsOnStacks } from "./views.ts";

/** What the formats share. A setup is an encoded deal. The clock runs from the deal, so that studying it is not free. */
function attemptsAt(
  variant: VariantId,
): Pick<
  Format<object, string>,
  "columns" | "start" | "standingOf" | "progressOf" | "close" | "setPaused" | "remove" | "demo"
> {
  return {
    columns: [
      { key: "cards", label: msg("Cards"), kind: "number" },
      { key: "seconds", label: msg("Time"), kind: "seconds" },
    ],
    async start(tx, { clock }, { userId, contestId, setup }) {
      const [id, now] = [newId(), clock.now()];
      const times = { createdAt: now, startedAt: now, changedAt: now };
      await layDown(tx, {
        id,
        userId,
        variant,
        contestId,
        isSealed: true,
        status: "playing",
        version: 0,
        state: setup,
        moves: 0,
        ranked: false,
        deal: canBeProven(VARIANTS[variant].decode(setup)) ? "winnable" : "random",
        head: 0,
        ...times,
      });
      return { gameId: id, link: `/solitaire/${id}` };
    },
    async standingOf(reader, id) {
      // A move that changes the standing writes the snapshot.
      const game = must(await reader.get(games, id));
      const cards = cardsOnStacks(game);
      const ms = cards > 0 && game.stackedAt ? Math.max(0, game.stackedAt - (game.startedAt ?? 0)) : 0;
      return { score: cards, tieBreak: ms, figures: { cards, seconds: ms / SECOND } };
    },
    async progressOf(reader, id) {
      const game = await reader.get(games, id);
      return game && { moves: game.moves };
    },
    close: (services, id, closedAt) =>
      services.store.transaction(id, async (tx) => {
        const before = await findGame(tx, id);
        if (!before?.isSealed) return;
        const isCutShort = before.status === "playing";
        const game = {
          ...(isCutShort ? givenUp(before, closedAt) : before),
          isSealed: undefined,
          lastRequest: undefined,
        };
        await changeGame(tx, before, game);
        if (isCutShort) await recordResult(tx, services, game);
      }),
    // As if it had been dealt that much later.
    async setPaused(tx, _services, id, { pausedMs }) {
      const game = pausedMs > 0 && (await findGame(tx, id));
      if (!game) return;
      const [startedAt, stackedAt] = [game.startedAt, game.stackedAt].map((time) => time && time + pausedMs);
      await changeGame(tx, game, { ...game, startedAt, stackedAt, changedAt: game.changedAt + pausedMs });
    },
    async remove(tx, _services, { gameId: id }) {
      await tx.delete(games, { id });
      await deleteHistory(tx, { id });
    },
    demo: playPartOfAWin,
  };
}

function canBeProven({ suits }: Options): boolean {
  return suits !== 4;
}

async function makeDeal({ workers }: Services, variant: VariantId, options: Options): Promise<string> {
  const rules = VARIANTS[variant];
  if (!canBeProven(options)) return rules.encode(randomState(rules, options, randomInt));
  const task = workers.of<typeof tasks>("solitaire", { priority: "contest" });
  return must((await task("winnableDeals", { variant, options, count: 1 }))[0]).state;
}

const RULES: Record<Mode, string> = {
  draw1: msg(
    "Everyone gets the same winnable deal, draw 1, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
  draw3: msg(
    "Everyone gets the same winnable deal, draw 3, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
  freecell: msg(
    "Everyone gets the same winnable deal of FreeCell, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
  spider1: msg(
    "Everyone gets the same winnable deal of Spider in 1 suit, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
  spider2: msg(
    "Everyone gets the same winnable deal of Spider in 2 suits, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
  spider4: msg(
    "Everyone gets the same deal of Spider in 4 suits, with no hint or undo, and the most cards on the stacks win, then the quickest.",
  ),
};

const klondike: Format<{ draw: DrawCount }, string> = {
  ...attemptsAt("klondike"),
  id: "solitaire",
  title: msg("Solitaire"),
  card: { line: msg("Race through the same deal of the classic card game."), kind: "patience" },
  options: z.strictObject({ draw: drawInput.default(1).meta({ title: msg("Cards drawn") }) }),
  live: { seconds: 300, goal: VARIANTS.klondike.layout.cardCount },
  describe: ({ draw }) => RULES[`draw${draw}`],
  makeSetup: (services, { draw }) => makeDeal(services, "klondike", { drawCount: draw }),
};

const freecell: Format<object, string> = {
  ...attemptsAt("freecell"),
  id: "freecell",
  title: msg("FreeCell"),
  card: { line: msg("Every card is in sight: plan your way out of the same deal."), kind: "patience" },
  options: z.strictObject({}),
  live: { seconds: 300, goal: VARIANTS.freecell.layout.cardCount },
  describe: () => RULES.freecell,
  makeSetup: (services) => makeDeal(services, "freecell", {}),
};

const spider: Format<{ suits: SuitCount }, string> = {
  ...attemptsAt("spider"),
  id: "spider",
  title: msg("Spider"),
  card: { line: msg("Untangle two decks into runs from king to ace."), kind: "patience" },
  options: z.strictObject({ suits: suitsInput.default(1).meta({ title: msg("Suits") }) }),
  live: { seconds: 600, goal: VARIANTS.spider.layout.cardCount },
  describe: ({ suits }) => RULES[`spider${suits}`],
  makeSetup: (services, options) => makeDeal(services, "spider", options),
};

export const formats = [klondike, freecell, spider];
