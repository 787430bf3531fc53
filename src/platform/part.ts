import type { Subject } from "./http/access.ts";
import type { Api } from "./http/api.ts";
import type { Services } from "./services.ts";
import type { StoredPart } from "./store/format.ts";
import type { Store } from "./store/store.ts";

/** How a part plugs into the server. It names only what it has. `SitePart` and `PlayPart` add their floors' hooks. */
export interface ServerPart extends StoredPart {
  routes?(api: Api, services: Services): void;
  /** The paths at which a browser gets the web app, from the table that its web part uses too. */
  pages?: Record<string, string>;
  /** Its share of `services.requireVisible`, which the guard asks before every read of a route that has a `subject`. */
  requireVisible?(services: Services, subject: Subject, userId: string | undefined): Promise<void>;
  /** For `pitstop check`: a sentence for each of its records that contradicts another. */
  check?(store: Store, services: Services): AsyncIterable<string>;
  /** Gives a new site its first content. It runs at every start, in every process at once. */
  starter?(services: Services): Promise<void>;
  /** Settles what is overdue. It runs at the start and then every minute, in every process at once. */
  sweep?(services: Services): Promise<void>;
  /** Likewise, but every second: for a deadline that people wait for. When nothing is due, it costs one read. */
  tick?(services: Services): Promise<void>;
  /** Ends what its sweep or tick left running, before the store closes. */
  stop?(): Promise<void>;
}
