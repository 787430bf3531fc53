import { must } from "#kernel/must.ts";
import { resultKey } from "../../rankings/keys.ts";
import type { Standing } from "../format.ts";

/** The places that can win something. */
export const LEADING_PLACES = 10;

export const NOTHING: Standing = { score: 0, tieBreak: 0, figures: {} };

/** Sorts the best first. All results of nothing are equal. */
export function keyOf({ score, tieBreak }: Standing): string {
  return resultKey(score, score === 0 ? 0 : tieBreak);
}

/** Every key of a result that scored is below it. */
export const KEY_OF_NOTHING = keyOf(NOTHING);

/** Of equal ones, the earliest. */
export function bestOf<Attempt extends { standing: Standing }>(attempts: readonly Attempt[]): Attempt {
  return attempts.reduce(
    (best, each) => (keyOf(each.standing) < keyOf(best.standing) ? each : best),
    must(attempts[0]),
  );
}

/** The leading place that an entry has won, given the keys of the first ten. A result of nothing wins none. */
export function placeWon(
  leaders: readonly string[] | undefined,
  key: string | undefined,
): number | undefined {
  if (!leaders || key === undefined || key === KEY_OF_NOTHING) return undefined;
  const place = 1 + leaders.filter((leader) => leader < key).length;
  return place <= LEADING_PLACES ? place : undefined;
}
