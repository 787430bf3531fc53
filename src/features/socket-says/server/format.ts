import { randomInt } from "node:crypto";
import { z } from "zod";
import { range, sum } from "#kernel/numbers.ts";
import { choice } from "#platform/public/contract.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Format } from "#play/public/server.ts";
import { TUNING, timeOut } from "../rules/game.ts";
import { SET_NAMES, SETS, type SetName } from "../rules/symbols.ts";
import { games } from "./collections.ts";
import { playUntilSlip } from "./demo.ts";
import { beginAttempt, openGame } from "./play.ts";
import { changeGame, changeIn } from "./saving.ts";

/** Its setup is a game's `script`. A seed would not do, since the first rounds would give it away. */
export const format: Format<{ set: SetName }, string> = {
  id: "socket-says",
  title: "Socket Says",
  options: z.strictObject({ set: choice(SET_NAMES).default("classic").meta({ title: "Symbols" }) }),
  columns: [
    { key: "rounds", label: "Rounds", kind: "number" },
    { key: "seconds", label: "Time", kind: "seconds" },
  ],
  describe: ({ set }) =>
    `Everyone repeats the same sequence (${set}) until they slip. The most rounds win, then the quickest answers.`,
  live: { seconds: 180, isKnockout: true },
  makeSetup: async (_services, { set }) =>
    range(TUNING.endlessRounds)
      .map(() => randomInt(SETS[set].length))
      .join(""),
  async start(tx, services, { userId, contestId, options, setup }) {
    const change = changeIn(tx, services);
    const game = await openGame(change, userId, { set: options.set, goal: "endless", contestId });
    await change.save({ ...game, script: setup });
    return { gameId: game.id, link: `/socket-says/games/${game.id}` };
  },
  async standingOf(reader, id) {
    const times = (await reader.get(games, id))?.players[0]?.times ?? [];
    return {
      score: times.length,
      tieBreak: sum(times),
      figures: { rounds: times.length, seconds: sum(times) / SECOND },
    };
  },
  close: (services, id) =>
    changeGame(services, id, async ({ tx, save }) => {
      const found = await tx.get(games, id);
      if (!found?.script) return;
      const game = { ...found, script: undefined };
      await (game.isOver ? tx.put(games, game) : save(timeOut(game)));
    }),
  async demo(services, visit, id) {
    await beginAttempt(services, visit.player.id, id);
    visit.wait(TUNING.countdownMs);
    await playUntilSlip(services, visit);
  },
};
