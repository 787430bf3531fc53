import type { Command } from "commander";
import type { Random } from "#kernel/random.ts";
import type { Accounts } from "./accounts/server/context.ts";
import type { AccountHooks } from "./accounts/server/hooks.ts";
import type { Challenge } from "./challenges/contract.ts";
import type { Caller } from "./http/access.ts";
import type { Api } from "./http/api.ts";
import type { Board } from "./leaderboards/contract.ts";
import type { Entry } from "./leaderboards/server/collections.ts";
import type { Services } from "./services.ts";
import type { Migration } from "./store/migrations.ts";
import type { CollectionShape, Reader, Store } from "./store/store.ts";

/** One of a demo player's visits to the site. The services' clock stands at its beginning. */
export interface DemoVisit {
  player: Caller;
  others: Caller[];
  random: Random;
  /** Moves the clock on. A visit has ten minutes. */
  wait(ms: number): void;
}

/** How a feature, or an upper part of the platform, plugs into the server. It names only what it has. */
export interface ServerPart extends AccountHooks {
  collections?: readonly CollectionShape[];
  migrations?: readonly Migration[];
  routes?(api: Api, services: Services): void;
  /** The paths at which a browser gets the web app, written as the routes write them. */
  pages?: readonly string[];
  boards?: readonly Board[];
  /** Its daily challenge, towards which it calls `noteProgress`. */
  challenge?: Challenge;
  /** What the game behind an entry of one of its boards scored for that player, if there is such a game. */
  scoreBehind?(reader: Reader, reference: string, entry: Entry): Promise<number | undefined>;
  /** For `pitstop check`: a sentence for everything in its books that does not add up. */
  check?(store: Store): AsyncIterable<string>;
  /** For `pitstop demo`: plays, through the same use cases as anyone. */
  demo?(services: Services, visit: DemoVisit): Promise<void>;
  /** Listens for socket events. A socket may sign in, so this gets the accounts as well. */
  sockets?(accounts: Accounts): void;
  /** Subcommands of `pitstop`. */
  commands?(): Command[];
  /** Gives a new site its first content. It runs at every start, in every process at once. */
  starter?(services: Services): Promise<void>;
  /** Settles what is overdue. It runs at the start and then every minute, in every process at once. */
  sweep?(services: Services): Promise<void>;
}

export interface Feature extends ServerPart {
  /** As the FEATURES setting has it. */
  name: string;
  /** Among the others, in the lists of boards and challenges. */
  position: number;
}
