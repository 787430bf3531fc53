// A lap as others may see it: where the car was, and never what was pressed.
import { must } from "#kernel/must.ts";
import { lengthOf, sum } from "#kernel/numbers.ts";
import type { RaceCar } from "../simulation.ts";
import type { Motion } from "./car.ts";
import type { Course } from "./course.ts";
import { driveThrough, type InputRun, newLap, timeOf } from "./lap.ts";
import { TICK_RATE } from "./tuning.ts";

const TICKS_APART = 6;

/** Metres, and radians clockwise from the x axis. It is only drawn, so it need not agree between engines. */
export type Pose = [x: number, y: number, heading: number];

export interface Ghost {
  /** The first position is at the start, and each next one this much later. */
  stepMs: number;
  positions: Pose[];
  splits: number[];
  /** Null if the lap was not finished. */
  timeMs: number | null;
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function poseOf({ x, y, hx, hy }: Motion): Pose {
  return [rounded(x), rounded(y), rounded(Math.atan2(hy, hx))];
}

export function ghostOf(course: Course, figures: RaceCar, inputs: readonly InputRun[]): Ghost {
  const lap = newLap(course, figures);
  const positions = [poseOf(lap.car)];
  driveThrough(lap, inputs, ({ tick, car }) => {
    if (tick % TICKS_APART === 0) positions.push(poseOf(car));
  });
  // The last step is a whole one, so that the ghost crosses the line at its own speed.
  const rest = (TICKS_APART - (lap.tick % TICKS_APART)) % TICKS_APART;
  const { x, y, vx, vy } = lap.car;
  if (rest > 0)
    positions.push(poseOf({ ...lap.car, x: x + (vx * rest) / TICK_RATE, y: y + (vy * rest) / TICK_RATE }));
  return {
    stepMs: (TICKS_APART * 1000) / TICK_RATE,
    positions,
    splits: lap.splits,
    timeMs: timeOf(lap) ?? null,
  };
}

export function between([x, y, heading]: Pose, [toX, toY, toHeading]: Pose, share: number): Pose {
  const turn = toHeading - heading;
  const shortest = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
  return [x + (toX - x) * share, y + (toY - y) * share, heading + shortest * share];
}

/** Nothing once its lap is over. */
export function poseAt({ stepMs, positions }: Ghost, ms: number): Pose | undefined {
  const step = Math.max(0, ms) / stepMs;
  const [from, to] = [positions[Math.floor(step)], positions[Math.floor(step) + 1]];
  return from && to && between(from, to, step % 1);
}

/**
 * In metres a second squared, on average. Changing one input moves a lap by less than 1.8 of these, and two laps that
 * were driven apart, even by one practised bot, differ by more than 3.
 */
const SAME_LINE_WITHIN = 2;

/**
 * Whether two laps bend, brake and speed up alike all the way. Their positions would not tell: a changed input lets a copy
 * drift by metres, and two good drivers may stay closer than that.
 */
export function isSameLine(one: Ghost, other: Ghost): boolean {
  const gaps = one.positions.flatMap(([x, y], at) => {
    const beside = other.positions[at];
    return beside ? { x: x - beside[0], y: y - beside[1] } : [];
  });
  const accelerations = gaps.slice(2).map((next, at) => {
    const [last, now] = [must(gaps[at]), must(gaps[at + 1])];
    return lengthOf(next.x - 2 * now.x + last.x, next.y - 2 * now.y + last.y) / (one.stepMs / 1000) ** 2;
  });
  return sum(accelerations) < SAME_LINE_WITHIN * accelerations.length;
}
