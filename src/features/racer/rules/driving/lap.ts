// One lap from a standing start: the car, the gates in their order, and the clock.
import { addInput } from "#kernel/input-runs.ts";
import { must } from "#kernel/must.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";
import type { RaceCar } from "../simulation.ts";
import { type Handling, handlingOf, type Motion, moveCar, restingAt } from "./car.ts";
import { around, type Course, type Segment } from "./course.ts";
import { faultOf, type InputRun } from "./inputs.ts";
import { LONGEST_DRIVE_TICKS, PHYSICS_VERSION, TICK_RATE } from "./tuning.ts";

export type { InputRun };

export interface LapOutcome {
  /** Of a lap that was finished. */
  timeMs?: number;
  splits: number[];
}

export interface Lap {
  course: Course;
  handling: Handling;
  car: Motion;
  tick: number;
  /** In milliseconds, at each gate passed. The last gate's is the lap's time. */
  splits: number[];
  /** How often it has backed through the last gate, less the times it came through again. It starts behind the line. */
  behind: number;
}

export function newLap(course: Course, figures: RaceCar): Lap {
  const { x, y, dx: hx, dy: hy } = around(course.segments, -1);
  return {
    course,
    handling: handlingOf(figures),
    car: restingAt(x, y, hx, hy),
    tick: 0,
    splits: [],
    behind: 1,
  };
}

export function copyLap(lap: Lap): Lap {
  return { ...lap, car: { ...lap.car }, splits: [...lap.splits] };
}

export function timeOf({ course, splits }: Lap): number | undefined {
  return splits[course.gates.length - 1];
}

export function isOver(lap: Lap): boolean {
  return timeOf(lap) !== undefined || lap.tick >= LONGEST_DRIVE_TICKS;
}

function beyond({ x, y, dx, dy }: Segment, atX: number, atY: number): number {
  return (atX - x) * dx + (atY - y) * dy;
}

/** The share of the way from there at which the car went through the gate: negative if it went backwards, or 0 if not at all. */
export function crossing(gate: Segment, fromX: number, fromY: number, { x, y }: Motion): number {
  const before = beyond(gate, fromX, fromY);
  const after = beyond(gate, x, y);
  if (before < 0 === after < 0 || Math.abs((y - gate.y) * gate.dx - (x - gate.x) * gate.dy) > gate.wall + 1)
    return 0;
  return before < 0 ? before / (before - after) : -1;
}

/** One tick, in place. Only the next gate counts, and only for a car that has come to it from the last, the way of the lap. */
export function advance(lap: Lap, steer: number, pedals: number): void {
  const { car, course, splits } = lap;
  const { x, y } = car;
  moveCar(car, lap.handling, course, steer, pedals);
  lap.behind -= Math.sign(crossing(around(course.gates, splits.length - 1), x, y, car));
  const share = crossing(must(course.gates[splits.length]), x, y, car);
  if (share > 0 && lap.behind <= 0) splits.push(Math.round(((lap.tick + share) * 1000) / TICK_RATE));
  lap.tick++;
}

export const DRIVING: Simulation<{ course: Course; car: RaceCar }, Lap, InputRun, LapOutcome> = {
  version: PHYSICS_VERSION,
  init: ({ course, car }) => newLap(course, car),
  step(lap, input) {
    if (isOver(lap)) return undefined;
    advance(lap, input[1], input[2]);
    return lap;
  },
  outcome: (lap) => ({ timeMs: timeOf(lap), splits: lap.splits }),
  longest: () => LONGEST_DRIVE_TICKS,
  faultOf,
  mostInputs: LONGEST_DRIVE_TICKS,
};

/** A car with a kind of handling is a version on. The house car has none, so its times and medals have stood. */
export const PHYSICS = { house: PHYSICS_VERSION, garage: PHYSICS_VERSION + 1 };

export function physicsOf({ handling }: RaceCar): number {
  return handling ? PHYSICS.garage : PHYSICS.house;
}

/** Adds one tick to a record of the controls. */
export function record(runs: InputRun[], steer: number, pedals: number): void {
  addInput(runs, [1, steer, pedals]);
}

/** Drives on until the inputs or the lap run out, calling `watch` after each tick. Gives the inputs that it took. */
export function driveThrough(lap: Lap, runs: readonly InputRun[], watch?: (lap: Lap) => void): InputRun[] {
  return playInputs(DRIVING, lap, runs, { watch }).used;
}
