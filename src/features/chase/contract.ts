import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, date, listOf, listQuery, optional, whole } from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { faultOf, MOST_RUNS } from "./rules/classic/inputs.ts";
import type { Run } from "./rules/classic/replay.ts";
import { DIFFICULTIES } from "./rules/classic/tuning.ts";
import { ALL_SURVIVAL_KEYS, MODES } from "./rules/modes.ts";
import { WEAPON_IDS } from "./rules/survival/arsenal.ts";
import { ARENA_IDS, CHARACTER_IDS } from "./rules/survival/cast.ts";
import { MOST_DANGER } from "./rules/survival/danger-levels.ts";
import { FEAT_IDS } from "./rules/survival/feats.ts";
import { RELIC_IDS } from "./rules/survival/relics.ts";

const inputs = z
  .custom<Run[]>((given) => !faultOf(given, ALL_SURVIVAL_KEYS), {
    error: ({ input }) => faultOf(input, ALL_SURVIVAL_KEYS),
  })
  .meta({
    description:
      "Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right, and in survival 16 dash and 32, 64 or 128 for a pick, or all three for a reroll",
    type: "array",
    maxItems: MOST_RUNS,
    items: { type: "array", minItems: 4, maxItems: 4, prefixItems: Array(4).fill({ type: "integer" }) },
  });
export const inputsBody = z.object({ inputs });
export const partQuery = z.object({
  from: optional(whole(0, MOST_RUNS))
    .transform((from) => from ?? 0)
    .describe("The tick at which these inputs begin"),
});
export const partReply = z.object({
  ticks: z.int().describe("How much of the run the server has, and so where the next part begins"),
});

const mode = optional(choice(MODES)).transform((given) => given ?? "classic");

export const newGameBody = z
  .object({
    mode,
    difficulty: optional(choice(DIFFICULTIES)).transform((given) => given ?? "normal"),
    character: optional(choice(CHARACTER_IDS)).describe("For survival; scout by default"),
    arena: optional(choice(ARENA_IDS)).describe("For survival; meadow by default"),
    danger: optional(whole(0, MOST_DANGER)).describe("For survival; 0 by default"),
    daily: optional(z.boolean()).describe(
      "Survival's daily run, which sets the character, the arena and the danger",
    ),
    discardOldest: optional(z.boolean()).describe(
      "If too many played games of this mode are unfinished, the oldest is deleted",
    ),
  })
  .refine(({ mode, daily }) => !daily || mode === "survival", {
    path: ["daily"],
    error: msg("Only the mode survival has a daily run."),
  });
export type NewGameForm = z.output<typeof newGameBody>;

const classic = { id: z.string(), mode: z.literal("classic") };
const survival = {
  id: z.string(),
  mode: z.literal("survival"),
  character: z.enum(CHARACTER_IDS),
  arena: z.enum(ARENA_IDS),
  minutes: z.int().describe("Until the last boss comes"),
  danger: z.int().describe("Each level adds a rule, and raises the score"),
  lockedRelics: z.array(z.enum(RELIC_IDS)).describe("Those that its chests never hold"),
  daily: z.boolean(),
  day: z.string().nullable().describe("The day whose daily run it is"),
};
const seeded = { seed: z.int(), rulesVersion: z.int() };

const newRun = z.object({ ...survival, ...seeded }).meta({ id: "SurvivalRun" });
export type NewRun = z.output<typeof newRun>;
export const newGame = z.discriminatedUnion("mode", [z.object({ ...classic, ...seeded }), newRun]);
export type NewGame = z.output<typeof newGame>;

const ended = {
  score: z.int(),
  duration: z.int().describe("In seconds"),
  level: z.int(),
  image: z.string().nullable().describe("The address of the screenshot, for its owner and moderators"),
  date,
  contestId: z.string().nullable().describe("The event that it is an attempt in"),
};

