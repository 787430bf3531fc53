// What a lap is worth beyond its time.
import { clamp, sum } from "#kernel/numbers.ts";
import { MEDALS, type Medal, type MedalTimes } from "./medals.ts";

export const REWARDS = {
  medals: { bronze: 50, silver: 100, gold: 200, author: 400 } satisfies Record<Medal, number>,
  /** A qualifying lap adds all of this pace at the gold time, and nothing at this multiple of the bronze time. */
  qualifying: { pace: 0.02, worthlessAt: 1.25 },
};

/** A medal brings the easier ones with it, so it counts for this many. */
export function countOf(medal: Medal | null | undefined): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}

export function rewardFor(medals: readonly Medal[]): number {
  return sum(medals.map((medal) => REWARDS.medals[medal]));
}

/** The share that a qualifying lap adds to a race's pace, in steps of 0.01%. */
export function qualifyingPace({ gold, bronze }: MedalTimes, timeMs: number): number {
  const { pace, worthlessAt } = REWARDS.qualifying;
  const slowest = bronze * worthlessAt;
  return Math.floor(clamp((slowest - timeMs) / (slowest - gold), 0, 1) * pace * 10_000) / 10_000;
}
