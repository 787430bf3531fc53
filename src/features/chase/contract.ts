import { z } from "zod";
import { choice, date, listOf, listQuery, optional, publicUser } from "#platform/public/contract.ts";
import { faultOf, MOST_RUNS } from "./rules/classic/inputs.ts";
import type { Run } from "./rules/classic/replay.ts";
import { DIFFICULTIES } from "./rules/classic/tuning.ts";

const inputs = z
  .custom<Run[]>((given) => !faultOf(given), { error: ({ input }) => faultOf(input) })
  .meta({
    description: "Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right",
    type: "array",
    maxItems: MOST_RUNS,
    items: { type: "array", minItems: 4, maxItems: 4, prefixItems: Array(4).fill({ type: "integer" }) },
  });

export const newGameBody = z.object({
  difficulty: optional(choice(DIFFICULTIES)).transform((given) => given ?? "normal"),
});
export const newGame = z.object({ id: z.string(), seed: z.int(), rulesVersion: z.int() });
export const inputsBody = z.object({ inputs });

export const result = z
  .object({
    id: z.string(),
    score: z.int(),
    duration: z.int().describe("In seconds"),
    difficulty: z.enum(DIFFICULTIES),
    level: z.int(),
    catches: z.int(),
    image: z.string().nullable().describe("The address of the screenshot, for its owner and moderators"),
    date,
    contestId: z.string().nullable().describe("The event that it is an attempt in"),
  })
  .meta({ id: "ChaseResult" });
export type GameResult = z.output<typeof result>;

export const replay = result.extend({
  ...newGame.shape,
  inputs,
  player: publicUser.nullable(),
  startedMsAgo: z
    .int()
    .optional()
    .describe("Only for the caller's own attempt in an event, while it waits to be played"),
});
export type Replay = z.output<typeof replay>;

export const gamesQuery = listQuery(["date", "score"], "desc");
export const gameList = listOf(result);
