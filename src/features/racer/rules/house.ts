import { pick, type Random, shuffled } from "#kernel/random.ts";
import { brandNew, type Car, type OwnedCar, PARTS, upgrade } from "./cars.ts";
import { STARTER_CARS } from "./starter.ts";
import { STYLES, type Style } from "./tuning.ts";

/** Each has a space in it, which no username has. */
const NAMES = [
  "Rusty Nails",
  "Penny Piston",
  "Axel Grease",
  "Dot Matrix",
  "Cam Shaft",
  "Skid Marlowe",
  "Tess Track",
  "Otto Pilot",
  "Polly Position",
  "Max Revs",
  "Gloria Gasket",
  "Miles Ahead",
];
const TOP_LEVEL = Math.max(...STARTER_CARS.map(({ levelRequired }) => levelRequired));
const MOST_WEAR = 20;
const MOST_UPGRADES = 5;

export interface HouseDriver {
  name: string;
  car: OwnedCar;
  style: Style;
}

function tuneUp(car: OwnedCar, tries: number, random: Random): OwnedCar {
  if (tries === 0) return car;
  const work = upgrade(car, pick(PARTS, random));
  return tuneUp(work.ok ? work.value.car : car, tries - 1, random);
}

/** They drive starter cars of that level or now and then the one below, whatever the shop holds, tuned more as the level rises. */
export function houseDrivers(
  level: number,
  count: number,
  taken: readonly string[],
  random: Random,
): HouseDriver[] {
  const top = Math.min(level, TOP_LEVEL);
  const ofLevel = (wanted: number): Car[] =>
    STARTER_CARS.filter(({ levelRequired }) => levelRequired === wanted);
  const cars = [top, top, top, top - 1].flatMap(ofLevel);
  const free = NAMES.filter((name) => !taken.includes(name));
  return shuffled(free, random)
    .slice(0, Math.max(0, count))
    .map((name) => ({
      name,
      car: {
        ...tuneUp(brandNew(pick(cars, random)), random(Math.min(level, MOST_UPGRADES + 1)), random),
        damage: random(MOST_WEAR),
      },
      style: pick(STYLES, random),
    }));
}
