// Days, named as `2026-03-11`. Which one it is now is the calendar's business.
import { range } from "#kernel/numbers.ts";

const DAY_MS = 86_400_000;

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function firstOfMonth(day: string): string {
  return `${day.slice(0, 7)}-01`;
}

export function daysOfMonth(day: string): string[] {
  const first = firstOfMonth(day);
  return range(31)
    .map((at) => addDays(first, at))
    .filter((each) => firstOfMonth(each) === first);
}

/** Seven days, of which this is the last. */
export function weekUpTo(day: string): string[] {
  return range(7).map((at) => addDays(day, at - 6));
}

/** The days in a row that end today or, since today may still be played, yesterday. `played` has the latest first. */
export function streakOf(played: readonly string[], today: string): number {
  const last = played[0] === today ? today : addDays(today, -1);
  const gap = played.findIndex((day, at) => day !== addDays(last, -at));
  return gap === -1 ? played.length : gap;
}
