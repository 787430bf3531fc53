import { Cron } from "croner";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, MINUTE } from "#platform/public/shared.ts";
import type { Schedule } from "./state.ts";

/** When the next run is due. One that was missed lies in the past, and a failed one is tried again ever more slowly. */
export function dueAt({ settings, site }: Services, { since, failure }: Schedule, now: number): number {
  // The clock was far ahead at the last run, and waiting for that day would leave the site without backups.
  if (since > now + DAY) return now;
  const next = new Cron(settings.BACKUP_CRON, { timezone: site.timeZone }).nextRun(new Date(since));
  const retry = failure && failure.at + Math.min(2 ** (failure.count - 1) * MINUTE, 6 * HOUR);
  return Math.min(next?.getTime() ?? Number.POSITIVE_INFINITY, retry ?? Number.POSITIVE_INFINITY);
}
