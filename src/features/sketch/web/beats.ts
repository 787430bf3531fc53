// The pace of a reveal. It follows the match's clock, so a phone tells nothing before the screen does.
import { type MatchProps, useBeats } from "#play/public/client.ts";
import type { Winner } from "../rules/view.ts";

export const REVEAL = { quickest: 1200, artist: 2800, leaders: 4800 };

/** The drum roll ends as the winner is shown. */
export const PODIUM = { third: 1000, second: 2800, roll: 4200, first: 7200 };

export function momentOf({ place }: Winner): number {
  return [PODIUM.first, PODIUM.second][place - 1] ?? PODIUM.third;
}

/** The last of those moments that the phase has reached, or 0. */
export function useBeat(match: MatchProps["match"], moments: Record<string, number>): number {
  const times = Object.values(moments);
  return times[useBeats(match, times) - 1] ?? 0;
}
