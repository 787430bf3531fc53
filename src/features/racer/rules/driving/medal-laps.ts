// Apart from `tracks.ts`, so that no page downloads these inputs.
import type { InputRun } from "./lap.ts";
import laps from "./medal-laps.json" with { type: "json" };
import type { Medal } from "./medals.ts";

const BY_TRACK: Partial<Record<string, Record<Medal, number[][]>>> = laps;

/** A bot's lap in the house car that wins the medal, on one of the twelve tracks. */
export function medalLap(trackId: string, medal: Medal): InputRun[] | undefined {
  return BY_TRACK[trackId]?.[medal].map(([ticks = 0, steer = 0, pedals = 0]) => [ticks, steer, pedals]);
}
