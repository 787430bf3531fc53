// What the race screen is given, whether this browser or the server runs the race.
import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import { FixedStep } from "#kernel/fixed-step.ts";
import { must } from "#kernel/must.ts";
import { buildOf, type RoadBody } from "../../rules/bodies.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { TICK_RATE } from "../../rules/driving/tuning.ts";
import { type Controls, copyRace, type RaceState, raceMs } from "../../rules/racing/state.ts";
import { HOUSE_BODY } from "./looks.ts";
import type { RoadCar } from "./road-view.ts";

export interface Livery {
  body: RoadBody;
  colour: string;
}

export interface Entrant extends Livery {
  name: string;
  /** A spectator would rather see people. */
  isBot?: boolean;
}

export const HOUSE_LIVERY: Livery = { body: HOUSE_BODY, colour: PAINTS.orange };

/** A garage car as its picture has it. One with a photo is orange. */
export function liveryOf(car?: { model?: string | null; urlImage?: string | null }): Livery {
  if (!car?.urlImage) return HOUSE_LIVERY;
  const { body, paint } = buildOf({ model: car.model ?? "", urlImage: car.urlImage });
  return { body, colour: PAINTS[PAINT_NAMES.find((name) => name === paint) ?? "orange"] };
}

/** Runs a race for the screen. A live room's session is one. */
export interface RaceFeed {
  /**
   * Plays on for this long, which is 0 in a pause, and gives the race as it is to be drawn. `controls` gives what the
   * driver holds, with `ASSIST` if the assists are on, for a tick that was due `lateMs` ago.
   */
  frame(milliseconds: number, controls: (lateMs?: number) => Controls): RaceState | undefined;
}

/** A copy of `race` whose cars are `blend` of the way from where they were `before`. */
export function blendRace(before: RaceState, race: RaceState, blend: number): RaceState {
  const shown = copyRace(race);
  shown.cars.forEach(({ motion }, at) => {
    const from = must(before.cars[at]).motion;
    for (const key of ["x", "y", "hx", "hy"] as const)
      motion[key] = from[key] + (motion[key] - from[key]) * blend;
  });
  return shown;
}

/** For a race that this browser runs. `play` takes it one tick on, in place, or leaves it alone once it is over. */
export function localFeed(race: RaceState, play: (controls: Controls) => void): RaceFeed {
  const clock = new FixedStep(TICK_RATE);
  let before = copyRace(race);
  return {
    frame(milliseconds, controls) {
      clock.pass(milliseconds, (lateMs) => {
        before = copyRace(race);
        play(controls(lateMs));
      });
      return blendRace(before, race, clock.blend);
    },
  };
}

export const LIGHTS = 3;
const GREEN_MS = 700;

/** How many red lights are lit: nothing while the race waits, one more each second, then 0 for a moment of green, and then nothing. */
export function lightsOf(race: Pick<RaceState, "tick">): number | undefined {
  const ms = raceMs(race);
  if (race.tick <= 0) return undefined;
  if (ms >= 0) return ms < GREEN_MS ? 0 : undefined;
  return Math.max(1, LIGHTS + 1 + Math.floor(ms / 1000));
}

/** In metres a second: how hard a bump is shown, where only the fact of it is known. */
const USUAL_BUMP = 4;

/** Gives a race's cars as the road view takes them, with the one at `followed` apart. */
export type Field = (
  race: RaceState,
  entrants: readonly Entrant[],
  followed: number,
) => { car: RoadCar; rivals: RoadCar[] };

/** Call the result in each frame. It shows every bump once, in whichever tick it came. */
export function createField(): Field {
  const bumpsSeen: number[] = [];
  return (race, entrants, followed) => {
    const cars = race.cars.map(({ motion, pedals, tow, bump, bumps, isGhost }, at): RoadCar => {
      const { name, colour, body } = must(entrants[at]);
      const felt = bumps > (bumpsSeen[at] ?? bumps) ? Math.max(bump, USUAL_BUMP) : 0;
      bumpsSeen[at] = bumps;
      const pose: Pose = [motion.x, motion.y, Math.atan2(motion.hy, motion.hx)];
      return { pose, motion, pedals, colour, body, label: name, tow, bump: felt, isGhost };
    });
    return { car: must(cars[followed]), rivals: cars.filter((_, at) => at !== followed) };
  };
}
