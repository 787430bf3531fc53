import { msg } from "#kernel/messages.ts";
import type { Car } from "./cars.ts";
import type { MapDesign, Scenery } from "./maps.ts";

type CarRow = [
  model: string,
  level: number,
  price: number,
  engine: number,
  wheels: number,
  turbo: number,
  look: string,
];

/** At each level one car is for the straights and one for the corners. */
const CARS: CarRow[] = [
  ["Pipit 600", 1, 1200, 1, 3, 10, "bubble/yellow/roundel"],
  ["Mule Hauler", 1, 1400, 3, 1, 10, "pickup/green/skirt"],
  ["Tansy GL", 1, 1800, 2, 2, 30, "hatch/sky/stripe"],
  ["Wren Sprint", 2, 3000, 2, 4, 20, "hatch/red/checks"],
  ["Burrow Six", 2, 3200, 4, 2, 20, "sedan/slate/stripe"],
  ["Linnet Spider", 3, 5200, 2, 5, 30, "roadster/teal/roundel"],
  ["Bison 350", 3, 5600, 5, 2, 30, "muscle/orange/stripe"],
  ["Marten Rallye", 4, 8500, 3, 5, 50, "hatch/white/flash"],
  ["Ironside RT", 4, 9000, 6, 3, 30, "pickup/red/flash"],
  ["Éclair Coupé", 5, 14_000, 4, 7, 40, "coupe/pink/stripe"],
  ["Gale Touring", 5, 15_000, 6, 4, 60, "sedan/blue/checks"],
  ["Vesper R/S", 6, 22_000, 5, 7, 60, "roadster/violet/flash"],
  ["Brimstone 8", 6, 23_000, 8, 4, 50, "muscle/slate/flash"],
  ["Kite Junior", 7, 33_000, 5, 9, 60, "formula/lime/stripe"],
  ["Halcyon GT", 7, 35_000, 8, 5, 70, "coupe/green/roundel"],
  ["Sirocco Blade", 8, 50_000, 6, 9, 80, "wedge/yellow/skirt"],
  ["Nightjar 24", 9, 72_000, 9, 6, 90, "prototype/sky/roundel"],
  ["Basilisk XR", 9, 76_000, 7, 9, 80, "wedge/violet/checks"],
  ["Peregrine One", 10, 110_000, 7, 10, 100, "formula/red/flash"],
  ["Aurora Meridian", 10, 120_000, 10, 7, 100, "prototype/orange/stripe"],
];

export const STARTER_CARS: Car[] = CARS.map(
  ([model, levelRequired, price, engineLevel, wheelsLevel, turbo, look]) => ({
    model,
    levelRequired,
    price,
    engineLevel,
    wheelsLevel,
    turbo,
    urlImage: `/api/drawn-cars/${look}`,
  }),
);

type MapRow = [
  name: string,
  level: number,
  scenery: Scenery,
  twistiness: number,
  laps: number,
  damage: number,
  firstPrize: number,
];

const MAPS: MapRow[] = [
  ["Old Airfield", 1, "meadow", 10, 3, 6, 600],
  ["Orchard Lanes", 1, "meadow", 75, 2, 7, 640],
  ["Salt Flats", 3, "desert", 5, 3, 6, 1250],
  ["Smugglers' Cove", 3, "coast", 80, 3, 7, 1350],
  ["Harbour Lights", 5, "night", 35, 3, 6, 2600],
  ["Frostbite Pass", 5, "snow", 95, 3, 7, 2800],
  ["Lighthouse Run", 7, "coast", 20, 4, 5, 4600],
  ["Rattlesnake Canyon", 7, "desert", 85, 3, 6, 4900],
  ["Polar Speedway", 9, "snow", 15, 4, 5, 8000],
  ["Midnight Grand Prix", 9, "night", 90, 3, 5, 8400],
];

const PLACE_SHARES = [1, 0.7, 0.5, 0.35, 0.25];

/** Even a poor start reaches level 2 soon. After that it is the prizes that grow. */
const RESPECT = { rookie: [32, 28, 24, 22, 20], later: [22, 16, 12, 8, 6] };

export const STARTER_MAPS: MapDesign[] = MAPS.map(
  ([name, levelRequired, scenery, twistiness, laps, damageToTake, prize]) => ({
    name,
    levelRequired,
    scenery,
    twistiness,
    laps,
    damageToTake,
    prizes: PLACE_SHARES.map((share) => Math.round((prize * share) / 10) * 10),
    respectGiven: levelRequired === 1 ? RESPECT.rookie : RESPECT.later,
  }),
);

/** The short jobs pay best by the hour, the long ones while nobody is there. */
export const JOBS = [
  { id: "wash", name: msg("Wash the safety car"), money: 90, busyHours: 2 / 60 },
  { id: "tyres", name: msg("Stack the tyre wall"), money: 350, busyHours: 0.25 },
  { id: "parts", name: msg("Deliver spare parts"), money: 800, busyHours: 1 },
  { id: "marshal", name: msg("Marshal a club meeting"), money: 2000, busyHours: 4 },
  { id: "night", name: msg("Night shift in the workshop"), money: 3200, busyHours: 8 },
];
