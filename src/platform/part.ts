import type { Command } from "commander";
import type { Accounts } from "./accounts/server/context.ts";
import type { AccountHooks } from "./accounts/server/hooks.ts";
import type { Api } from "./http/api.ts";
import type { Board } from "./leaderboards/contract.ts";
import type { Services } from "./services.ts";
import type { Migration } from "./store/migrations.ts";
import type { CollectionShape } from "./store/store.ts";

/** How a feature, or an upper part of the platform, plugs into the server. It names only what it has. */
export interface ServerPart extends AccountHooks {
  collections?: readonly CollectionShape[];
  migrations?: readonly Migration[];
  routes?(api: Api, services: Services): void;
  /** The paths at which a browser gets the web app, written as the routes write them. */
  pages?: readonly string[];
  boards?: readonly Board[];
  /** Listens for socket events. A socket may sign in, so this gets the accounts as well. */
  sockets?(accounts: Accounts): void;
  /** Subcommands of `pitstop`. */
  commands?(): Command[];
  /** Gives a new site its first content. It runs at every start, in every process at once. */
  starter?(services: Services): Promise<void>;
  /** Settles what is overdue. It runs at the start and then every minute, in every process at once. */
  sweep?(services: Services): Promise<void>;
}
