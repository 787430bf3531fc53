import { z } from "zod";
import { msg, type Text } from "#kernel/messages.ts";
import {
  choice,
  date,
  errorReply,
  id,
  listOf,
  listQuery,
  optional,
  schemaError,
  whole,
} from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { DECK, SUITS, VALUES } from "./rules/cards.ts";
import { type Deal, readDeal } from "./rules/deal.ts";
import { LAST_DEAL_NUMBER } from "./rules/freecell/deal.ts";
import { GRADES, isGrade } from "./rules/grades.ts";
import { CARD_COUNT, SUIT_COUNTS } from "./rules/spider/state.ts";
import { ALL_PLACES, type ByPlace } from "./rules/state.ts";
import { BACKS, CLOTHS } from "./rules/table-settings.ts";
import type { Options } from "./rules/variant.ts";
import { VARIANT_IDS, VARIANTS, type VariantId } from "./rules/variants.ts";

export const STATUSES = ["playing", "won", "given-up"] as const;
export type Status = (typeof STATUSES)[number];

const DEALT = ["random", "winnable", "daily", ...GRADES] as const;
const DEAL_KINDS = [...DEALT, "supplied", "numbered"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

const suit = z.enum(SUITS);
const value = z.literal(VALUES);
const place = z.enum(ALL_PLACES);
const drawCount = z.literal([1, 3]);
const suitCount = z.literal(SUIT_COUNTS);

// Requests

/** Takes `"7"` for 7, and a word in any case. */
function loosely(input: unknown): unknown {
  return typeof input === "string" ? Number(input) || input.trim().toLowerCase() : input;
}

const suppliedDeal = z
  .object({
    piles: z.array(z.array(z.string().max(8)).max(DECK.length)).max(DECK.length),
    stock: z.array(z.string().max(8)).max(CARD_COUNT),
  })
  .describe("Cards such as AS or TH. A pile's last card is face up, and the stock's last is drawn first");

export const drawInput = z.preprocess(loosely, drawCount);

export const suitsInput = z.preprocess(loosely, suitCount);

const DEAL_HELP = schemaError(
  msg('deal must be {words}, {cards} with cards such as "TH", or in FreeCell a number from 1 to {last}.', {
    words: ["random", "winnable", ...GRADES, "daily"].map((word) => `"${word}"`).join(", "),
    cards: "{ piles, stock }",
    last: String(LAST_DEAL_NUMBER),
  }),
);

export interface NewGame {
  variant: VariantId;
  options: Options;
  deal: (typeof DEALT)[number] | number | Deal;
  insteadOf?: string;
}

/** The other variants have no use for `draw`, so they ignore whatever it holds. */
function dropIgnoredDraw(input: unknown): unknown {
  if (typeof input !== "object" || input === null || !("variant" in input)) return input;
  return (loosely(input.variant) || "klondike") === "klondike" ? input : { ...input, draw: undefined };
}

const dealing = z.object({
  variant: optional(choice(VARIANT_IDS)).describe("klondike by default"),
  draw: optional(drawInput).describe("Needed for Klondike alone"),
  suits: optional(suitsInput).describe("For Spider: 1 by default"),
  insteadOf: optional(id).describe(
    "A game of the caller's to give up, unless it is over. Both happen, or neither",
  ),
  deal: optional(
    z.union(
      [choice(DEALT), whole(1, LAST_DEAL_NUMBER, DEAL_HELP), suppliedDeal.partial({ stock: true })],
      DEAL_HELP,
    ),
  ),
});

export const newGameBody = z
  .preprocess(dropIgnoredDraw, dealing)
  .transform(({ variant = "klondike", draw, suits, insteadOf, deal = "random" }, context): NewGame => {
    function object(field: string, text: Text): never {
      context.addIssue({ code: "custom", path: [field], params: { text } });
      return z.NEVER;
    }
    const { daily, deck, layout } = VARIANTS[variant];
    const usual = deal === "daily" ? daily : {};
    const options = {
      drawCount: draw,
      suits: variant === "spider" ? (suits ?? usual.suits ?? 1) : undefined,
    };
    if (variant === "klondike" && !draw) return object("draw", msg("{name} is required.", { name: "draw" }));
    if (usual.drawCount && draw !== usual.drawCount)
      return object("draw", msg("The daily deal is draw {count}.", { count: usual.drawCount }));
    if (usual.suits && options.suits !== usual.suits)
      return object("suits", msg("The daily deal of Spider has {count} suits.", { count: usual.suits }));
    if ((deal === "winnable" || isGrade(deal)) && options.suits === 4)
      return object(
        "deal",
        msg("Spider has proven-winnable deals in 1 and 2 suits. In 4 suits, ask for a random deal."),
      );
    if (typeof deal === "number" && variant !== "freecell")
      return object("deal", msg("Only FreeCell has numbered deals."));
    if (typeof deal !== "object") return { variant, options, deal, insteadOf };
    const read = readDeal({ piles: deal.piles, stock: deal.stock ?? [] }, deck(options), layout.pileSizes);
    return read.ok ? { variant, options, deal: read.value, insteadOf } : object("deal", read.reason);
  });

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

const namedCards = z
  .array(z.object({ suit: choice(SUITS), value: z.preprocess(loosely, value) }))
  .max(DECK.length);

/** The draw pile's two moves ignore `cards`, whatever it holds. */
function dropIgnoredCards(input: unknown): unknown {
  if (typeof input !== "object" || input === null || !("src" in input && "dst" in input)) return input;
  const [src, dst] = [loosely(input.src), loosely(input.dst)];
  return src === "draw" || dst === "draw" ? { ...input, cards: [] } : input;
}

export const moveBody = z.preprocess(
  dropIgnoredCards,
  versionBody.extend({
    cards: namedCards.describe("Deepest card first. Ignored, and may be left out, when src or dst is draw"),
    src: choice(ALL_PLACES),
    dst: choice(ALL_PLACES),
  }),
);

export const puzzleParams = z.object({ grade: choice(GRADES) });
export const puzzleAnswer = z.object({
  day: z
    .string()
    .max(10)
    .describe("Of the puzzle, so that an answer after midnight is not taken for the next"),
  cards: namedCards,
  src: choice(ALL_PLACES),
  dst: choice(ALL_PLACES),
});
export type PuzzleAnswer = z.output<typeof puzzleAnswer>;

export const statsQuery = z.object({
  variant: optional(choice([...VARIANT_IDS, "all"])).describe("all by default"),
});
export const gamesQuery = listQuery(["date"], "desc").extend({
  status: optional(choice(STATUSES)),
  ...statsQuery.shape,
});
export const dailyQuery = z.object({
  variant: optional(choice(VARIANT_IDS)).describe("klondike by default"),
});
export const historyQuery = listQuery(["version"], "asc");

const settings = z.object({
  sound: z.boolean(),
  autoPlay: z.boolean().describe("Safe cards go to the stacks by themselves"),
  oneTap: z.boolean().describe("One tap plays a card to its best place"),
  back: z.enum(BACKS),
  cloth: z.enum(CLOTHS),
  fourColours: z.boolean(),
  largeFaces: z.boolean(),
  leftHanded: z.boolean(),
});
export const settingsBody = z.strictObject(settings.shape).partial();

// Replies

export const tableSettings = settings.meta({ id: "SolitaireSettings" });

/** Strips the face from a face-down card, whatever the handler passes. */
const concealedCard = z
  .discriminatedUnion("up", [
    z.object({ up: z.literal(false) }),
    z.object({ suit, value, up: z.literal(true) }),
  ])
  .meta({ id: "ConcealedCard" });

const openCard = z.object({ suit, value, up: z.boolean() }).meta({ id: "OpenCard" });

/** One shape for each variant, with just its places. */
function tableOf<Card>(card: z.ZodType<Card, Card>): z.ZodType<ByPlace<Card[]>, ByPlace<Card[]>> {
  const cards = z.array(card);
  return z.union(
    Object.values(VARIANTS).map(({ layout, title }) =>
      z.object(Object.fromEntries(layout.places.map((name) => [name, cards]))).meta({ title }),
    ),
  );
}

const concealedTable = tableOf(concealedCard).meta({ id: "ConcealedTable" });
const openTable = tableOf(openCard).meta({ id: "OpenTable" });

const move = z
  .object({ cards: z.array(z.object({ suit, value })), src: place, dst: place })
  .meta({ id: "Move" });

const gameSummary = z
  .object({
    id: z.string(),
    variant: z.enum(VARIANT_IDS),
    drawCount: drawCount.nullable().describe("In Klondike"),
    suits: suitCount.nullable().describe("In Spider"),
    status: z.enum(STATUSES),
    version: z.int(),
    moves: z.int(),
    score: z.int(),
    seconds: z.int().describe("Since the first move"),
    playedSeconds: z.int().describe("Likewise, without pauses, and with at most two minutes between moves"),
    paused: z.boolean().describe("Every card then shows as face down. A move resumes the game"),
    ranked: z.boolean(),
    deal: z.enum(DEAL_KINDS),
    dealNumber: z.int().nullable(),
    par: z.int().nullable().describe("For an easy, medium or hard deal: the moves of the solver's win"),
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
  maxPlayedSeconds: z.int().describe("Where playedSeconds stops, unless a move is made"),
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

export const gameChange = gameFacts
  .pick({
    version: true,
    moves: true,
    score: true,
    points: true,
    seconds: true,
    playedSeconds: true,
    maxPlayedSeconds: true,
    ranked: true,
    canFinish: true,
    canUndo: true,
    canRedo: true,
  })
  .extend({ state: z.partialRecord(place, z.array(concealedCard)).describe("The places that changed") })
  .meta({
    id: "SolitaireChange",
    description: "With Prefer: return=minimal. Lay it over the game as it was",
  });
export type GameChange = z.output<typeof gameChange>;

export const refusedWithGame = errorReply
  .extend({
    game: game.optional(),
    limit: z.int().optional().describe("How many cards can move, when a run is too long"),
  })
  .meta({ id: "SolitaireError" });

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
  move: move.nullable().describe("The next move of a win, or a guess"),
  guess: z.boolean().optional().describe("In Spider: no win is known, and the move only looks good"),
  version: z.int().describe("The version that the hint is for"),
});
export type Hint = z.output<typeof hint>;

export const winnableReply = z.object({
  winnable: verdict,
  version: z.int().describe("The version that this is said of"),
});
export type Winnable = z.output<typeof winnableReply>;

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

export const puzzle = z
  .object({
    grade: z.enum(GRADES),
    state: z.partialRecord(place, z.array(openCard)).describe("FreeCell with four piles and one cell"),
    choices: z.int().describe("How many moves there are, of which one wins"),
    tries: z.int(),
    solution: z.array(move).nullable().describe("A whole win, once the caller has found its first move"),
  })
  .meta({ id: "SolitairePuzzle" });
export type PuzzleView = z.output<typeof puzzle>;

export const puzzles = z.object({ day: z.string(), endsAt: date, puzzles: z.array(puzzle) });
export type Puzzles = z.output<typeof puzzles>;

export const puzzleVerdict = z.object({ correct: z.boolean(), puzzle });
export type PuzzleVerdict = z.output<typeof puzzleVerdict>;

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
    playedSeconds: z.int().describe("Of all these games together"),
    bestPlayedSeconds: z.int().nullable(),
  })
  .meta({ id: "SolitaireRecord" });

export const stats = z
  .object({
    played: z.int(),
    won: z.int(),
    playedSeconds: z.int(),
    ...z
      .object({
        draw1: record,
        draw3: record,
        freecell: record,
        spider1: record,
        spider2: record,
        spider4: record,
      })
      .partial().shape,
  })
  .describe("With a record for each mode of the variants that were asked for");
export type Stats = z.output<typeof stats>;
