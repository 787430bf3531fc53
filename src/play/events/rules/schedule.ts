import type { Calendar } from "#platform/public/server.ts";
import { DAYS_BETWEEN, type Repeat } from "./limits.ts";

export interface Window {
  opensAt: number;
  closesAt: number;
}

/** A repeating event's place in its series. Counting from the first keeps an hour that one night skips from shifting the rest. */
export interface Schedule {
  repeat: Repeat;
  first: Window;
  /** 0 for the first. */
  turn: number;
}

export function windowOf(calendar: Calendar, { repeat, first, turn }: Schedule): Window {
  const days = turn * DAYS_BETWEEN[repeat];
  return {
    opensAt: calendar.daysLater(first.opensAt, days),
    closesAt: calendar.daysLater(first.closesAt, days),
  };
}

/** The next turn that has not closed by `now`. Those that passed while the site was down are left out. */
export function nextTurn(calendar: Calendar, schedule: Schedule, now: number): Schedule {
  let next = { ...schedule, turn: schedule.turn + 1 };
  while (windowOf(calendar, next).closesAt <= now) next = { ...next, turn: next.turn + 1 };
  return next;
}
