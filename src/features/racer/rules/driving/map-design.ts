import type { RaceMap } from "../maps.ts";
import { type Design, type Spot, USUAL_ROAD } from "./course.ts";

export const METRES_PER_UNIT = 0.4;

/** The road of a race map, all asphalt. */
export function designOf({ track, scenery }: Pick<RaceMap, "track" | "scenery">): Design {
  const metres = (units: number): number => Math.round(units * METRES_PER_UNIT * 10) / 10;
  return {
    ...USUAL_ROAD,
    scenery,
    outline: track.map(({ x, y }): Spot => [metres(x), metres(y)]),
    checkpoints: [1, 2, 3].map((quarter) => Math.round((quarter * track.length) / 4)),
    patches: [],
    shortCuts: [],
  };
}
