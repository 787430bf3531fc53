import { msg } from "#kernel/messages.ts";
import { dailyQuota } from "#platform/public/server.ts";
import { collection, type Range, sortable } from "#platform/public/store.ts";
import type { DealKind, Review, Status } from "../contract.ts";
import type { Grade } from "../rules/grades.ts";
import type { PlayedTime } from "../rules/played-time.ts";
import type { PlayRecord } from "../rules/record.ts";
import type { Move } from "../rules/state.ts";
import type { TableSettings } from "../rules/table-settings.ts";
import type { Mode } from "../rules/variant.ts";
import type { VariantId } from "../rules/variants.ts";

/** The games in progress are counted for each variant. */
export const LIMITS = { gamesInProgress: 20, stepsPerGame: 5000 };

/** What is stored is a snapshot, which the moves in the journal may be ahead of. `history.ts` reads and writes it. */
export interface Game extends PlayedTime {
  id: string;
  userId: string;
  variant: VariantId;
  status: Status;
  version: number;
  /** As its variant encodes it. */
  state: string;
  /** Those that lead to this state: undoing one takes it off. */
  moves: number;
  ranked: boolean;
  hinted?: true;
  deal: DealKind;
  dealNumber?: number;
  /** For a graded deal: the moves of the solver's win. */
  par?: number;
  /** For a daily deal, the end of its day. */
  secretUntil?: number;
  contestId?: string;
  /** Until its contest closes, nobody sees more of it than play has shown its player. */
  isSealed?: true;
  /** In a contest: when a card last went to the stacks. */
  stackedAt?: number;
  createdAt: number;
  /** When the first move was made or, in a contest, when it was dealt. */
  startedAt?: number;
  /** The step that first led to this state, and that undo takes back. 0 is the deal. */
  head: number;
  /** The latest undo that can still be redone. */
  redo?: number;
  /** The last finish or rewind and the version that it changed, to recognise it when it is sent again. */
  lastRequest?: string;
}

/**
 * One state in a game's history. The steps link up into the undo and the redo stack, so a game's own document
 * stays one size, and a move costs the same to save however long the game is.
 */
export interface Step {
  id: string;
  version: number;
  action: "deal" | "move" | "undo" | "redo";
  move?: Move;
  state: string;
  moves: number;
  seconds: number;
  /** The game's `head` before this step. */
  previousHead: number;
  /** The game's `redo` before this step. */
  previousRedo?: number;
}

/** A move that follows a move or the deal, stored without all that can be worked out from the step before. */
export interface ShortStep {
  id: string;
  /** The indexes of `src` and `dst` in `ALL_PLACES`, and the number of cards, parted by spaces. */
  m: string;
  /** Since the game's `startedAt`. */
  ms: number;
}

/** Takes the next step's id, so that no move is appended to a game that has changed without a step. */
export interface Placeholder {
  id: string;
  isPlaceholder: true;
}

export interface PuzzleResult {
  tries: number;
  isSolved: boolean;
}

interface DailyAttempt {
  day: string;
  gameId: string;
}

/** A record from before there was played time lacks it. */
export interface Player extends Partial<Record<Mode, Partial<PlayRecord>>> {
  /** The user's id. */
  id: string;
  /** The first attempt at the latest daily deal of Klondike that they played. */
  daily?: DailyAttempt;
  /** Likewise for the other variants. */
  dailies?: Partial<Record<VariantId, DailyAttempt>>;
  /** How they have done at the puzzles of the latest day on which they tried one. */
  puzzles?: { day: string; results: Partial<Record<Grade, PuzzleResult>> };
  /** Those that they have chosen. */
  settings?: Partial<TableSettings>;
}

/** The win that a game's hints follow. Its id is the game's. */
export interface Line {
  id: string;
  start: string;
  moves: Move[];
}

export const games = collection<Game>(
  "solitaireGames",
  { fields: ["userId", "createdAt"] },
  { fields: ["userId", "status", "createdAt"] },
);
export const steps = collection<Step | ShortStep | Placeholder>("solitaireSteps");
export const players = collection<Player>("solitairePlayers");

export const lines = collection<Line>("solitaireLines");
/** By the game's id. */
export const reviews = collection<Review & { id: string }>("solitaireReviews");
/** By the day, which for a variant other than Klondike is followed by `/` and its id. */
export const dailyDeals = collection<{ id: string; state: string }>("solitaireDailyDeals");

export function stepId(gameId: string, version: number): string {
  return `${gameId}/${sortable(version, 4)}`;
}

/** The ids of a game's steps from version `first` to `last`. */
export function stepRange(gameId: string, first = 0, last = LIMITS.stepsPerGame + 1): Range<string> {
  return { gte: stepId(gameId, first), lte: stepId(gameId, last) };
}

export const gameQuota = dailyQuota(games, {
  owner: "userId",
  by: "createdAt",
  most: 1000,
  what: msg("games of Solitaire"),
});
