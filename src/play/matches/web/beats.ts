import { useSyncExternalStore } from "react";
import { elapsedMs, type Heard } from "./feed.ts";

const LOOK_EVERY_MS = 50;

function keepLooking(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

/**
 * How many of those moments of the phase have passed. It follows the match's clock, so a reveal runs alike on the screen
 * and on phones, stops in a pause, and goes on after a reload.
 */
export function useBeats(match: Heard, momentsMs: readonly number[]): number {
  return useSyncExternalStore(keepLooking, () => {
    const ms = elapsedMs(match, Date.now());
    return momentsMs.filter((moment) => moment <= ms).length;
  });
}
