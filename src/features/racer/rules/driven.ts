// A race on a map that people drive themselves: Quick Race in the browser, and a live race on the server.
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import type { Simulation } from "#kernel/simulation.ts";
import { figuresOf } from "./bodies.ts";
import { around } from "./driving/course.ts";
import { faultOf, type InputRun } from "./driving/inputs.ts";
import { designOf } from "./driving/map-design.ts";
import { BRAKE, GAS, LONGEST_DRIVE_TICKS } from "./driving/tuning.ts";
import type { RaceMap } from "./maps.ts";
import { IN_FULL } from "./pay.ts";
import { type Entrant, mostDamage, type Takings, takingsOf, tenthsFor } from "./race.ts";
import {
  type CarResult,
  copyRace,
  finishOf,
  longestTicks,
  newRace,
  type RaceSetup,
  type RaceState,
  resultsOf,
} from "./racing/state.ts";
import { playOut, stepRace } from "./racing/step.ts";
import { ASSIST, RACING } from "./racing/tuning.ts";
import { TUNING } from "./tuning.ts";

const { driven } = TUNING;

/** `simulated` is run by the server in one go. `driven` is Quick Race. */
export const RACE_KINDS = ["simulated", "driven", "live"] as const;
export type RaceKind = (typeof RACE_KINDS)[number];

export function lapsOf({ laps }: Pick<RaceMap, "laps">): number {
  return clamp(laps, driven.laps.least, driven.laps.most);
}

/** What is fixed at the start, beside the map and the cars. */
export interface Start {
  /** Of the rules. */
  version: number;
  laps: number;
  seed: number;
  /** Of each car's bot, pole position first. */
  skills: number[];
  graceSeconds: number;
}

/** Every field has the same range of house drivers, so that no draw is an easy one. They get better with the map's level. */
export function startOf(kind: RaceKind, map: RaceMap, isHouse: readonly boolean[], seed: number): Start {
  let count = 0;
  const raised = (map.levelRequired - 1) * driven.skillPerLevel;
  return {
    version: RACING.version,
    laps: lapsOf(map),
    seed,
    skills: isHouse.map((house) =>
      house ? around(driven.houseSkills, count++) + raised : driven.absentSkill,
    ),
    graceSeconds: kind === "live" ? RACING.graceSeconds : driven.graceSeconds,
  };
}

export function setupOf(
  map: Pick<RaceMap, "track" | "scenery">,
  { laps, seed, skills, graceSeconds }: Start,
  grid: readonly { car: Parameters<typeof figuresOf>[0] }[],
): RaceSetup {
  const cars = grid.map(({ car }, at) => ({ figures: figuresOf(car), skill: must(skills[at]) }));
  return { design: designOf(map), laps, seed, graceSeconds, cars };
}

/** In Quick Race the driver starts last. */
export function ownIndex({ cars }: Pick<RaceSetup, "cars"> | RaceState): number {
  return cars.length - 1;
}

export function stepOwn(race: RaceState, [, steer, pedals]: InputRun): RaceState | undefined {
  const own = ownIndex(race);
  return stepRace(
    race,
    race.cars.map((_, at) => (at === own ? [steer, pedals] : undefined)),
  );
}

/** The house drivers go on to the flag. A driver who stopped short of it is last, wherever they were. */
function classify(race: RaceState): CarResult[] {
  const own = ownIndex(race);
  const { timeMs, lapsMs, damage } = must(resultsOf(race)[own]);
  const results = resultsOf(playOut(copyRace(race)));
  if (timeMs !== null) return results;
  const vacated = must(results[own]).place;
  return results.map((result, at) =>
    at === own
      ? { place: results.length, timeMs, lapsMs, damage }
      : { ...result, place: result.place - Number(result.place > vacated) },
  );
}

/** It is over when the driver has finished, or the flag has fallen. */
export const QUICK_RACE: Simulation<RaceSetup, RaceState, InputRun, CarResult[]> = {
  version: RACING.version,
  init: newRace,
  step: (race, input) =>
    finishOf(race, must(race.cars[ownIndex(race)])) === undefined ? stepOwn(race, input) : undefined,
  outcome: classify,
  longest: longestTicks,
  faultOf: (inputs) => faultOf(inputs, LONGEST_DRIVE_TICKS, GAS + BRAKE + ASSIST),
  mostInputs: LONGEST_DRIVE_TICKS,
};

export type DrivenOutcome = Takings & Pick<CarResult, "timeMs" | "lapsMs">;

/** In the entrants' order. Quick Race pays in full. A car that does not finish wins nothing. */
export function drivenOutcomes(
  kind: RaceKind,
  map: RaceMap,
  entrants: readonly Entrant[],
  results: readonly CarResult[],
): DrivenOutcome[] {
  return entrants.map((entrant, at) => {
    const { place, timeMs, lapsMs, damage: points } = must(results[at]);
    const tenths = timeMs === null ? 0 : kind === "driven" ? IN_FULL : tenthsFor(entrant, entrants);
    const knocks = timeMs === null ? Number.POSITIVE_INFINITY : points * map.damageToTake;
    const damage = Math.min(mostDamage(map), Math.round(knocks / driven.usualDamage));
    return { timeMs, lapsMs, ...takingsOf(map, entrant, { place, tenths, damage }) };
  });
}
