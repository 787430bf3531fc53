import type { SocketRequests } from "#platform/public/contract.ts";
import type { ServerPart, Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { AccountHooks, Accounts } from "./accounts/server/context.ts";
import type { Matter } from "./admin/server/attention.ts";
import type { Site } from "./identity/server/record.ts";
import type { NoticeSource } from "./notices/server/notices.ts";

declare module "#platform/services.ts" {
  interface Services {
    site: Site;
    /** Deletes that account if it is a guest's who has nothing in any game, unless it `isNeeded` for something else. */
    deleteUnusedGuest(userId: string, isNeeded: (reader: Reader) => Promise<boolean>): Promise<void>;
    /** Whether any game has dealt a daily for that day or a later one. */
    hasDailySince(day: string): Promise<boolean>;
    /** Tells every part that the site has been opened to the local network, or closed. */
    moveLinks(move: (origin: string) => string): Promise<void>;
  }
}

/** One of a player's games that is settled, and is shown until `endsAt`. */
export interface Spoiler {
  id: string;
  link: string;
  /** What a board would give away, to go on from those words: "how your game ends". */
  secret: string;
  endsAt: number;
  /** What it has paid them. */
  money: number;
}

/** A part that knows about accounts. */
export interface SitePart extends ServerPart, AccountHooks {
  /** Until these end, the wallet and the boards keep their results from that player. */
  spoilers?(reader: Reader, userId: string): Promise<Spoiler[]>;
  /** Whether it has dealt a daily for that day or a later one. Such a day keeps its end when the time zone changes. */
  hasDailySince?(reader: Reader, day: string): Promise<boolean>;
  /** Brings the links that it has stored up to date. `move` gives the origin that takes the place of each. */
  moveLinks?(services: Services, move: (origin: string) => string): Promise<void>;
  notices?: NoticeSource;
  /** What the admin's overview should warn of. */
  attention?(services: Services): Promise<Matter[]>;
  sockets?: {
    /** `/` is the site's own, whose sockets are all logged in. */
    namespace: string;
    /** All that it answers there. */
    requests: SocketRequests;
    /** A socket may sign in, so this gets the accounts as well. */
    serve(accounts: Accounts): void;
  };
}
