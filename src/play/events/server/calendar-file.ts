import { TZDate } from "@date-fns/tz";
import ical, { ICalEventRepeatingFreq, ICalEventStatus } from "ical-generator";
import type { Services } from "#platform/public/server.ts";
import { HOUR, type Translator } from "#platform/public/shared.ts";
import { formatOf } from "../../contests/server/context.ts";
import { windowOf } from "../rules/schedule.ts";
import type { Event } from "./collections.ts";

const FREQUENCIES = { daily: ICalEventRepeatingFreq.DAILY, weekly: ICalEventRepeatingFreq.WEEKLY };

/** In iCalendar's format. A series is given in the site's zone, so that it keeps its hour when the clocks change. */
export function calendarFileOf(services: Services, event: Event, url: string, { t }: Translator): string {
  const { clock, calendar, site } = services;
  const { schedule, opensAt } = event;
  const closesAt = schedule
    ? windowOf(calendar, schedule).closesAt
    : (event.plannedCloseAt ?? event.closesAt);
  const timezone = schedule && site.timeZone;
  const dateOf = (time: number): Date => (timezone ? new TZDate(time, timezone) : new Date(time));
  const file = ical({ prodId: { company: "Pitstop", product: "Events" } });
  file.createEvent({
    id: `${event.id}@pitstop`,
    sequence: event.version,
    stamp: new Date(clock.now()),
    start: dateOf(opensAt),
    // An earlier release did not keep the close of one that was cancelled before it opened.
    end: dateOf(closesAt > opensAt ? closesAt : opensAt + HOUR),
    timezone,
    repeating: schedule && { freq: FREQUENCIES[schedule.repeat] },
    summary: event.title,
    description: `${t(formatOf(services, event).describe(event.options))}\n${url}`,
    url,
    status: event.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return `${file}\r\n`;
}
