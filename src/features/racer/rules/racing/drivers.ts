// The bot and the assists. Either can take over a car at any tick.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";
import { lockFor } from "../driving/bot.ts";
import type { Motion } from "../driving/car.ts";
import { along, around, type Course, footingAt, POINTS_PER_PLACE, type Spot } from "../driving/course.ts";
import { BRAKE, DRIVING, FULL_LOCK, GAS, TICK_RATE } from "../driving/tuning.ts";
import { circuitOf, offsetFrom } from "./circuit.ts";
import { type Controls, courseOf, type Racer, type RaceState } from "./state.ts";
import { NO_LIMIT, RACING } from "./tuning.ts";

/** From the road's edge to a car's middle, and between the middles of cars side by side. */
const [MARGIN, PASSING_ROOM] = [1.5, 3.1];

function cornerSpeed({ setup }: RaceState, { handling }: Racer, at: number, daring: number): number {
  return around(circuitOf(setup.design).speeds, at + 1) * Math.sqrt(handling.grip * daring);
}

function hashed(seed: number, step: number): number {
  const mixed = Math.imul(seed ^ Math.imul(step, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) / 2 ** 31;
}

/** It drifts between -1 and 1, to a new value every so many seconds. */
function drifting(seed: number, tick: number, seconds: number): number {
  const time = tick / (seconds * TICK_RATE);
  const step = Math.floor(time);
  return hashed(seed, step) + (hashed(seed, step + 1) - hashed(seed, step)) * (time - step);
}

function bySkill([least, most]: readonly [number, number], skill: number): number {
  return least + (most - least) * skill;
}

/** Where a car is on the road, and the place that it should look at. */
interface Bearings {
  at: number;
  speed: number;
  offset: number;
  lookAt: number;
  /** Set on a short cut, which has no lanes. */
  exit?: Spot;
}

function bearingsOf(course: Course, { x, y, vx, vy }: Motion, lookSeconds: number): Bearings {
  const { segment } = footingAt(course, x, y);
  const speed = lengthOf(vx, vy);
  const look = 6 + speed * lookSeconds;
  const at = segment.place * POINTS_PER_PLACE;
  let [lookAt, left] = [at, look + along(segment, x, y)];
  const exit: Spot | undefined = segment.surface && [
    segment.x + segment.dx * left,
    segment.y + segment.dy * left,
  ];
  for (; left > 0; lookAt++) left -= around(course.segments, lookAt).length;
  return { at, speed, offset: offsetFrom(course, at, x, y), lookAt, exit };
}

function lockTowards(
  course: Course,
  { motion, handling }: Racer,
  { lookAt, exit }: Bearings,
  lane: number,
): number {
  const { x, y, dx, dy, edge } = around(course.segments, lookAt);
  const offset = clamp(lane, MARGIN - edge, edge - MARGIN);
  const aim = exit ?? [x - dy * offset, y + dx * offset];
  return clamp(lockFor(motion, handling.grip, aim, motion.x, motion.y), -1, 1);
}

export function trafficLimitOf({ motion, isGhost }: Racer, cars: readonly Racer[]): number {
  const speed = lengthOf(motion.vx, motion.vy);
  let most = NO_LIMIT;
  if (isGhost || speed < 1) return most;
  const [wayX, wayY] = [motion.vx / speed, motion.vy / speed];
  for (const other of cars) {
    const [dx, dy] = [other.motion.x - motion.x, other.motion.y - motion.y];
    const ahead = dx * wayX + dy * wayY;
    if (other.isGhost || ahead < 3 || ahead > 30 || Math.abs(dy * wayX - dx * wayY) > 2.1) continue;
    most = Math.min(most, other.motion.vx * wayX + other.motion.vy * wayY + (ahead - 5) * 1.6 + 1);
  }
  return Math.max(most, RACING.contact.ghostBelow + 2);
}

/** The lane that it wants, moved aside for cars that it is catching or is beside. */
function laneAmong(race: RaceState, car: Racer, { at, speed, offset }: Bearings, wanted: number): number {
  const [{ cars }, course] = [race, courseOf(race)];
  const { dx, dy, edge } = around(course.segments, at);
  const widest = edge - MARGIN;
  let [least, most, lane, nearest] = [-widest, widest, wanted, Number.POSITIVE_INFINITY];
  for (const other of cars) {
    const { x, y, vx, vy } = other.motion;
    const [toX, toY] = [x - car.motion.x, y - car.motion.y];
    if (other === car || other.isGhost || Math.abs(toX) > 25 || Math.abs(toY) > 25) continue;
    const ahead = toX * dx + toY * dy;
    const theirs = offsetFrom(course, Math.floor(other.progress), x, y);
    if (Math.abs(ahead) < 5.5) {
      if (theirs > offset) most = Math.min(most, theirs - PASSING_ROOM);
      else least = Math.max(least, theirs + PASSING_ROOM);
    } else if (ahead > 0 && ahead < nearest && ahead < 8 + (speed - lengthOf(vx, vy)) * 1.5) {
      if (Math.abs(wanted - theirs) > PASSING_ROOM && (wanted - theirs) * (offset - theirs) > 0) continue;
      const side = offset > theirs ? 1 : -1;
      nearest = ahead;
      lane = theirs + (Math.abs(theirs + side * PASSING_ROOM) > widest ? -side : side) * PASSING_ROOM;
    }
  }
  return least > most ? (least + most) / 2 : clamp(lane, least, most);
}

function pedalsFor(speed: number, limit: number): number {
  return speed > limit + 2.5 ? BRAKE : speed > limit ? GAS + BRAKE : GAS;
}

/** Adding 0 turns -0 into 0. */
const steerOf = (lock: number): number => Math.round(clamp(lock, -1, 1) * FULL_LOCK) + 0;

/** What the bot of the car at `index` does now. It wanders and misjudges corners, the more the less skill it has. */
export function botControls(
  race: RaceState,
  index: number,
  skill = must(race.setup.cars[index]).skill,
): Controls {
  const { design, seed } = race.setup;
  const { course, offsets } = circuitOf(design);
  const [car, { bot }] = [must(race.cars[index]), RACING];
  const bearings = bearingsOf(course, car.motion, 0.24 / car.handling.traits.agility + 0.06);
  const { at, speed, lookAt } = bearings;
  const own = seed + index * 7919;
  const wanted =
    around(offsets, lookAt) * bySkill(bot.line, skill) +
    drifting(own, race.tick, 1.7) * bySkill(bot.wander, skill);
  const lock = lockTowards(course, car, bearings, laneAmong(race, car, bearings, wanted));

  const corner =
    cornerSpeed(race, car, at, bySkill(bot.daring, skill)) *
    (1 + drifting(own + 1, race.tick, 2.3) * bySkill(bot.misjudging, skill));
  const pedals = pedalsFor(speed, Math.min(corner, car.trafficLimit));
  const isLifting = pedals === GAS && speed > car.handling.topSpeed * bySkill(bot.topSpeed, skill);
  return [steerOf(lock), isLifting ? 0 : pedals];
}

/**
 * The driver steers, and may brake. The car takes each corner at a safe speed, keeps off the car in front, and turns round
 * if it faces the wrong way. It overrules steering that would leave the road, and slows the longer it must, so steering well
 * still wins.
 */
export function assisted(race: RaceState, car: Racer, [steer, pedals]: Controls): Controls {
  const course = courseOf(race);
  const { daring, lookSeconds, steering, overruling } = RACING.assists;
  const { vx, vy, hx, hy } = car.motion;
  const bearings = bearingsOf(course, car.motion, lookSeconds);
  const { at, speed, exit } = bearings;
  const { dx, dy, edge } = around(course.segments, at);
  const [left, right] = [lockTowards(course, car, bearings, -edge), lockTowards(course, car, bearings, edge)];
  const wanted = (steer / FULL_LOCK) * steering;
  const lock = clamp(wanted, Math.min(left, right), Math.max(left, right));

  const isOverruled = !exit && Math.abs(lock - wanted) > overruling.from;
  const change = isOverruled ? 1 / overruling.buildSeconds : -1 / overruling.fadeSeconds;
  car.overruled = clamp(car.overruled + change / TICK_RATE, 0, 1);
  const safe = Math.min(cornerSpeed(race, car, at, daring), car.handling.topSpeed * DRIVING.push.topSpeed);
  const limit =
    !exit && hx * dx + hy * dy < 0 ? 8 : safe * (1 - car.overruled * car.overruled * overruling.slowing);
  const isBraking = pedals & BRAKE && vx * hx + vy * hy > 1;
  return [steerOf(lock), isBraking ? BRAKE : pedalsFor(speed, Math.min(limit, car.trafficLimit))];
}
