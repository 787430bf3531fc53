import type { Calendar } from "./calendar.ts";
import type { Clock } from "./clock.ts";
import type { FormatFor } from "./contests/format.ts";
import type { Endings } from "./endings.ts";
import type { Log } from "./log.ts";
import type { Realtime } from "./realtime/realtime.ts";
import type { Settings } from "./settings.ts";
import type { Site } from "./site/server/record.ts";
import type { Store } from "./store/store.ts";
import type { Workers } from "./workers/pool.ts";

export type Format<Options extends object = object, Setup = unknown> = FormatFor<Services, Options, Setup>;

/** The formats of all features, by id. */
export interface Formats {
  /** Those of a feature that is switched off too, since its contests must still be shown and closed. */
  all: ReadonlyMap<string, Format & { feature: string }>;
  isOffered(id: string): boolean;
}

/** What every use case is handed. `app` makes it once. */
export interface Services {
  settings: Settings;
  site: Site;
  store: Store;
  realtime: Realtime;
  endings: Endings;
  formats: Formats;
  workers: Workers;
  clock: Clock;
  calendar: Calendar;
  /** Whether any game has dealt a daily for that day or a later one. */
  hasDailySince(day: string): Promise<boolean>;
  log: Log;
}
