import type { Commit, Transaction } from "#platform/public/store.ts";
import type { Progress } from "./spectators.ts";

/** How one player's game ended. */
export interface GameEnd {
  /** The feature's name. */
  game: string;
  /** The game's. Where its players get an entry each on one board, it differs for each of them. */
  id: string;
  /** The game's own id, where `id` is not that. */
  gameId?: string;
  userId: string;
  at: number;
  /** The page where it can be watched. */
  link: string;
  result: GameResult;
  /** Played with help, such as a hint or a known deal. */
  assisted: boolean;
  /** Its player could have made it easy, as on a track that a member drew. No challenge counts it. */
  paysNothing?: boolean;
  /** The contest that it was played in. */
  contestId?: string;
  /** While players still watch how it ends, as they do a race, pages keep the result back. */
  shownUntil?: number;
}

export interface GameResult {
  /** Which way of playing it was, such as a difficulty. */
  mode: string;
  won: boolean;
  score: number;
  /** A whole number; the lower one wins a tie. */
  tieBreak: number;
  /** What else there is to know. A board shows those that its columns name. */
  figures: Record<string, string | number>;
}

export interface GameInContest {
  contestId: string;
  userId: string;
  gameId: string;
}

export type Withdrawn = Pick<GameEnd, "game" | "id" | "userId" | "contestId">;

/** The one way that a game tells the rest of the site about its results. Hold the player's account first. */
export interface Endings {
  /** Call it once for each player, in the transaction that ends the game. */
  announce(tx: Transaction, end: GameEnd): Promise<void>;
  /** Call it in the transaction that deletes a game whose end was announced, or that belongs to a contest. */
  withdraw(tx: Transaction, end: Withdrawn): Promise<void>;
  /** Call it in the transaction that changes the standing of a contest's game, short of ending it. */
  progress(tx: Transaction, game: GameInContest): Promise<void>;
  /** What else onlookers may see of a contest's game, such as its moves. It is sent once `tx` commits, and not saved. */
  broadcast(tx: Commit, game: GameInContest, figures: Progress): void;
  /** Tells whatever holds a contest that its places are fixed. Only `contests` calls it. */
  settled(contestId: string): Promise<void>;
}
