import { brandNew, type Car, repairCost } from "#features/racer/rules/cars.ts";
import type { RaceMap } from "#features/racer/rules/maps.ts";
import { damageFrom, runRace } from "#features/racer/rules/race.ts";
import type { RaceCar } from "#features/racer/rules/simulation.ts";
import { STARTER_CARS } from "#features/racer/rules/starter.ts";
import { STYLES, type Style } from "#features/racer/rules/tuning.ts";
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { MAPS, race } from "./career.ts";

export function mapsOfLevel(level: number): RaceMap[] {
  return MAPS.filter(({ levelRequired }) => levelRequired <= level).slice(-2);
}

/** The worst case of all cars: the repair after an aggressive race, over the halved third prize. */
export function worstRepairShare(): number {
  const share = (car: Car, map: RaceMap): number =>
    repairCost({ price: car.price, damage: damageFrom(map, "aggressive") }) /
    Math.floor(must(map.prizes[2]) / 2);
  return Math.max(
    ...STARTER_CARS.flatMap((car) => mapsOfLevel(car.levelRequired).map((map) => share(car, map))),
  );
}

/** How often a car beats one that is `levels` better in every part. */
export function upsetRate(levels: number, races: number): number {
  const random = seededRandom(levels);
  const car = (level: number): RaceCar => ({
    engineLevel: level,
    wheelsLevel: level,
    turbo: level * 10,
    damage: 0,
  });
  const entrants = [5, 5 + levels].map((level) => ({
    car: car(level),
    style: "normal" as const,
    isHouse: false,
    racesToday: 0,
  }));
  return (
    range(races).filter((at) => runRace(must(MAPS[at % MAPS.length]), entrants, random)[0]?.place === 1)
      .length / races
  );
}

/** For each car on each map of its level, the style that leaves the most money after repairs, racing alone. */
export function bestStyles(races: number): Style[] {
  function profit(car: Car, map: RaceMap, style: Style): number {
    const random = seededRandom(1);
    const outcomes = range(races).map(() =>
      race(map, brandNew(car), style, car.levelRequired, false, random),
    );
    return sum(outcomes.map(({ prize, damage }) => prize - repairCost({ price: car.price, damage })));
  }
  return STARTER_CARS.flatMap((car) =>
    mapsOfLevel(car.levelRequired).map((map) => {
      const profits = STYLES.map((style) => profit(car, map, style));
      return must(STYLES[profits.indexOf(Math.max(...profits))]);
    }),
  );
}
