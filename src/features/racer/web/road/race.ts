// A race as it is drawn. Whoever runs it, this browser or the server, gives the screen these.
import type { Body } from "#art/cars/looks.ts";
import type { Motion } from "../../rules/driving/car.ts";
import type { Pose } from "../../rules/driving/ghost.ts";

export interface Livery {
  /** As in the shop's picture. */
  body: Body;
  colour: string;
}

export interface Entrant extends Livery {
  name: string;
}

export interface RacingCar {
  /** Where it is in this frame, which may be between two ticks. */
  pose: Pose;
  motion: Motion;
  /** As they act on the car, so with what the assists press. */
  pedals: number;
  /** From 1. */
  place: number;
  /** How many it has completed. */
  laps: number;
  /** From 0 to 1: how deep it is in another car's slipstream. */
  slipstream: number;
  /** The speed with which it has just met another car, or 0. */
  contact: number;
  /** Once it has finished. */
  timeMs?: number;
}

export interface RaceMoment {
  /** Since the lights went out, and negative before. */
  ms: number;
  /** In the order of the entrants. */
  cars: readonly RacingCar[];
}

/** Runs a race for the screen. */
export interface RaceFeed {
  /** What the driver holds, 60 times a second, on the grid and after the finish too. It is not called in a pause. */
  tick(steer: number, pedals: number, isAssisted: boolean): void;
  /** In each frame. `blend` is how far it is from the last tick to the next. Gives nothing until there is a race to show. */
  read(blend: number): RaceMoment | undefined;
}
