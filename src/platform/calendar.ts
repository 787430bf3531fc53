import { TZDate } from "@date-fns/tz";
import { DAY, isoDate } from "./clock.ts";

/** Names days and weeks in the site's time zone, as `2026-03-09`. */
export interface Calendar {
  day(time: number): string;
  /**
   * The day that a daily allowance counts for, given the day on which it was last used. A clock that is set back over
   * midnight stays in the later day. A day farther ahead came from a wrong clock, and must not lock anyone out.
   */
  dayOfAllowance(time: number, lastUsedOn: string | undefined): string;
  /** A week is named by its Monday. */
  week(time: number): string;
  /** When the next day begins. */
  dayEnd(time: number): number;
  /** The same local time, also when the clocks change in between. */
  daysLater(time: number, days: number): number;
}

/** A change of zone. The day of the change ends when it was going to, since games have been promised that end. */
export interface Handover {
  /** The zone before. */
  from: string;
  at: number;
  day: string;
  dayEnd: number;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    // Newer versions of Node also take a bare offset, which older ones could not read from the store.
    return /^[a-z]/i.test(timeZone) && Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** The zone of this machine, or UTC if it names none that is known. */
export function hostTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

/** The week that a day lies in. */
export function weekOf(day: string): string {
  const date = new Date(day);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  return isoDate(date.getTime() - daysSinceMonday * DAY).slice(0, 10);
}

type Days = Pick<Calendar, "day" | "dayEnd">;

function daysIn(timeZone: string): Days {
  // Swedish dates are written as ISO 8601 has them.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" });
  return {
    day: (time) => format.format(time),
    dayEnd(time) {
      const today = new TZDate(time, timeZone);
      return new TZDate(today.getFullYear(), today.getMonth(), today.getDate() + 1, timeZone).getTime();
    },
  };
}

/** The day after the handover is longer or shorter, so that no date comes twice. */
function daysAcross(handover: Handover, after: Days): Days {
  const before = daysIn(handover.from);
  const nextDay = isoDate(Date.parse(handover.day) + DAY).slice(0, 10);
  return {
    day(time) {
      if (time < handover.dayEnd) return time < handover.at ? before.day(time) : handover.day;
      const day = after.day(time);
      return Date.parse(day) < Date.parse(nextDay) ? nextDay : day;
    },
    dayEnd(time) {
      if (time < handover.dayEnd) return time < handover.at ? before.dayEnd(time) : handover.dayEnd;
      let end = after.dayEnd(time);
      while (after.day(end) <= nextDay) end = after.dayEnd(end);
      return end;
    },
  };
}

export function createCalendar(timeZone: string, handover?: Handover): Calendar {
  const { day, dayEnd } = handover ? daysAcross(handover, daysIn(timeZone)) : daysIn(timeZone);
  return {
    day,
    dayEnd,
    dayOfAllowance(time, lastUsedOn) {
      const today = day(time);
      return lastUsedOn && Date.parse(lastUsedOn) - Date.parse(today) === DAY ? lastUsedOn : today;
    },
    week: (time) => weekOf(day(time)),
    daysLater(time, days) {
      const date = new TZDate(time, timeZone);
      return days === 0 ? time : date.setDate(date.getDate() + days);
    },
  };
}
