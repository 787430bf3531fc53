import {
  brandNew,
  type Car,
  nextUpgrade,
  type OwnedCar,
  PARTS,
  repairCost,
  salePrice,
  upgrade,
} from "#features/racer/rules/cars.ts";
import { levelOf } from "#features/racer/rules/driver.ts";
import { houseDrivers } from "#features/racer/rules/house.ts";
import type { RaceMap } from "#features/racer/rules/maps.ts";
import { runRace } from "#features/racer/rules/race.ts";
import { plainLapMs } from "#features/racer/rules/simulation.ts";
import { STARTER_CARS, STARTER_MAPS } from "#features/racer/rules/starter.ts";
import { generateTrack } from "#features/racer/rules/track.ts";
import type { Style } from "#features/racer/rules/tuning.ts";
import { must } from "#kernel/must.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { OPENING_BALANCE } from "#site/wallet/contract.ts";

export const MAPS: RaceMap[] = STARTER_MAPS.map((map) => ({ ...map, track: generateTrack(map) }));
const BEST_PRICE = Math.max(...STARTER_CARS.map(({ price }) => price));
const GIVE_UP_AT = 2000;

/** One race against five house drivers' cars. With `company`, one of those counts as a person, so it pays in full. */
export function race(
  map: RaceMap,
  car: OwnedCar,
  style: Style,
  level: number,
  company: boolean,
  random: Random,
) {
  const rivals = houseDrivers(level, 5, [], random).map((rival, at) => ({
    ...rival,
    isHouse: !company || at > 0,
    racesToday: 0,
  }));
  return must(runRace(map, [{ car, style, isHouse: false, racesToday: 0 }, ...rivals], random)[0]);
}

/** Of the richest maps that are open, the one on which the car is quickest against an all-rounder. */
function favouriteMap(car: OwnedCar, level: number): RaceMap {
  const open = MAPS.filter(({ levelRequired }) => levelRequired <= level).slice(-2);
  const allRounder = { engineLevel: 5, wheelsLevel: 5, turbo: 50, damage: 0 };
  const handicap = (map: RaceMap): number => plainLapMs(car, map) / plainLapMs(allRounder, map);
  return must(open.sort((a, b) => handicap(a) - handicap(b))[0]);
}

function dearestWithin(money: number, level: number): Car | undefined {
  return STARTER_CARS.filter((car) => car.price <= money && car.levelRequired <= level).at(-1);
}

/**
 * A driver who takes no job, repairs after each race, trades up to the dearest car within reach, and buys upgrades
 * while no dearer car is unlocked. Gives the number of races to each milestone.
 */
export function career(seed: number, company: boolean): { level2: number; bestCar: number; wins: number } {
  const random = seededRandom(seed);
  let car = brandNew(must(STARTER_CARS[seed % 3]));
  let money = OPENING_BALANCE - car.price;
  let [respect, races, level2, wins] = [0, 0, 0, 0];

  while (car.price < BEST_PRICE && races < GIVE_UP_AT) {
    const outcome = race(
      favouriteMap(car, levelOf(respect)),
      car,
      "normal",
      levelOf(respect),
      company,
      random,
    );
    races++;
    if (outcome.place === 1) wins++;
    money += outcome.prize;
    respect += outcome.respect;
    car = { ...car, damage: car.damage + outcome.damage };
    const level = levelOf(respect);
    if (level >= 2) level2 ||= races;
    if (repairCost(car) <= money) [money, car] = [money - repairCost(car), { ...car, damage: 0 }];

    const better = dearestWithin(money + salePrice(car), level);
    if (
      better &&
      better.price > car.price &&
      (better.levelRequired > car.levelRequired || better.price === BEST_PRICE)
    ) {
      [money, car] = [money + salePrice(car) - better.price, brandNew(better)];
    }
    const part = PARTS.find((each) => (nextUpgrade(car, each)?.cost ?? Infinity) * 8 < money);
    const work = part && car.levelRequired === level ? upgrade(car, part) : undefined;
    if (work?.ok) [money, car] = [money - work.value.cost, work.value.car];
  }
  return { level2, bestCar: races, wins };
}
