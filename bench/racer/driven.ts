// What Quick Race pays at the wheel, beside letting the driver race.
import { brandNew, type Car, repairCost } from "#features/racer/rules/cars.ts";
import { drivenOutcomes, setupOf, startOf } from "#features/racer/rules/driven.ts";
import { houseDrivers } from "#features/racer/rules/house.ts";
import type { RaceMap } from "#features/racer/rules/maps.ts";
import type { Takings } from "#features/racer/rules/race.ts";
import { STARTER_CARS } from "#features/racer/rules/starter.ts";
import { driveRace, type Pilot } from "#features/racer/testing/pilots.ts";
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { mapsOfLevel } from "./balance.ts";
import { race } from "./career.ts";

type Way = (map: RaceMap, car: Car, random: Random) => Takings;

export const waiting: Way = (map, car, random) =>
  race(map, brandNew(car), "normal", car.levelRequired, false, random);

export function driving(newPilot: (random: Random) => Pilot): Way {
  return (map, car, random) => {
    const house = houseDrivers(car.levelRequired, 5, [], random).map((rival) => ({
      ...rival,
      isHouse: true,
    }));
    const own = { car: brandNew(car), style: "normal" as const, isHouse: false };
    const grid = [...house, own].map((entrant) => ({ ...entrant, racesToday: 0 }));
    const start = startOf(
      "driven",
      map,
      grid.map(({ isHouse }) => isHouse),
      random(2 ** 31),
    );
    const { results } = driveRace(setupOf(map, start, grid), newPilot(random));
    return must(drivenOutcomes("driven", map, grid, results).at(-1));
  };
}

/** The averages of each new car of a level, in so many races on each of its two maps. `profit` is after the repair. */
export function takingsAt(
  level: number,
  way: Way,
  races: number,
): { profit: number; respect: number; place: number } {
  const random = seededRandom(level);
  const all = STARTER_CARS.filter(({ levelRequired }) => levelRequired === level).flatMap((car) =>
    mapsOfLevel(level).flatMap((map) =>
      range(races).map(() => {
        const { prize, damage, respect, place } = way(map, car, random);
        return { profit: prize - repairCost({ price: car.price, damage }), respect, place };
      }),
    ),
  );
  const mean = (key: keyof (typeof all)[number]): number => sum(all.map((each) => each[key])) / all.length;
  return { profit: mean("profit"), respect: mean("respect"), place: mean("place") };
}
