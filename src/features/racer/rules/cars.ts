import { ok, type Result, refuse } from "#kernel/result.ts";
import { TUNING } from "./tuning.ts";

export interface Stats {
  engineLevel: number;
  wheelsLevel: number;
  turbo: number;
}

export interface Car extends Stats {
  model: string;
  price: number;
  levelRequired: number;
  urlImage: string;
}

export interface OwnedCar extends Car {
  damage: number;
  /** As it left the shop. */
  stock: Stats;
  spentOnUpgrades: number;
}

export const PARTS = ["engine", "wheels", "turbo"] as const;
export type Part = (typeof PARTS)[number];

export const PART_SCALES = {
  engine: { stat: "engineLevel", step: 1, max: 10 },
  wheels: { stat: "wheelsLevel", step: 1, max: 10 },
  turbo: { stat: "turbo", step: 10, max: 100 },
} as const;

export function brandNew({
  model,
  price,
  levelRequired,
  urlImage,
  engineLevel,
  wheelsLevel,
  turbo,
}: Car): OwnedCar {
  const stock = { engineLevel, wheelsLevel, turbo };
  return { model, price, levelRequired, urlImage, ...stock, stock, damage: 0, spentOnUpgrades: 0 };
}

export function isBroken({ damage }: Pick<OwnedCar, "damage">): boolean {
  return damage >= TUNING.brokenAt;
}

/** Each damage point costs 0.2% of the car's price, rounded up to whole money. */
export function repairCost({ price, damage }: Pick<OwnedCar, "price" | "damage">): number {
  return Math.ceil((price * damage) / 500);
}

export function salePrice(car: OwnedCar): number {
  return Math.max(0, Math.floor((car.price + car.spentOnUpgrades) * TUNING.resale) - repairCost(car));
}

export function upgradeCap({ stock }: OwnedCar, part: Part): number {
  const { stat, step, max } = PART_SCALES[part];
  return Math.min(max, stock[stat] + step * TUNING.upgradePrices.length);
}

export function nextUpgrade(car: OwnedCar, part: Part): { to: number; cost: number } | undefined {
  const { stat, step } = PART_SCALES[part];
  const to = Math.min(car[stat] + step, upgradeCap(car, part));
  const share = TUNING.upgradePrices[(car[stat] - car.stock[stat]) / step];
  return share === undefined || to === car[stat] ? undefined : { to, cost: Math.ceil(car.price * share) };
}

/** Work in the garage: the car afterwards, and the bill. */
export interface Work {
  car: OwnedCar;
  cost: number;
}

export function repair(car: OwnedCar): Result<Work, "racer/no-damage"> {
  return car.damage === 0
    ? refuse("racer/no-damage")
    : ok({ car: { ...car, damage: 0 }, cost: repairCost(car) });
}

/** Naming the level to go `to` keeps a request that is sent twice from buying two steps. */
export function upgrade(
  car: OwnedCar,
  part: Part,
  to?: number,
): Result<Work, "racer/fully-upgraded" | "racer/not-the-next-step"> {
  const next = nextUpgrade(car, part);
  if (!next) return refuse("racer/fully-upgraded");
  if (to !== undefined && to !== next.to) return refuse("racer/not-the-next-step");
  const spentOnUpgrades = car.spentOnUpgrades + next.cost;
  return ok({ car: { ...car, [PART_SCALES[part].stat]: next.to, spentOnUpgrades }, cost: next.cost });
}
