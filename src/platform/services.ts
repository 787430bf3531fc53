import type { Calendar } from "./calendar.ts";
import type { Clock } from "./clock.ts";
import type { Endings } from "./endings.ts";
import type { Log } from "./log.ts";
import type { Realtime } from "./realtime/realtime.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store/store.ts";
import type { Workers } from "./workers/pool.ts";

/** What every use case is handed. `app` makes it once. */
export interface Services {
  settings: Settings;
  store: Store;
  realtime: Realtime;
  endings: Endings;
  workers: Workers;
  clock: Clock;
  calendar: Calendar;
  log: Log;
}
