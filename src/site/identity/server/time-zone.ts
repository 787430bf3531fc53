// Where the site's time zone comes from, and how it changes.
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { hostTimeZone, type Services, type Settings } from "#platform/public/server.ts";
import { collection, type Migration } from "#platform/public/store.ts";
import { readDays } from "../../admin/server/activity.ts";
import type { Matter } from "../../admin/server/attention.ts";
import type { SiteView } from "../contract.ts";
import { calendarOf, loadRecord, type SiteRecord, siteRecords } from "./record.ts";

/** Today, and the two days to which a change of zone could go back. */
const DAYS_IN_REACH = 3;

const { refusal } = defineRefusals({
  "site/time-zone-fixed": [
    409,
    "The server's TIME_ZONE setting fixes the time zone. Remove it to choose one here.",
  ],
});

/** Tells an older site from a new one, which would take the host's zone. */
export const keepTimeZone: Migration = {
  async step(tx) {
    const records = collection<{ id: string; timeZoneSource?: string }>("site");
    await tx.put(records, { id: "site", ...(await tx.get(records, "site")), timeZoneSource: "upgrade" });
    return undefined;
  },
};

export function zoneOf(
  { timeZone, timeZoneSource }: SiteRecord,
  { TIME_ZONE }: Settings,
): Pick<SiteView, "timeZone" | "timeZoneSource"> {
  return TIME_ZONE ? { timeZone: TIME_ZONE, timeZoneSource: "setting" } : { timeZone, timeZoneSource };
}

function firstZone(
  { timeZoneSource }: SiteRecord,
  { TIME_ZONE, IN_CONTAINER }: Settings,
): string | undefined {
  if (timeZoneSource === "upgrade") return TIME_ZONE;
  if (timeZoneSource === "none") return TIME_ZONE ?? (IN_CONTAINER ? undefined : hostTimeZone());
  return undefined;
}

/** Stored, so that the days stay as they are when the site moves to another machine. */
export async function storeFirstZone({ store, settings, site }: Services): Promise<void> {
  if (!firstZone(site.record, settings)) return;
  await store.transaction("site", async (tx) => {
    const record = await loadRecord(tx);
    const timeZone = firstZone(record, settings);
    if (timeZone)
      await tx.put(siteRecords, {
        ...record,
        timeZone,
        timeZoneSource: "host",
        revision: record.revision + 1,
      });
  });
}

/** Whether a change of zone could cut short, or bring back, a day that has been played. */
export async function isInPlay(services: Services): Promise<boolean> {
  const days = (await readDays(services)).slice(-DAYS_IN_REACH);
  return days.some(({ games }) => games > 0) || services.hasDailySince(must(days[0]).day);
}

export function withZone(
  before: SiteRecord,
  settings: Settings,
  { timeZone, now, isPlayed }: { timeZone: string; now: number; isPlayed: boolean },
): SiteRecord {
  if (settings.TIME_ZONE) {
    if (timeZone !== settings.TIME_ZONE) throw refusal("site/time-zone-fixed");
    return before;
  }
  const chosen: SiteRecord = { ...before, timeZone, timeZoneSource: "admin" };
  if (timeZone === before.timeZone) return chosen;
  if (!isPlayed) return { ...chosen, handover: undefined };
  if (before.handover && before.handover.at <= now && now < before.handover.dayEnd) return chosen;
  const { day, dayEnd } = calendarOf(before, settings);
  return { ...chosen, handover: { from: before.timeZone, at: now, day: day(now), dayEnd: dayEnd(now) } };
}

/** For a site that is on UTC only because nobody has chosen. */
export function aboutTimeZone({ site, settings }: Services): Matter[] {
  const { timeZoneSource } = zoneOf(site.record, settings);
  const isDoubtful = settings.IN_CONTAINER || hostTimeZone() !== "UTC";
  if (!isDoubtful || (timeZoneSource !== "upgrade" && timeZoneSource !== "none")) return [];
  const hint = settings.IN_CONTAINER ? [] : [msg("The server is in {zone}.", { zone: hostTimeZone() })];
  return [
    {
      code: "site/time-zone",
      title: msg("The site's day ends at midnight UTC"),
      text: [msg("Choose its time zone on the Site page."), ...hint],
    },
  ];
}
