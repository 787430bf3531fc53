import { randomInt } from "node:crypto";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { liveFormat } from "#play/public/server.ts";
import { arena } from "../rules/arena/game.ts";
import { TUNING } from "../rules/arena/state.ts";

export const arenaFormat = liveFormat(arena, {
  title: msg("Monster Chase: Arena"),
  card: { line: msg("All chase one rabbit. Get caught, and you are the monster."), kind: "reflexes" },
  options: z.strictObject({}),
  columns: [
    { key: "score", label: msg("Score"), kind: "number" },
    { key: "rabbits", label: msg("Rabbits"), kind: "number" },
    { key: "catches", label: msg("Players caught"), kind: "number" },
  ],
  live: { mostPlayers: TUNING.seats.most, seconds: TUNING.roundTicks / arena.ticksPerSecond },
  describe: () =>
    msg(
      "Everyone chases the golden rabbit for two minutes. Whoever is caught becomes a monster, and scores by catching the others.",
    ),
  makeSetup: async () => ({ seed: randomInt(2 ** 31) }),
  setupFor: (setup) => setup,
  seatsFor: () => TUNING.seats.least,
  standingOf(outcome, seat) {
    const figures = must(outcome[seat]);
    return { score: figures.score, tieBreak: 0, figures };
  },
});
