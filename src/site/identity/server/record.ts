import {
  type Calendar,
  createCalendar,
  type Handover,
  type Privacy,
  type Settings,
} from "#platform/public/server.ts";
import { collection, type Reader } from "#platform/public/store.ts";
import type { Kind } from "../../legal/rules/kinds.ts";
import { type Identity, NEW_SITE, type ZoneSource } from "../rules/identity.ts";

export interface SiteRecord extends Omit<Identity, "logo"> {
  id: "site";
  /** Rises with each change, so that a slow read never replaces what came after it. */
  revision: number;
  logoId?: string;
  /** Those that an admin has written. */
  legalNotices?: Kind[];
  /** Until the first start, `none` for a new site and `upgrade` for an older one. */
  timeZoneSource: Exclude<ZoneSource, "setting">;
  /** The last change of zone, if it came in the middle of play. */
  handover?: Handover;
}

export const siteRecords = collection<SiteRecord>("site");

export async function loadRecord(reader: Reader): Promise<SiteRecord> {
  const { logo: _none, ...usual } = NEW_SITE;
  return {
    id: "site",
    revision: 0,
    timeZoneSource: "none",
    ...usual,
    ...(await reader.get(siteRecords, "site")),
  };
}

/** This process's copy of the site's record. Reading it costs nothing. */
export interface Site extends Privacy {
  readonly record: SiteRecord;
  /** Only members get in, nobody becomes a guest, and signing up needs an invitation or the site's code. */
  readonly isPrivate: boolean;
  /** Whether an admin has given it a name of its own. */
  readonly isNamed: boolean;
  /** TIME_ZONE, or else the stored one. */
  readonly timeZone: string;
  /** It follows every change of zone. */
  readonly calendar: Calendar;
  /** Takes that record, unless it has a newer one. */
  adopt(record: SiteRecord): void;
  onChange(hear: (before: SiteRecord) => void): void;
}

export function calendarOf({ timeZone, handover }: SiteRecord, { TIME_ZONE }: Settings): Calendar {
  return TIME_ZONE ? createCalendar(TIME_ZONE) : createCalendar(timeZone, handover);
}

export async function openSite(reader: Reader, settings: Settings): Promise<Site> {
  let current = await loadRecord(reader);
  let calendar = calendarOf(current, settings);
  const listeners: ((before: SiteRecord) => void)[] = [];
  return {
    get record() {
      return current;
    },
    get isPrivate() {
      return current.private;
    },
    get isNamed() {
      return current.name !== NEW_SITE.name;
    },
    get isListed() {
      return current.listed && !current.private;
    },
    get timeZone() {
      return settings.TIME_ZONE ?? current.timeZone;
    },
    calendar: {
      day: (time) => calendar.day(time),
      dayOfAllowance: (time, lastUsedOn) => calendar.dayOfAllowance(time, lastUsedOn),
      week: (time) => calendar.week(time),
      dayEnd: (time) => calendar.dayEnd(time),
      daysLater: (time, days) => calendar.daysLater(time, days),
    },
    adopt(record) {
      const before = current;
      if (record.revision <= before.revision) return;
      current = record;
      calendar = calendarOf(record, settings);
      for (const hear of listeners) hear(before);
    },
    onChange: (hear) => void listeners.push(hear),
    onBecomingPrivate: (hear) =>
      void listeners.push((before) => current.private && !before.private && hear()),
  };
}
