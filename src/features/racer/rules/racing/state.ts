// A race of several cars on one road: who is in it, and where each is.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";
import { type Handling, handlingOf, type Motion, restingAt } from "../driving/car.ts";
import {
  along,
  around,
  type Course,
  type Design,
  POINTS_PER_PLACE,
  type Segment,
} from "../driving/course.ts";
import { TICK_RATE } from "../driving/tuning.ts";
import type { RaceCar } from "../simulation.ts";
import { circuitOf } from "./circuit.ts";
import { NO_LIMIT, RACING, START_TICK } from "./tuning.ts";

export interface GridCar {
  figures: RaceCar;
  /** Of the bot that drives it whenever nobody else does: 0 is a beginner, and 1 an expert. */
  skill: number;
}

/** It is JSON. */
export interface RaceSetup {
  design: Design;
  laps: number;
  /** The bots' mistakes follow from it. */
  seed: number;
  /** Pole position first. A car is known by its index here. */
  cars: readonly GridCar[];
  /** How long the others have once the winner is home. */
  graceSeconds?: number;
}

/** As in a lap's inputs. `pedals` may have `ASSIST` added. */
export type Controls = readonly [steer: number, pedals: number];

export interface Racer {
  handling: Handling;
  motion: Motion;
  /** What acted in the last tick, after any assists. */
  steer: number;
  pedals: number;
  /** From 0 to 1: how long the assists have had to steer in place of the driver. */
  overruled: number;
  /** Gates passed since the start line, which makes it -1 on the grid. */
  gates: number;
  /** In segments of the centre line since the start line, through all laps. */
  progress: number;
  /** The race's time in milliseconds at the end of each lap. */
  lapEnds: number[];
  /** From 1. */
  place: number;
  /** How much of a slipstream it has, from 0 to 1. */
  tow: number;
  /** Ticks left of the penalty for ramming. */
  penalty: number;
  /** Others pass through it: it has finished, has a penalty, or is hardly moving the way of the lap. */
  isGhost: boolean;
  /** The closing speed with which it met a car in this tick, or 0. */
  bump: number;
  /** How many it has had that can be felt, for a screen that does not see every tick. */
  bumps: number;
  /** The speed at which it would not run into the car in front. */
  trafficLimit: number;
  /** Points from walls and contact. They do not slow the car in this race. */
  damage: number;
}

export interface RaceState {
  setup: RaceSetup;
  /** From 0, with the countdown. */
  tick: number;
  /** The tick that the player's own car has reached. It is ahead of `tick` only in a browser that predicts that car. */
  ownTick: number;
  cars: Racer[];
}

export function courseOf({ setup }: { setup: Pick<RaceSetup, "design"> }): Course {
  return circuitOf(setup.design).course;
}

/** Where a spot beside this segment is on the lap, in segments of the centre line. */
export function spotOn({ shortCuts, design }: Course, segment: Segment, x: number, y: number): number {
  const cut = segment.surface && design.shortCuts[shortCuts.indexOf(segment)];
  const span = cut ? (cut.to - cut.from) * POINTS_PER_PLACE : 1;
  return segment.place * POINTS_PER_PLACE + (span * along(segment, x, y)) / segment.length;
}

function onGrid({ segments }: Course, slot: number): Pick<Racer, "motion" | "progress"> {
  const { first, apart, aside } = RACING.grid;
  let [at, left] = [-1, first + slot * apart];
  for (; left > around(segments, at).length; at--) left -= around(segments, at).length;
  const { x, y, dx, dy, length, edge } = around(segments, at);
  const [far, side] = [length - left, (slot % 2 === 0 ? -1 : 1) * edge * aside];
  return {
    motion: restingAt(x + dx * far - dy * side, y + dy * far + dx * side, dx, dy),
    progress: at + far / length,
  };
}

export function newRace(setup: RaceSetup): RaceState {
  const cars = setup.cars.map(
    ({ figures }, slot): Racer => ({
      handling: handlingOf(figures),
      ...onGrid(courseOf({ setup }), slot),
      steer: 0,
      pedals: 0,
      overruled: 0,
      gates: -1,
      lapEnds: [],
      place: slot + 1,
      tow: 0,
      penalty: 0,
      isGhost: false,
      bump: 0,
      bumps: 0,
      trafficLimit: NO_LIMIT,
      damage: 0,
    }),
  );
  return { setup, tick: 0, ownTick: 0, cars };
}

/** It shares the setup, which never changes. */
export function copyRace(race: RaceState): RaceState {
  return {
    ...race,
    cars: race.cars.map((car) => ({ ...car, motion: { ...car.motion }, lapEnds: [...car.lapEnds] })),
  };
}

/** Since the lights went out; negative during the countdown. */
export function raceMs({ tick }: Pick<RaceState, "tick">): number {
  return ((tick - START_TICK) * 1000) / TICK_RATE;
}

export function finishOf({ setup }: RaceState, { lapEnds }: Racer): number | undefined {
  return lapEnds[setup.laps - 1];
}

/** The lap that it is on, from 1. */
export function lapOf({ setup }: RaceState, { lapEnds }: Racer): number {
  return Math.min(setup.laps, lapEnds.length + 1);
}

/** The cars' indexes, the leader's first. */
export function orderOf({ cars }: RaceState): number[] {
  return cars.map((_, at) => at).sort((a, b) => must(cars[a]).place - must(cars[b]).place);
}

/** About how long `car` needs to get to where `ahead` is. Between two that have finished it is exact. */
export function gapMs(race: RaceState, car: Racer, ahead: Racer): number {
  const [mine, theirs] = [finishOf(race, car), finishOf(race, ahead)];
  if (mine !== undefined && theirs !== undefined) return mine - theirs;
  const { segments } = courseOf(race);
  const metres = (ahead.progress - car.progress) * around(segments, Math.floor(car.progress)).length;
  const speed = clamp(lengthOf(car.motion.vx, car.motion.vy), 25, 40);
  return Math.round((metres / speed) * 1000 + (theirs === undefined ? 0 : raceMs(race) - theirs));
}

export function longestTicks({ laps }: Pick<RaceSetup, "laps">): number {
  return START_TICK + laps * RACING.longestLapSeconds * TICK_RATE;
}

/** The race's time at which it ends for whoever is still out. It comes nearer when the winner finishes. */
export function flagMs(race: RaceState): number {
  const { graceSeconds = RACING.graceSeconds } = race.setup;
  let flag = raceMs({ tick: longestTicks(race.setup) });
  for (const car of race.cars) flag = Math.min(flag, (finishOf(race, car) ?? flag) + graceSeconds * 1000);
  return flag;
}

export function isRaceOver(race: RaceState): boolean {
  return race.cars.every((car) => finishOf(race, car) !== undefined) || raceMs(race) >= flagMs(race);
}

export interface CarResult {
  place: number;
  /** Null if it did not finish. It is then placed by how far it got. */
  timeMs: number | null;
  lapsMs: number[];
  damage: number;
}

/** In the order of the grid. */
export function resultsOf(race: RaceState): CarResult[] {
  return race.cars.map((car) => ({
    place: car.place,
    timeMs: finishOf(race, car) ?? null,
    lapsMs: car.lapEnds.map((end, lap) => end - (car.lapEnds[lap - 1] ?? 0)),
    damage: Math.round(car.damage),
  }));
}
