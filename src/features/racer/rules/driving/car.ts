// How a car moves in one tick. It uses + - * / and square roots alone, which every engine rounds alike.
import { clamp, lengthOf } from "#kernel/numbers.ts";
import type { RaceCar } from "../simulation.ts";
import { type Course, footingAt, type Segment } from "./course.ts";
import {
  BRAKE,
  DRIVING,
  FULL_LOCK,
  GAS,
  PLAIN_TRAITS,
  SURFACES,
  type Surface,
  TICK_RATE,
  TRAITS,
  type Traits,
} from "./tuning.ts";

const DT = 1 / TICK_RATE;

export const HOUSE_CAR: RaceCar = { engineLevel: 4, wheelsLevel: 4, turbo: 40, damage: 0 };

/** What a car's figures come to on the road. */
export interface Handling {
  topSpeed: number;
  thrust: number;
  grip: number;
  braking: number;
  push: number;
  pull: number;
  traits: Traits;
}

export function handlingOf({ engineLevel, wheelsLevel, turbo, damage, handling }: RaceCar): Handling {
  const { topSpeed, thrust, grip, braking, push } = DRIVING;
  const health = 1 - damage * DRIVING.damage.power;
  const traits = handling ? TRAITS[handling] : PLAIN_TRAITS;
  return {
    topSpeed: (topSpeed.base + engineLevel * topSpeed.perLevel) * health * traits.topSpeed,
    thrust:
      (thrust.base + engineLevel * thrust.perLevel + (turbo / 10) * thrust.perTurbo) * health * traits.thrust,
    grip: (grip.base + wheelsLevel * grip.perLevel) * traits.grip,
    braking: (braking.base + wheelsLevel * braking.perLevel) * traits.braking,
    push: (push.thrust + (turbo / 10) * push.perTurbo) * traits.push,
    pull: damage * DRIVING.damage.pull,
    traits,
  };
}

export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The unit vector along which the car points. */
  hx: number;
  hy: number;
  /** Radians a second, clockwise. */
  yaw: number;
  /** From -1 at the left lock to 1 at the right. */
  wheel: number;
  /** The share of its speed that is sideways, positive when it travels to the right of where it points. */
  slip: number;
  /** Seconds for which this slide has been held. */
  charge: number;
  /** Seconds of push left, from a slide or a boost pad. */
  boost: number;
  surface: Surface;
  /** The speed with which it met a wall in this tick, or 0. */
  hit: number;
}

export function restingAt(x: number, y: number, hx: number, hy: number): Motion {
  return {
    x,
    y,
    hx,
    hy,
    vx: 0,
    vy: 0,
    yaw: 0,
    wheel: 0,
    slip: 0,
    charge: 0,
    boost: 0,
    hit: 0,
    surface: "asphalt",
  };
}

function turnBy(car: Motion, angle: number): void {
  const [hx, hy] = [car.hx - car.hy * angle, car.hy + car.hx * angle];
  const length = lengthOf(hx, hy);
  car.hx = hx / length;
  car.hy = hy / length;
}

function towards(value: number, target: number, most: number): number {
  return value + clamp(target - value, -most, most);
}

function steer(car: Motion, { grip, pull, traits }: Handling, lock: number, pedals: number): void {
  const { wheelSpeed, overdrive } = DRIVING;
  const isOutwards = (lock - car.wheel) * car.wheel >= 0;
  car.wheel = towards(car.wheel, lock, (isOutwards ? wheelSpeed.out : wheelSpeed.back) * DT);

  const [ahead, speed] = [car.vx * car.hx + car.vy * car.hy, lengthOf(car.vx, car.vy)];
  const demand = (pedals & BRAKE ? overdrive.braking : overdrive.usual) * traits.overdrive;
  // On a loose surface the nose still turns in, and the car follows late.
  const bite = (1 + 2 * SURFACES[car.surface].grip) / 3;
  const most = Math.min(speed / DRIVING.tightestTurn, (demand * grip * bite) / Math.max(speed, 1));
  const wanted =
    ahead < 0 ? -car.wheel * most : (car.wheel - pull) * most + car.slip * DRIVING.selfAligning * (2 - bite);
  car.yaw += (wanted - car.yaw) * DRIVING.yawResponse * traits.agility * DT;
  turnBy(car, car.yaw * DT);
}

