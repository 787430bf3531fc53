// A race on the server, with a seat for each car.
import type { Controls as LiveControls, LiveGame, Wire } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { clamp, range } from "#kernel/numbers.ts";
import { BRAKE, FULL_LOCK, GAS, type Surface, TICK_RATE } from "../driving/tuning.ts";
import { botControls } from "./drivers.ts";
import {
  type CarResult,
  type Controls,
  copyRace,
  isRaceOver,
  longestTicks,
  newRace,
  type RaceSetup,
  type RaceState,
  resultsOf,
} from "./state.ts";
import { predictCar, stepRace } from "./step.ts";
import { ASSIST, RACING } from "./tuning.ts";

const SURFACES: readonly Surface[] = ["asphalt", "boost", "gravel", "ice", "grass"];
/** In metres. No car moves so far between two snapshots. */
const LEAP = 20;
const MOST_CARRIED_SECONDS = 0.5;

export const RACE_CONTROLS = [
  { least: -FULL_LOCK, most: FULL_LOCK },
  { least: 0, most: GAS + BRAKE + ASSIST },
];

export function toControls([steer = 0, pedals = 0]: LiveControls): Controls {
  return [steer, pedals];
}

/** All that a viewer sees of a race. */
export function syncRace(race: RaceState, wire: Wire): void {
  race.tick = wire.smooth(race.tick, 1, TICK_RATE);
  for (const car of race.cars) {
    const { motion } = car;
    motion.x = wire.smooth(motion.x, 0.03, LEAP);
    motion.y = wire.smooth(motion.y, 0.03, LEAP);
    motion.hx = wire.smooth(motion.hx, 0.005);
    motion.hy = wire.smooth(motion.hy, 0.005);
    motion.vx = wire.smooth(motion.vx, 0.1);
    motion.vy = wire.smooth(motion.vy, 0.1);
    motion.yaw = wire.smooth(motion.yaw, 0.04);
    motion.slip = wire.number(motion.slip, 0.04);
    motion.wheel = wire.number(motion.wheel, 0.25);
    motion.boost = wire.number(motion.boost, 0.2);
    motion.surface = wire.oneOf(SURFACES, motion.surface);
    car.progress = wire.smooth(car.progress, 0.05, LEAP);
    car.pedals = wire.number(car.pedals);
    car.place = wire.number(car.place);
    car.tow = wire.number(car.tow, 0.25);
    car.isGhost = wire.flag(car.isGhost);
    car.bumps = wire.number(car.bumps);
    car.damage = wire.number(car.damage);
    car.lapEnds = range(race.setup.laps)
      .map((lap) => wire.number(car.lapEnds[lap] ?? 0))
      .filter((end) => end > 0);
  }
}

/** What `predictCar` reads and changes. */
export function syncOwnCar(race: RaceState, wire: Wire, index: number): void {
  const car = must(race.cars[index]);
  const { motion } = car;
  race.ownTick = wire.smooth(race.ownTick, 1, TICK_RATE);
  for (const key of ["x", "y"] as const) motion[key] = wire.smooth(motion[key], 0.002, LEAP);
  for (const key of ["hx", "hy"] as const) motion[key] = wire.smooth(motion[key], 0.0002);
  for (const key of ["vx", "vy", "yaw", "wheel", "slip", "charge", "boost"] as const)
    motion[key] = wire.number(motion[key], 0.002);
  motion.hit = wire.number(motion.hit, 0.5);
  motion.surface = wire.oneOf(SURFACES, motion.surface);
  car.steer = wire.number(car.steer);
  car.pedals = wire.number(car.pedals);
  car.tow = wire.number(car.tow, 0.02);
  car.overruled = wire.number(car.overruled, 0.01);
  car.penalty = wire.number(car.penalty);
  car.trafficLimit = wire.number(car.trafficLimit, 0.1);
}

/**
 * A browser knows the other cars as they were a moment ago, which at speed is several lengths back. This gives a copy
 * with them carried on to the time of the player's own car, so that a car which looks alongside is alongside.
 */
export function caughtUp(race: RaceState, own: number): RaceState {
  const shown = copyRace(race);
  const seconds = clamp((race.ownTick - race.tick) / TICK_RATE, 0, MOST_CARRIED_SECONDS);
  shown.cars.forEach(({ motion }, at) => {
    if (at === own) return;
    const [{ vx, vy, hx, hy }, turn] = [motion, motion.yaw * seconds];
    motion.x += (vx - (vy * turn) / 2) * seconds;
    motion.y += (vy + (vx * turn) / 2) * seconds;
    motion.hx -= hy * turn;
    motion.hy += hx * turn;
  });
  return shown;
}

export const LIVE_RACE: LiveGame<RaceSetup, RaceState, CarResult[]> = {
  id: "racer-race",
  version: RACING.version,
  ticksPerSecond: TICK_RATE,
  controls: RACE_CONTROLS,
  init: newRace,
  step: (race, inputs) => void stepRace(race, inputs.map(toControls)),
  isOver: isRaceOver,
  longest: longestTicks,
  outcome: resultsOf,
  bot: botControls,
  syncWorld: syncRace,
  syncPlayer: syncOwnCar,
  predict: (race, seat, controls) => predictCar(race, seat, toControls(controls)),
};
