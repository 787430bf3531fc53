import { DAY, isoDate, MINUTE } from "./clock.ts";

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
    // Found by halving, since a day on which the clocks change is shorter or longer.
    dayEnd(time) {
      const today = format.format(time);
      let [before, after] = [Math.floor(time / MINUTE), Math.floor((time + 2 * DAY) / MINUTE)];
      while (after - before > 1) {
        const middle = Math.floor((before + after) / 2);
        if (format.format(middle * MINUTE) === today) before = middle;
        else after = middle;
      }
      return after * MINUTE;
    },
  };
}
