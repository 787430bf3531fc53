import type { Calendar } from "./calendar.ts";
import type { Clock } from "./clock.ts";
import type { Downtime } from "./downtime.ts";
import type { Subject } from "./http/access.ts";
import type { LocalNetwork } from "./http/local-network.ts";
import type { Log } from "./log.ts";
import type { Realtime } from "./realtime/realtime.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store/store.ts";
import type { Workers } from "./workers/pool.ts";

/** Whether the site is for members only, as the guards of routes and sockets need to know. */
export interface Privacy {
  readonly isPrivate: boolean;
  /** Whether search engines are let in. */
  readonly isListed: boolean;
  onBecomingPrivate(hear: () => void): void;
}

/** What every use case is handed. `app` makes it once, and each floor above declares what it adds. */
export interface Services {
  settings: Settings;
  privacy: Privacy;
  network: LocalNetwork;
  store: Store;
  realtime: Realtime;
  workers: Workers;
  clock: Clock;
  downtime: Downtime;
  calendar: Calendar;
  log: Log;
  /** Throws a 404 if some part keeps that from the user, or from a visitor, as a group's event does its games. */
  requireVisible(subject: Subject, userId: string | undefined): Promise<void>;
}

/** Gives a function that makes something once for each server, and after that gives the same. */
export function perServer<Made>(make: (services: Services) => Made): (services: Services) => Made {
  const made = new WeakMap<object, Made>();
  return (services) => {
    const own = made.get(services.realtime) ?? make(services);
    made.set(services.realtime, own);
    return own;
  };
}
