import type { Random } from "#kernel/random.ts";
import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Commit, Reader, Transaction } from "#platform/public/store.ts";
import type { SitePart } from "#site/public/server.ts";
import type { Challenge } from "./challenges/contract.ts";
import type { FormatFor } from "./contests/format.ts";
import type { DailyRule } from "./daily/server/card.ts";
import type { Endings, GameEnd, GameInContest, Withdrawn } from "./endings.ts";
import type { Board } from "./leaderboards/contract.ts";
import type { BoardEntry } from "./leaderboards/server/collections.ts";
import type { RoomKind } from "./live/server/collections.ts";
import type { AnyRanking } from "./rankings/server/ranking.ts";
import type { Rooms } from "./room.ts";

declare module "#platform/services.ts" {
  interface Services {
    endings: Endings;
    formats: Formats;
    rooms: Rooms;
  }
}

export type Format<Options extends object = object, Setup = unknown> = FormatFor<Services, Options, Setup> & {
  /** For a game of the live engine: its rooms. */
  liveRooms?: RoomKind;
};

/** The formats of all features, by id. */
export interface Formats {
  /** Those of a feature that is switched off too, since its contests must still be shown and closed. */
  all: ReadonlyMap<string, Format & { feature: string }>;
  isOffered(id: string): boolean;
}

/** One of a demo player's visits to the site. The services' clock stands at its beginning. */
export interface DemoVisit {
  player: Caller;
  others: Caller[];
  random: Random;
  /** Moves the clock on. A visit has ten minutes. */
  wait(ms: number): void;
}

export interface BoardRule extends Board {
  /** A game that scored nothing is left off it. */
  needsScore?: true;
  /** Whether this end of one of the feature's games goes on the board. */
  takes?(end: GameEnd): boolean;
  /** Makes it a board that adds up: a player's total of all time, to which this end's score has been added. */
  totalOf?(end: GameEnd): number;
}

/** One thing that a game may ask of its players for a day. */
export interface Task extends Pick<Challenge, "title" | "goal" | "reward"> {
  /** How far towards the goal this end of one of the feature's games got. The day's best counts. */
  progressOf(end: GameEnd): number;
}

export interface ChallengeRule extends Challenge, Task {
  /** Harder and better paid. The days go through the challenge's own task and then these, in turn. */
  harder?: readonly Task[];
  /** It is no longer set. Those who did it still see it on that day, and can claim it. */
  isRetired?: true;
}

/** A part that has games, or counts them. */
export interface PlayPart extends SitePart {
  boards?: readonly BoardRule[];
  challenge?: ChallengeRule | readonly ChallengeRule[];
  daily?: DailyRule;
  /** Those that it keeps in its own collections, so that their large tables get an index. */
  rankings?: readonly AnyRanking[];
  /** Hears of the end of every game, inside the transaction that ends it. */
  onGameEnd?(tx: Transaction, services: Services, end: GameEnd): Promise<void>;
  onGameWithdrawn?(tx: Transaction, services: Services, game: Withdrawn): Promise<void>;
  onGameProgress?(tx: Transaction, services: Services, game: GameInContest): Promise<void>;
  onGameBroadcast?(
    tx: Commit,
    services: Services,
    game: GameInContest,
    figures: Record<string, number>,
  ): void;
  /** Hears of every contest whose places are fixed, until one call has returned. It opens its own transactions. */
  onContestSettled?(services: Services, contestId: string): Promise<void>;
  /** The ways in which its game can be played in a contest. */
  formats?: readonly Format[];
  /** Its games that are played in live rooms outside parties. */
  liveRooms?: readonly RoomKind[];
  /** What the game behind an entry of one of its boards scored for that player, if there is such a game. */
  scoreBehind?(reader: Reader, reference: string, entry: BoardEntry): Promise<number | undefined>;
  /** For `pitstop demo`: plays, through the same use cases as anyone. */
  demo?(services: Services, visit: DemoVisit): Promise<void>;
}

/** Its `name` is the one that the FEATURES setting takes. */
export interface Feature extends PlayPart {
  /** Among the others, in the lists of boards and challenges. */
  position: number;
}