const classicResult = z
  .object({ ...classic, ...ended, difficulty: z.enum(DIFFICULTIES), catches: z.int() })
  .meta({ id: "ChaseResult" });
export type GameResult = z.output<typeof classicResult>;

const castId = z.enum([...CHARACTER_IDS, ...ARENA_IDS]);
export type CastId = z.output<typeof castId>;

const survivalResult = z
  .object({
    ...survival,
    ...ended,
    ticks: z.int(),
    ending: z
      .enum(["won", "died", "escaped", "left"])
      .describe("escaped: the last boss outlived the overtime. left: the inputs stopped first"),
    kills: z.int(),
    coins: z.int(),
    bosses: z.int(),
    dashes: z.int(),
    offers: z.int().describe("How often it stood still for a pick"),
    unhurtTicks: z.int().describe("The longest that its player went without being hurt"),
    relics: z.array(z.enum(RELIC_IDS)),
    weapons: z.array(z.object({ id: z.enum(WEAPON_IDS), level: z.int() })),
    passives: z.record(z.string(), z.int()).describe("The level of each"),
    damage: z.record(z.string(), z.number()).describe("By weapon, by the dash and by relics"),
    samples: z
      .array(z.object({ tick: z.int(), health: z.int(), level: z.int(), kills: z.int(), monsters: z.int() }))
      .describe("For a chart of the run"),
    board: z.string().nullable().describe("The board that it went on"),
    place: z.int().nullable().describe("Its player's, once it was saved; for a daily run, on that day"),
    isBest: z.boolean().describe("It beat its player's best there"),
    unlocked: z.array(castId).describe("The characters and arenas that it opened for its player"),
    feats: z.array(z.enum(FEAT_IDS)).describe("Those that it completed"),
  })
  .meta({ id: "SurvivalResult" });
export type SurvivalResult = z.output<typeof survivalResult>;

export const result = z.discriminatedUnion("mode", [classicResult, survivalResult]);
export type AnyResult = z.output<typeof result>;

const played = {
  ...seeded,
  inputs,
  player: publicUser.nullable(),
  startedMsAgo: z
    .int()
    .optional()
    .describe("Only for the caller's own survival run or attempt in an event, while it waits to be played"),
};
const [classicReplay, survivalReplay] = [classicResult.extend(played), survivalResult.extend(played)];
export type Replay = z.output<typeof classicReplay>;
export type SurvivalReplay = z.output<typeof survivalReplay>;
export const replay = z.discriminatedUnion("mode", [classicReplay, survivalReplay]);
export type AnyReplay = z.output<typeof replay>;

export const gamesQuery = listQuery(["date", "score"], "desc").extend({
  mode: optional(choice(MODES)).describe("Both, unless one is named"),
});
export type GamesQuery = z.output<typeof gamesQuery>;
export const gameList = listOf(result);

const lock = {
  isOpen: z.boolean(),
  feat: z.string().nullable().describe("What unlocks it, unless it is open from the start"),
};
const best = z.int().describe("The caller's best score on its board, or 0");

export const overview = z
  .object({
    characters: z.array(z.object({ id: z.enum(CHARACTER_IDS), ...lock })),
    arenas: z.array(z.object({ id: z.enum(ARENA_IDS), ...lock, best })),
    dangers: z.array(z.object({ level: z.int(), ...lock })),
    relics: z.array(z.object({ id: z.enum(RELIC_IDS), ...lock })),
    feats: z.array(z.object({ id: z.enum(FEAT_IDS), text: z.string(), goal: z.int(), progress: z.int() })),
    daily: z.object({
      day: z.string(),
      character: z.enum(CHARACTER_IDS),
      arena: z.enum(ARENA_IDS),
      endsAt: date,
      played: z.boolean(),
      best,
    }),
    open: z.array(newRun).describe("The caller's unfinished runs outside contests, the latest first"),
  })
  .meta({ id: "SurvivalOverview" });
export type Overview = z.output<typeof overview>;
