import type { Command } from "commander";
import type { Random } from "#kernel/random.ts";
import type { AccountHooks, Accounts } from "./accounts/server/context.ts";
import type { Overview } from "./admin/contract.ts";
import type { Challenge } from "./challenges/contract.ts";
import type { GameEnd, GameInContest, Withdrawn } from "./endings.ts";
import type { Caller } from "./http/access.ts";
import type { Api } from "./http/api.ts";
import type { Board } from "./leaderboards/contract.ts";
import type { Entry } from "./leaderboards/server/collections.ts";
import type { SocketRequests } from "./realtime/contract.ts";
import type { Format, Services } from "./services.ts";
import type { StoredPart } from "./store/format.ts";
import type { Reader, Store, Transaction } from "./store/store.ts";

/** One of a demo player's visits to the site. The services' clock stands at its beginning. */
export interface DemoVisit {
  player: Caller;
  others: Caller[];
  random: Random;
  /** Moves the clock on. A visit has ten minutes. */
  wait(ms: number): void;
}

export interface BoardRule extends Board {
  /** For a board that a game gained later, so that the released ones keep their places in `/api/leaderboards`. */
  isListedLast?: boolean;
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
}

/** One of a player's games that is settled, and is shown until `endsAt`. */
export interface Show {
  id: string;
  link: string;
  endsAt: number;
  /** What it has paid them. */
  money: number;
}

/** How a feature, or an upper part of the platform, plugs into the server. It names only what it has. */
export interface ServerPart extends StoredPart, AccountHooks {
  routes?(api: Api, services: Services): void;
  /** The paths at which a browser gets the web app, from the table that its web part uses too. */
  pages?: Record<string, string>;
  boards?: readonly BoardRule[];
  challenge?: ChallengeRule;
  /** Hears of the end of every game, inside the transaction that ends it. */
  onGameEnd?(tx: Transaction, services: Services, end: GameEnd): Promise<void>;
  onGameWithdrawn?(tx: Transaction, services: Services, game: Withdrawn): Promise<void>;
  onGameProgress?(tx: Transaction, services: Services, game: GameInContest): Promise<void>;
  onGameShown?(
    tx: Transaction,
    services: Services,
    game: GameInContest,
    figures: Record<string, number>,
  ): void;
  /** The ways in which its game can be played in a contest. */
  formats?: readonly Format[];
  /** Until these end, the wallet and the boards keep their results from that player. */
  shows?(reader: Reader, userId: string): Promise<Show[]>;
  /** What the game behind an entry of one of its boards scored for that player, if there is such a game. */
  scoreBehind?(reader: Reader, reference: string, entry: Entry): Promise<number | undefined>;
  /** For `pitstop check`: a sentence for each of its records that contradicts another. */
  check?(store: Store, services: Services): AsyncIterable<string>;
  /** Whether it has dealt a daily for that day or a later one. Such a day keeps its end when the time zone changes. */
  hasDailySince?(reader: Reader, day: string): Promise<boolean>;
  /** What the admin's overview should warn of. */
  attention?(services: Services): Promise<Overview["attention"]>;
  /** For `pitstop demo`: plays, through the same use cases as anyone. */
  demo?(services: Services, visit: DemoVisit): Promise<void>;
  sockets?: {
    /** `/` is the site's own, whose sockets are all logged in. */
    namespace: string;
    /** All that it answers there. */
    requests: SocketRequests;
    /** A socket may sign in, so this gets the accounts as well. */
    serve(accounts: Accounts): void;
  };
  /** Subcommands of `pitstop`. */
  commands?(): Command[];
  /** Gives a new site its first content. It runs at every start, in every process at once. */
  starter?(services: Services): Promise<void>;
  /** Settles what is overdue. It runs at the start and then every minute, in every process at once. */
  sweep?(services: Services): Promise<void>;
  /** Likewise, but every second: for a deadline that people wait for. When nothing is due, it costs one read. */
  tick?(services: Services): Promise<void>;
  /** Ends what its sweep or tick left running, before the store closes. */
  stop?(): Promise<void>;
}

/** Its `name` is the one that the FEATURES setting takes. */
export interface Feature extends ServerPart {
  /** Among the others, in the lists of boards and challenges. */
  position: number;
}
