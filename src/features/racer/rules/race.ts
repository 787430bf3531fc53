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

export interface Takings {
  place: number;
  prize: number;
  respect: number;
  damage: number;
}

export type Outcome = Run & Takings;

export function damageFrom(map: Pick<RaceMap, "damageToTake">, style: Style): number {
  return Math.ceil(map.damageToTake * TUNING.styles[style].damage);
}

/** No way of driving does more, and not finishing does this much, so giving up never spares the car. */
export function mostDamage(map: Pick<RaceMap, "damageToTake">): number {
  return damageFrom(map, "aggressive");
}

export function finishMs({ splits }: Run): number {
  return must(splits.at(-1));
}

/** For a place, at so many `tenths` of the map's rewards. A house driver, and one past the day's limit, comes away with nothing. */
export function takingsOf(
  map: RaceMap,
  { car, isHouse, racesToday }: Entrant,
  { place, tenths, damage }: { place: number; tenths: number; damage: number },
): Takings {
  if (isHouse || racesToday >= TUNING.racesThatCountPerDay) return { place, prize: 0, respect: 0, damage: 0 };
  return {
    place,
    prize: share(map.prizes[place - 1] ?? 0, tenths),
    respect: share(map.respectGiven[place - 1] ?? 0, tenths),
    damage: Math.min(damage, TUNING.brokenAt - car.damage),
  };
}

export function tenthsFor({ isOutOfFriendlies = false }: Entrant, entrants: readonly Entrant[]): number {
  return tenthsPaid(fieldOf(entrants.map(({ isHouse }) => isHouse)), isOutOfFriendlies);
}

/** What each entrant comes away with, in the entrants' order. */
export function runRace(map: RaceMap, entrants: readonly Entrant[], random: Random): Outcome[] {
  const runs = entrants.map(({ car, style, qualifying }) => drive(car, style, map, random, qualifying?.pace));
  // Shuffled first, so that a dead heat is decided by lot.
  const order = shuffled(runs, random).sort((a, b) => finishMs(a) - finishMs(b));
  return entrants.map((entrant, at) => {
    const run = must(runs[at]);
    const [place, damage] = [order.indexOf(run) + 1, damageFrom(map, entrant.style)];
    return { ...run, ...takingsOf(map, entrant, { place, damage, tenths: tenthsFor(entrant, entrants) }) };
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
