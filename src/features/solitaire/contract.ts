import { z } from "zod";
import {
  choice,
  date,
  errorReply,
  id,
  listOf,
  listQuery,
  optional,
  publicUser,
} from "#platform/public/contract.ts";
import { DECK, SUITS, VALUES } from "./rules/cards.ts";
import { parseDeal } from "./rules/deal.ts";
import { eachPlace, PLACES } from "./rules/state.ts";

export const STATUSES = ["playing", "won", "given-up"] as const;
export type Status = (typeof STATUSES)[number];

const DEALT = ["random", "winnable", "daily"] as const;
const DEAL_KINDS = [...DEALT, "supplied"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

const suit = z.enum(SUITS);
const value = z.literal(VALUES);
const place = z.enum(PLACES);
const drawCount = z.literal([1, 3]);

// Requests

/** Takes `"7"` for 7, and a word in any case. */
function loosely(input: unknown): unknown {
  return typeof input === "string" ? Number(input) || input.trim().toLowerCase() : input;
}

export const suppliedDeal = z
  .object({
    piles: z.array(z.array(z.string().max(8)).max(DECK.length)).max(DECK.length),
    stock: z.array(z.string().max(8)).max(DECK.length),
  })
  .describe("Cards such as AS or TH. A pile's last card is face up, and the stock's last is drawn first");

export const drawInput = z.preprocess(loosely, drawCount);

const dealing = z.object({
  draw: drawInput,
  insteadOf: optional(id).describe(
    "A game of the caller's to give up, unless it is over. Both happen, or neither",
  ),
  deal: optional(
    z.union(
      [choice(DEALT), suppliedDeal],
      'deal must be "random", "winnable", "daily", or { piles, stock } with cards such as "TH".',
    ),
  ).transform((deal = "random", context) => {
    if (typeof deal === "string") return deal;
    const parsed = parseDeal(deal);
    if (parsed.ok) return parsed.value;
    context.addIssue(parsed.reason);
    return z.NEVER;
  }),
});

export const newGameBody = dealing.refine(({ draw, deal }) => deal !== "daily" || draw === 3, {
  path: ["draw"],
  error: "The daily deal is draw 3.",
});
export type NewGame = z.output<typeof newGameBody>;

export const gameParams = z.object({ gameID: id });

export const versionBody = z.object({
  version: z
    .int()
    .min(0)
    .nullish()
    .describe("The version that this is meant for. Without it, the current one"),
});

export const finishBody = versionBody.extend({
  maxCost: z.int().min(0).nullish().describe("The most points that it may pay for turning the discard over"),
});

/** The draw pile's two moves ignore `cards`, whatever it holds. */
function dropIgnoredCards(input: unknown): unknown {
  if (typeof input !== "object" || input === null || !("src" in input && "dst" in input)) return input;
  const [src, dst] = [loosely(input.src), loosely(input.dst)];
  return src === "draw" || dst === "draw" ? { ...input, cards: [] } : input;
}

export const moveBody = z.preprocess(
  dropIgnoredCards,
  versionBody.extend({
    cards: z
      .array(z.object({ suit: choice(SUITS), value: z.preprocess(loosely, value) }))
      .max(DECK.length)
      .describe("Deepest card first. Ignored, and may be left out, when src or dst is draw"),
    src: choice(PLACES),
    dst: choice(PLACES),
  }),
);

export const gamesQuery = listQuery(["date"], "desc").extend({ status: optional(choice(STATUSES)) });
export const historyQuery = listQuery(["version"], "asc");

// Replies

/** Strips the face from a face-down card, whatever the handler passes. */
const concealedCard = z
  .discriminatedUnion("up", [
    z.object({ up: z.literal(false) }),
    z.object({ suit, value, up: z.literal(true) }),
  ])
  .meta({ id: "ConcealedCard" });

const openCard = z.object({ suit, value, up: z.boolean() }).meta({ id: "OpenCard" });

const concealedTable = z.object(eachPlace(() => z.array(concealedCard))).meta({ id: "ConcealedTable" });
const openTable = z.object(eachPlace(() => z.array(openCard))).meta({ id: "OpenTable" });

const move = z
  .object({ cards: z.array(z.object({ suit, value })), src: place, dst: place })
  .meta({ id: "Move" });

const gameSummary = z
  .object({
    id: z.string(),
    drawCount,
    status: z.enum(STATUSES),
    version: z.int(),
    moves: z.int(),
    score: z.int(),
    seconds: z.int().describe("Since the first move"),
    ranked: z.boolean(),
    deal: z.enum(DEAL_KINDS),
    secretUntil: date.nullable().describe("While its day lasts, a daily deal has no hint, history or review"),
    contestId: z
      .string()
      .nullable()
      .describe(
        "The event that it is an attempt in. Until that closes, it has no hint, undo, history or review",
      ),
    dateCreated: date,
  })
  .meta({ id: "SolitaireSummary" });
export type GameSummary = z.output<typeof gameSummary>;

const points = z.int().describe("The running total, which may be negative. The score is this, or 0");

const gameFacts = gameSummary.extend({
  points,
  hinted: z.boolean(),
  canFinish: z.boolean(),
  canUndo: z.boolean(),
  canRedo: z.boolean(),
});

export const game = z
  .discriminatedUnion("revealed", [
    gameFacts.extend({ revealed: z.literal(false), state: concealedTable }),
    gameFacts.extend({ revealed: z.literal(true), state: openTable }),
  ])
  .meta({ id: "SolitaireGame" });
export type GameView = z.output<typeof game>;

export const refusedWithGame = errorReply.extend({ game: game.optional() }).meta({ id: "SolitaireError" });

export const refusedFinish = refusedWithGame.extend({
  cost: z.int().optional().describe("What it would pay, when that is more than maxCost"),
});

export const movesReply = z.object({
  moves: z.array(move),
  stuck: z.boolean().describe("No sequence of these moves gets anywhere"),
});

const verdict = z.boolean().nullable().describe("null when the solver could not decide in time");

export const hint = z.object({
  winnable: verdict,
  move: move.nullable().describe("The next move of a win"),
  version: z.int().describe("The version that the hint is for"),
});
export type Hint = z.output<typeof hint>;

export const review = z.object({
  winnable: verdict.describe("Whether the deal could be won; null when undecided"),
  outcome: z.enum(["won", "never-winnable", "lost-by-a-move", "still-winnable", "undecided"]),
  losingMove: z
    .object({ version: z.int(), number: z.int().describe("Among the moves that were not undone"), move })
    .nullable(),
  line: z
    .object({ version: z.int(), moves: z.array(move) })
    .nullable()
    .describe("A win from the last state that is known to be winnable, which has this version"),
});
export type Review = z.output<typeof review>;

export const daily = z.object({
  day: z.string(),
  endsAt: date,
  game: gameSummary.nullable().describe("The caller's first attempt, the one that is ranked"),
});
export type Daily = z.output<typeof daily>;

const stepFacts = z.object({
  version: z.int(),
  action: z.enum(["deal", "move", "undo", "redo"]),
  move: move.nullable().describe("The move that was made, undone or redone. A draw names no cards"),
  score: z.int(),
  points,
  moves: z.int(),
  seconds: z.int(),
});

export const history = z.discriminatedUnion("revealed", [
  listOf(stepFacts.extend({ state: concealedTable })).extend({ revealed: z.literal(false) }),
  listOf(stepFacts.extend({ state: openTable })).extend({
    revealed: z.literal(true),
    player: publicUser.nullable(),
  }),
]);
export type History = z.output<typeof history>;

export const gameList = listOf(gameSummary);

const record = z
  .object({
    played: z.int(),
    won: z.int(),
    streak: z.int(),
    bestStreak: z.int(),
    bestSeconds: z.int().nullable(),
    bestScore: z.int().nullable(),
  })
  .meta({ id: "SolitaireRecord" });

export const stats = z.object({ played: z.int(), won: z.int(), draw1: record, draw3: record });
export type Stats = z.output<typeof stats>;
