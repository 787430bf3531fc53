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

/** The week that a day lies in. */
export function weekOf(day: string): string {
  const date = new Date(day);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  return isoDate(date.getTime() - daysSinceMonday * DAY).slice(0, 10);
}

export function createCalendar(timeZone: string): Calendar {
  // Swedish dates are written as ISO 8601 has them.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" });
  return {
    day: (time) => format.format(time),
    dayOfAllowance(time, lastUsedOn) {
      const day = format.format(time);
      return lastUsedOn && Date.parse(lastUsedOn) - Date.parse(day) === DAY ? lastUsedOn : day;
    },
    week: (time) => weekOf(format.format(time)),
    daysLater(time, days) {
      const date = new TZDate(time, timeZone);
      return days === 0 ? time : date.setDate(date.getDate() + days);
    },
    dayEnd(time) {
      const today = new TZDate(time, timeZone);
      return new TZDate(today.getFullYear(), today.getMonth(), today.getDate() + 1, timeZone).getTime();
    },
  };
}
