import type { Point } from "./track.ts";

export const SCENERIES = ["meadow", "desert", "snow", "night", "coast"] as const;
export type Scenery = (typeof SCENERIES)[number];

export interface MapDesign {
  name: string;
  /** Five each, first place first. */
  prizes: number[];
  respectGiven: number[];
  damageToTake: number;
  levelRequired: number;
  laps: number;
  /** From 0, nearly all straights, to 100, mostly corners. */
  twistiness: number;
  scenery: Scenery;
}

/** A map keeps the track that was generated for it, so that its replays outlive any change to the generator. */
export interface RaceMap extends MapDesign {
  track: Point[];
}

export const MAP_DEFAULTS = { levelRequired: 1, laps: 3, twistiness: 50, scenery: "meadow" } as const;
