import { Cron } from "croner";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, MINUTE } from "#platform/public/shared.ts";
import { collection } from "#platform/public/store.ts";

export interface Made {
  at: number;
  bytes: number;
}

export interface Schedule {
  id: "schedule";
  /** In the name of each file. A site prunes only its own, so a new or restored one never displaces another's. */
  tag: string;
  /** When the last finished run began, or else the schedule itself. */
  since: number;
  /** The process that runs it raises `beat` to show that it is alive. */
  run?: { id: string; beat: number };
  lastGood?: Made;
  /** Until a run succeeds. `count` is of those in a row. */
  failure?: { at: number; reason: string; count: number };
}

/** It describes this store's backups, and so is not part of them. */
export const backupState = collection<Schedule>("backupState");

/** The last one that an admin downloaded, in the same collection. */
export const lastDownload = collection<Made & { id: "download" }>(backupState.name);

/** When the next run is due. One that was missed lies in the past, and a failed one is tried again ever more slowly. */
export function dueAt({ settings, site }: Services, { since, failure }: Schedule, now: number): number {
  // The clock was far ahead at the last run, and waiting for that day would leave the site without backups.
  if (since > now + DAY) return now;
  const next = new Cron(settings.BACKUP_CRON, { timezone: site.timeZone }).nextRun(new Date(since));
  const retry = failure && failure.at + Math.min(2 ** (failure.count - 1) * MINUTE, 6 * HOUR);
  return Math.min(next?.getTime() ?? Number.POSITIVE_INFINITY, retry ?? Number.POSITIVE_INFINITY);
}
