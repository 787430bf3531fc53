import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { type Random, shuffled } from "#kernel/random.ts";
import { isBroken } from "./cars.ts";
import type { RaceMap } from "./maps.ts";
import { fieldOf, share, tenthsPaid } from "./pay.ts";
import { drive, plainLapMs, type RaceCar, type Run } from "./simulation.ts";
import { type Style, TUNING } from "./tuning.ts";

export interface Entrant {
  car: RaceCar;
  style: Style;
  isHouse: boolean;
  /** Before this one. */
  racesToday: number;
  isOutOfFriendlies?: boolean;
  qualifying?: { pace: number };
}

export interface Outcome extends Run {
  place: number;
  prize: number;
  respect: number;
  damage: number;
}

export function damageFrom(map: Pick<RaceMap, "damageToTake">, style: Style): number {
  return Math.ceil(map.damageToTake * TUNING.styles[style].damage);
}

export function finishMs({ splits }: Run): number {
  return must(splits.at(-1));
}

/** What each entrant comes away with, in the entrants' order. */
export function runRace(map: RaceMap, entrants: readonly Entrant[], random: Random): Outcome[] {
  const runs = entrants.map(({ car, style, qualifying }) => drive(car, style, map, random, qualifying?.pace));
  // Shuffled first, so that a dead heat is decided by lot.
  const order = shuffled(runs, random).sort((a, b) => finishMs(a) - finishMs(b));
  const field = fieldOf(entrants.map(({ isHouse }) => isHouse));

  return entrants.map(({ car, style, isHouse, racesToday, isOutOfFriendlies = false }, at) => {
    const run = must(runs[at]);
    const rank = order.indexOf(run);
    const counts = !isHouse && racesToday < TUNING.racesThatCountPerDay;
    const tenths = counts ? tenthsPaid(field, isOutOfFriendlies) : 0;
    const reward = (table: number[]): number => share(table[rank] ?? 0, tenths);
    const damage = counts ? Math.min(damageFrom(map, style), TUNING.brokenAt - car.damage) : 0;
    return { ...run, place: rank + 1, prize: reward(map.prizes), respect: reward(map.respectGiven), damage };
  });
}

/** The quickest on this map of the cars that can race. */
export function bestCarFor<C extends RaceCar>(map: RaceMap, cars: readonly C[]): C | undefined {
  return cars.filter((car) => !isBroken(car)).sort((a, b) => plainLapMs(a, map) - plainLapMs(b, map))[0];
}

export const COUNTDOWN_MS = 3000;

/** How long a race is shown for, from the first light to the last car home. */
export function showMs({ laps }: Pick<RaceMap, "laps">): number {
  return COUNTDOWN_MS + clamp(6000 + laps * 7000, 18_000, 36_000);
}

/** For the ten places that a race can have. */
