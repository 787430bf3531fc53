// A row's key sorts the best first. It is its result, and may go on with what orders equal results: a time, then an id.
import { sortable } from "#platform/public/store.ts";

const HIGHEST_SCORE = 999_999_999_999;

/** Sorts after every key. */
export const END = "~";

/** The higher score is the better, and then the lower tie-break. Both are whole numbers of up to 12 digits. */
export function resultKey(score: number, tieBreak: number): string {
  return `${sortable(HIGHEST_SCORE - score, 12)}.${sortable(tieBreak, 12)}`;
}

/** Of equal results, which share a place, the earlier is listed first. No two of these keys are equal. */
export function timedKey(result: string, at: number, id: string): string {
  return `${result}.${sortable(at, 14)}.${id}`;
}

export function resultIn(key: string): string {
  return key.split(".", 2).join(".");
}

export function idIn(key: string): string {
  return key.split(".").slice(3).join(".");
}

/** The id may be a user's, so this is all that a table's index keeps of a key. */
export function withoutId(key: string): string {
  return key.split(".", 3).join(".");
}
