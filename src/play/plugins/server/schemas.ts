// What a plug-in's package.json and its rules must be. Whatever is wrong is said in one sentence.
import { posix } from "node:path";
import { z } from "zod";
import { LIMITS } from "../../matches/limits.ts";
import { optionsSchema } from "./options.ts";

/** The newest version of the interface that this program has. */
const API = 1;

export const GAME_ID = {
  pattern: /^[a-z][a-z\d-]{0,39}$/,
  rule: "must be up to 40 small letters, digits and hyphens, and begin with a letter",
};

const path = z
  .string()
  .min(1)
  .transform((text) => posix.normalize(text));
const manifestSchema = z.object({
  pitstop: z.object({ api: z.int().min(1), rules: path, web: path, style: path.optional() }),
});

const callable = z.custom((value) => typeof value === "function", "must be a function");
const repeatedAction = z.object({
  times: z.union([z.int().min(1), z.literal(Infinity)]),
  take: callable,
  isDone: callable.optional(),
});

const phaseSchema = z.object({
  seconds: z
    .union(
      [z.number().min(0).max(LIMITS.seconds), callable],
      `must be a number from 0 to ${LIMITS.seconds}, or a function`,
    )
    .nullish(),
  actions: z
    .record(
      z.string().max(100),
      z.union([callable, repeatedAction], "must be a function, or { times, take }"),
    )
    .optional(),
  hostActions: z.record(z.string().max(100), callable).optional(),
  waitsFor: callable.optional(),
  admit: callable.optional(),
  isOver: callable.optional(),
  end: callable,
});

const line = (most: number) => z.string().trim().min(1).max(most);
const players = z.int().min(1).max(LIMITS.players).optional();

const gameSchema = z
  .object({
    id: z.string().regex(GAME_ID.pattern, GAME_ID.rule),
    version: z.int().min(0),
    title: line(60),
    description: line(300),
    setup: callable,
    start: z.string(),
    phases: z.record(z.string().max(100), phaseSchema),
    view: callable,
    scores: callable,
    unranked: callable.optional(),
    forget: callable.optional(),
    marks: callable.optional(),
    attachment: callable.optional(),
    bot: callable.optional(),
    options: optionsSchema,
    picture: path.optional(),
    briefing: z
      .array(z.object({ text: line(200), picture: path.optional() }))
      .max(3)
      .default([]),
    kind: z.enum(["knowing", "drawing", "writing", "guessing", "reflexes", "patience"]).default("guessing"),
    minutes: z.number().min(0.1).max(60).optional(),
    fewestPlayers: players,
    mostPlayers: players,
    isPlayableAlone: z.boolean().optional(),
  })
  .refine(({ start, phases }) => Object.hasOwn(phases, start), {
    path: ["start"],
    message: "must name one of its phases",
  });

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, file: string): z.output<Schema> {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? "is missing" : undefined),
  });
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  throw new Error(
    `in ${file}, ${path.join(".") || "the content"} ${message.replace(/^[A-Z].*/, "is wrong ($&)")}`,
  );
}

export type Manifest = z.output<typeof manifestSchema>["pitstop"];

export function checkManifest(json: unknown): Manifest {
  const api: unknown = Object(json).pitstop?.api;
  if (typeof api === "number" && api > API)
    throw new Error(`it is written for api ${api}, and this Pitstop has api ${API}. Upgrade Pitstop`);
  return checked(manifestSchema, json, "package.json").pitstop;
}

/** What a game says of itself, beside its rules. */
export type Particulars = Pick<
  z.output<typeof gameSchema>,
  | "options"
  | "picture"
  | "briefing"
  | "kind"
  | "minutes"
  | "fewestPlayers"
  | "mostPlayers"
  | "isPlayableAlone"
>;

export function checkGame(game: unknown, file: string): Particulars {
  return checked(gameSchema, game, file);
}
