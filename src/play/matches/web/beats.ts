import { useTimed } from "#platform/public/ui.ts";
import { elapsedMs, type Heard } from "./feed.ts";

/**
 * How many of those moments of the phase have passed. It follows the match's clock, so a reveal runs alike on the screen
 * and on phones, stops in a pause, and goes on after a reload.
 */
export function useBeats(match: Heard, momentsMs: readonly number[]): number {
  return useTimed((now) => momentsMs.filter((moment) => moment <= elapsedMs(match, now)).length);
}
