import { TZDate } from "@date-fns/tz";
import { DAY, isoDate } from "./clock.ts";

/** Names days and weeks in the site's time zone, as `2026-03-09`. */
export interface Calendar {
  day(time: number): string;
  /** A week is named by its Monday. */
  week(time: number): string;
  /** When the next day begins. */
  dayEnd(time: number): number;
}

export function createCalendar(timeZone: string): Calendar {
  // Swedish dates are written as ISO 8601 has them.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" });
  return {
    day: (time) => format.format(time),
    week(time) {
      const date = new Date(format.format(time));
      const daysSinceMonday = (date.getUTCDay() + 6) % 7;
      return isoDate(date.getTime() - daysSinceMonday * DAY).slice(0, 10);
    },
    dayEnd(time) {
      const today = new TZDate(time, timeZone);
      return new TZDate(today.getFullYear(), today.getMonth(), today.getDate() + 1, timeZone).getTime();
    },
  };
}
