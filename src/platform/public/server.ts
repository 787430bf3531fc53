// What every part of the server is handed, and how it plugs in and saves a change.

export {
  type Calendar,
  createCalendar,
  type Handover,
  hostTimeZone,
  isTimeZone,
  weekOf,
} from "../calendar.ts";
export { CommandError, showProgress } from "../command-line.ts";
export { uptime } from "../downtime.ts";
export { commitChange } from "../http/commit-change.ts";
export { languageOf, listLanguages, readerOf, translate, translatorFor } from "../languages/catalogues.ts";
export { defineFacts, type Fact, textOf } from "../languages/facts.ts";
export type { Log } from "../log.ts";
export { type DeclaredCollection, type OwnerRules, owned, ownershipsOf, unowned } from "../ownership.ts";
export { distFolder, packageFolder, version } from "../package.ts";
export type { ServerPart } from "../part.ts";
export { dailyQuota, totalQuota } from "../quota.ts";
export { type Privacy, perServer, type Services } from "../services.ts";
export { type Settings, usualBackupFolder } from "../settings.ts";
export { tickLateness } from "../tick-lateness.ts";
export { createWorkers, type Remote } from "../workers/pool.ts";
export { createWorkQueue, WorkersBusy } from "../workers/queue.ts";