/** The speed ahead, after a tick of these pedals. With both, the brake wins at half its strength. */
function pedal(car: Motion, handling: Handling, ahead: number, pedals: number): number {
  const { grip, power } = SURFACES[car.surface];
  const { reverse, push } = DRIVING;
  const braking = handling.braking * ((1 + 3 * grip) / 4) * DT;
  if (pedals === GAS + BRAKE) return towards(ahead, 0, braking / 2);
  if (pedals === BRAKE)
    return ahead > 0 ? ahead - braking : Math.max(-reverse.topSpeed, ahead - reverse.thrust * DT);
  if (pedals !== GAS) return towards(ahead, 0, DRIVING.coasting * DT);
  if (ahead < 0) return ahead + braking;
  const isPushed = car.boost > 0;
  const share = ahead / (handling.topSpeed * (isPushed ? push.topSpeed : 1));
  return ahead + (handling.thrust * power + (isPushed ? handling.push : 0)) * (1 - share * share) * DT;
}

function roll(car: Motion, handling: Handling, pedals: number): void {
  const { grip } = SURFACES[car.surface];
  const { roughLoss, slideCarry } = handling.traits;
  const drag = SURFACES[car.surface].drag * roughLoss;
  const [ahead, sideways] = [car.vx * car.hx + car.vy * car.hy, car.vy * car.hx - car.vx * car.hy];
  const held = towards(
    sideways,
    0,
    Math.min(Math.abs(sideways) * DRIVING.tyreStiffness, handling.grip * grip) * DT,
  );
  const lossless = Math.sqrt(ahead * ahead + sideways * sideways - held * held);
  const carried = ahead > 0 ? ahead + (lossless - ahead) * DRIVING.slideCarry * slideCarry : ahead;
  const [newAhead, newSideways] = [
    pedal(car, handling, carried, pedals) * (1 - drag * DT),
    held * (1 - drag * DT),
  ];
  car.vx = car.hx * newAhead - car.hy * newSideways;
  car.vy = car.hy * newAhead + car.hx * newSideways;
  car.slip = newSideways / Math.max(lengthOf(newAhead, newSideways), 4);
}

/** A slide that is held on the road pays as it ends. Grass or a wall spoils it. */
function rewardSlide(car: Motion, pedals: number): void {
  const { from, until, slowest, shortest, longest, pushSeconds } = DRIVING.slide;
  const slip = Math.abs(car.slip);
  car.boost = car.surface === "boost" ? DRIVING.boostPad.seconds : Math.max(0, car.boost - DT);
  if (car.hit > 0 || car.surface === "grass" || lengthOf(car.vx, car.vy) < slowest) car.charge = 0;
  else if (slip > from && pedals & GAS) car.charge = Math.min(longest, car.charge + DT);
  else if (slip < until) {
    if (car.charge >= shortest) car.boost = Math.max(car.boost, car.charge * pushSeconds);
    car.charge = 0;
  }
}

/** Walls are the edge of where a car can be, and not things to be hit, so no speed takes it through one. */
function meetGround(car: Motion, { roughLoss }: Traits, course: Course): Segment {
  const { surface, room, segment, outX, outY } = footingAt(course, car.x, car.y);
  const { bounce, loss, scrape, turning } = DRIVING.wall;
  car.surface = surface;
  car.hit = 0;
  if (room >= DRIVING.radius) return segment;
  car.x -= outX * (DRIVING.radius - room);
  car.y -= outY * (DRIVING.radius - room);
  const into = car.vx * outX + car.vy * outY;
  if (into <= 0) return segment;
  const kept = (1 - (loss * roughLoss * into) / Math.max(lengthOf(car.vx, car.vy), 8)) * (1 - scrape * DT);
  car.vx = (car.vx - outX * into) * kept - outX * into * bounce;
  car.vy = (car.vy - outY * into) * kept - outY * into * bounce;
  car.hit = into;
  car.boost = 0;
  // A nose against the wall is eased the way of the lap, so that nobody stays stuck.
  if (car.hx * outX + car.hy * outY > 0)
    turnBy(car, Math.sign(car.hx * segment.dy - car.hy * segment.dx) * turning * DT);
  return segment;
}

/** Changes `car` in place: a replay takes millions of ticks. Gives the piece of road that it is on. */
export function moveCar(
  car: Motion,
  handling: Handling,
  course: Course,
  steering: number,
  pedals: number,
): Segment {
  steer(car, handling, steering / FULL_LOCK, pedals);
  roll(car, handling, pedals);
  car.x += car.vx * DT;
  car.y += car.vy * DT;
  const segment = meetGround(car, handling.traits, course);
  rewardSlide(car, pedals);
  return segment;
}
