// One tick of a race. Like the cars' physics, it uses only what every engine rounds alike.
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { type Handling, moveCar } from "../driving/car.ts";
import { around, type Course, POINTS_PER_PLACE, type Segment } from "../driving/course.ts";
import { crossing } from "../driving/lap.ts";
import { collide, followWakes, takeWallDamage } from "./contact.ts";
import { assisted, botControls, trafficLimitOf } from "./drivers.ts";
import {
  type Controls,
  courseOf,
  finishOf,
  isRaceOver,
  type Racer,
  type RaceState,
  raceMs,
  spotOn,
} from "./state.ts";
import { ASSIST, RACING, START_TICK } from "./tuning.ts";

function handlingNow({ handling, tow, penalty }: Racer): Handling {
  const { slipstream, contact } = RACING;
  if (penalty > 0) return { ...handling, topSpeed: handling.topSpeed * contact.ramming.topSpeed };
  if (tow === 0) return handling;
  return {
    ...handling,
    topSpeed: handling.topSpeed * (1 + tow * slipstream.topSpeed),
    thrust: handling.thrust * (1 + tow * slipstream.thrust),
  };
}

/** The progress of a car that is just passing its gate number `count`. The start line is number 0. */
function progressAtGate({ gates, segments }: Course, count: number): number {
  return (
    Math.floor(count / gates.length) * segments.length + around(gates, count - 1).place * POINTS_PER_PLACE
  );
}

/** Only the next gate counts, and backing through the last one takes it away again. */
function passGates(race: RaceState, car: Racer, segment: Segment, fromX: number, fromY: number): void {
  const course = courseOf(race);
  const { gates, segments } = course;
  const share = crossing(around(gates, car.gates), fromX, fromY, car.motion);
  if (share > 0) car.gates++;
  else if (crossing(around(gates, car.gates - 1), fromX, fromY, car.motion) < 0) car.gates--;
  if (car.gates === (car.lapEnds.length + 1) * gates.length)
    car.lapEnds.push(Math.round(raceMs({ tick: race.tick + share })));

  const [last, next] = [progressAtGate(course, car.gates), progressAtGate(course, car.gates + 1)];
  const spot = spotOn(course, segment, car.motion.x, car.motion.y);
  const laps = Math.round(((last + next) / 2 - spot) / segments.length);
  car.progress = clamp(spot + laps * segments.length, last, next);
}

function rank(race: RaceState): void {
  const keys = race.cars.map((car) => {
    const finish = finishOf(race, car);
    return finish === undefined ? car.progress : 1e9 - finish;
  });
  race.cars.forEach((car, at) => {
    const own = must(keys[at]);
    car.place = keys.reduce(
      (place, key, other) => place + Number(key > own || (key === own && other < at)),
      1,
    );
  });
}

function chooseControls(race: RaceState, index: number, given: Controls | undefined): void {
  const car = must(race.cars[index]);
  const controls = (finishOf(race, car) === undefined && given) || botControls(race, index);
  [car.steer, car.pedals] = controls[1] & ASSIST ? assisted(race, car, controls) : controls;
}

function drive(race: RaceState): void {
  const [{ cars }, course] = [race, courseOf(race)];
  const moves = cars.map((car) => {
    const { x, y } = car.motion;
    const segment = moveCar(car.motion, handlingNow(car), course, car.steer, car.pedals);
    const isStraggling =
      raceMs(race) > 3000 &&
      car.motion.vx * segment.dx + car.motion.vy * segment.dy < RACING.contact.ghostBelow;
    car.penalty = Math.max(0, car.penalty - 1);
    car.isGhost = car.penalty > 0 || isStraggling || finishOf(race, car) !== undefined;
    car.bump = 0;
    return { car, segment, x, y };
  });
  cars.forEach((car, at) => {
    for (let other = at + 1; other < cars.length; other++) collide(car, must(cars[other]));
  });
  for (const { car, segment, x, y } of moves) {
    followWakes(car, cars);
    car.trafficLimit = trafficLimitOf(car, cars);
    if (finishOf(race, car) !== undefined) continue;
    takeWallDamage(car);
    passGates(race, car, segment, x, y);
  }
  rank(race);
}

/**
 * One tick, in place, with each car's controls in the order of the grid. A car that has none, or has finished, is driven
 * by its bot. Gives nothing, and changes nothing, once the race is over.
 */
export function stepRace(
  race: RaceState,
  controls: readonly (Controls | undefined)[],
): RaceState | undefined {
  if (isRaceOver(race)) return undefined;
  for (let index = 0; index < race.cars.length; index++) chooseControls(race, index, controls[index]);
  if (race.tick >= START_TICK) drive(race);
  race.ownTick = ++race.tick;
  return race;
}

/** One tick of one car, as if the others stayed as they are to it: no contact, and the same slipstream. */
export function predictCar(race: RaceState, index: number, controls: Controls): void {
  const car = must(race.cars[index]);
  chooseControls(race, index, controls);
  if (race.ownTick++ < START_TICK) return;
  moveCar(car.motion, handlingNow(car), courseOf(race), car.steer, car.pedals);
  car.penalty = Math.max(0, car.penalty - 1);
}

/** The bots drive every car that is still out, to the end. */
export function playOut(race: RaceState): RaceState {
  while (stepRace(race, []));
  return race;
}
