// Drivers of several skills. They set the medals, and prove that a generated track can be driven.
import { clamp, lengthOf } from "#kernel/numbers.ts";
import type { Random } from "#kernel/random.ts";
import type { RaceCar } from "../simulation.ts";
import { HOUSE_CAR, handlingOf, type Motion, moveCar } from "./car.ts";
import { around, type Course, type Spot } from "./course.ts";
import { advance, type InputRun, type Lap, newLap, record, timeOf } from "./lap.ts";
import { racingLine, speedsAlong } from "./line.ts";
import { BRAKE, FULL_LOCK, GAS, SURFACES, TICK_RATE } from "./tuning.ts";

export interface Skill {
  /** From seeing to doing. */
  reactionMs: number;
  /** The share of that delay which it allows for. */
  foresight: number;
  /** How far its steering wanders, as a share of full lock. */
  noise: number;
  /** How often in a minute its mind wanders, and it keeps to what it was doing. */
  lapses: number;
  /** Keys give full lock or none, and are held for at least this long. 0 is a stick. */
  keyMs: number;
  /** The share of the road's width that its line uses. */
  width: number;
  /** The share of the grip that it trusts. */
  daring: number;
  /** How far ahead it aims. */
  lookSeconds: number;
  /** It takes the boost pads and the short cuts. */
  knowsTrack: boolean;
}

export const SKILLS = {
  beginner: {
    reactionMs: 250,
    foresight: 0.45,
    noise: 0.45,
    lapses: 12,
    keyMs: 130,
    width: 0,
    daring: 0.7,
    lookSeconds: 0.6,
    knowsTrack: false,
  },
  regular: {
    reactionMs: 170,
    foresight: 0.5,
    noise: 0.3,
    lapses: 3,
    keyMs: 80,
    width: 0.4,
    daring: 0.85,
    lookSeconds: 0.45,
    knowsTrack: false,
  },
  practised: {
    reactionMs: 80,
    foresight: 0.65,
    noise: 0.12,
    lapses: 0,
    keyMs: 50,
    width: 0.7,
    daring: 1,
    lookSeconds: 0.32,
    knowsTrack: true,
  },
  perfect: {
    reactionMs: 0,
    foresight: 1,
    noise: 0,
    lapses: 0,
    keyMs: 0,
    width: 0.85,
    daring: 1.05,
    lookSeconds: 0.27,
    knowsTrack: true,
  },
} satisfies Record<string, Skill>;

const LAPSE_MS = 450;
const GIVES_UP_AFTER = 90 * TICK_RATE;

export interface BotLap {
  inputs: InputRun[];
  /** Absent if it did not finish. */
  timeMs?: number;
  wallHits: number;
}

const ticksIn = (ms: number): number => Math.round((ms * TICK_RATE) / 1000);

/** The index of the line's spot that is nearest, looking a little back and further on from the last. */
function follow(line: readonly Spot[], from: number, x: number, y: number): number {
  let [best, least] = [from, Number.POSITIVE_INFINITY];
  for (let at = from - 2; at < from + 6; at++) {
    const [atX, atY] = around(line, at);
    const distance = lengthOf(atX - x, atY - y);
    if (distance < least) [best, least] = [at, distance];
  }
  return best;
}

/** The lock that takes the car through a spot, judged by where it travels as much as by where it points. */
export function lockFor(car: Motion, grip: number, [x, y]: Spot, fromX: number, fromY: number): number {
  const speed = lengthOf(car.vx, car.vy);
  const [wayX, wayY] = [car.vx + car.hx * (speed + 4), car.vy + car.hy * (speed + 4)];
  const [way, distance] = [lengthOf(wayX, wayY), lengthOf(x - fromX, y - fromY)];
  const aside = (wayX * (y - fromY) - wayY * (x - fromX)) / (way * distance);
  if (wayX * (x - fromX) + wayY * (y - fromY) < 0) return aside < 0 ? -1 : 1;
  return (2 * aside * Math.max(speed * speed, 200)) / (distance * grip * SURFACES[car.surface].grip);
}

/** Where the driver expects the car to be when the next command acts. */
function foresee(
  { car, handling, course }: Lap,
  pending: readonly [number, number][],
  foresight: number,
): Motion {
  const imagined = { ...car };
  for (const [steer, pedals] of pending.slice(0, Math.round(pending.length * foresight)))
    moveCar(imagined, handling, course, steer, pedals);
  return imagined;
}

/** Gives a function that drives one lap for each call. Its lines are worked out once. */
export function createBot(
  course: Course,
  skill: Skill,
  figures: RaceCar = HOUSE_CAR,
  line = racingLine(course, skill.width, skill.knowsTrack),
): (random: Random) => BotLap {
  const handling = handlingOf(figures);
  const speeds = speedsAlong(course, line, handling, skill.daring);
  const spacing = around(course.segments, 0).length;
  const [delay, hold] = [ticksIn(skill.reactionMs), ticksIn(skill.keyMs)];

  return (random) => {
    const lap: Lap = newLap(course, figures);
    const [inputs, pending]: [InputRun[], [number, number][]] = [[], []];
    let [at, wander, owed, key, awakeAt, wallHits] = [-1, 0, 0, 0, 0, 0];

    while (timeOf(lap) === undefined && lap.tick < GIVES_UP_AFTER) {
      const car = foresee(lap, pending, skill.foresight);
      const speed = lengthOf(car.vx, car.vy);
      const { x, y } = car;
      at = follow(line, at, x, y);
      const ahead = Math.round((4 + speed * skill.lookSeconds) / spacing) + 1;
      wander += ((random(2001) - 1000) / 1000) * skill.noise * 0.3 - wander * 0.04;
      const lock = clamp(lockFor(car, handling.grip, around(line, at + ahead), x, y) + wander, -1, 1);

      // Keys are tapped so that they add up to the lock that is wanted.
      owed = clamp(owed + lock - key, -hold, hold);
      if (hold > 0 && lap.tick % hold === 0) key = Math.round(clamp(lock + owed / hold, -1, 1));
      const tooFast = speed - (speeds[at + 1] ?? Number.POSITIVE_INFINITY) * (1 + wander * 0.3);
      if (random(60 * TICK_RATE) < skill.lapses) awakeAt = lap.tick + ticksIn(LAPSE_MS);
      const last = lap.tick < awakeAt && pending.at(-1);
      // Adding 0 turns -0 into 0.
      pending.push(
        last || [
          Math.round((hold > 0 ? key : lock) * FULL_LOCK) + 0,
          tooFast > 2.5 ? BRAKE : tooFast > 0 ? GAS + BRAKE : GAS,
        ],
      );

      const [steer, pedals] = (pending.length > delay && pending.shift()) || [0, 0];
      advance(lap, steer, pedals);
      record(inputs, steer, pedals);
      if (lap.car.hit > 3) wallHits++;
    }
    return { inputs, timeMs: timeOf(lap), wallHits };
  };
}
