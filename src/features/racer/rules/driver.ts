import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Car, isBroken, type OwnedCar } from "./cars.ts";
import type { RaceMap } from "./maps.ts";

/** What the rules need to know of a driver at this moment. */
export interface Standing {
  respect: number;
  isAtWork: boolean;
  /** The model that they have entered in a race that is not over. */
  waitingWith?: string;
}

export function respectFor(level: number): number {
  return 50 * level * (level - 1);
}

export function levelOf(respect: number): number {
  let level = 1;
  while (respect >= respectFor(level + 1)) level++;
  return level;
}

export function checkPurchase(
  { respect }: Standing,
  car: Car,
  isOwned: boolean,
): Result<void, "racer/already-owned" | "racer/car-locked"> {
  if (isOwned) return refuse("racer/already-owned");
  return levelOf(respect) < car.levelRequired ? refuse("racer/car-locked") : ok();
}

export function checkFree({
  isAtWork,
  waitingWith,
}: Standing): Result<void, "racer/at-work" | "racer/already-waiting"> {
  if (isAtWork) return refuse("racer/at-work");
  return waitingWith === undefined ? ok() : refuse("racer/already-waiting");
}

type EntryRefusal = "racer/at-work" | "racer/already-waiting" | "racer/map-locked" | "racer/car-broken";

export function checkEntry(driver: Standing, car: OwnedCar, map: RaceMap): Result<void, EntryRefusal> {
  const free = checkFree(driver);
  if (!free.ok) return free;
  if (levelOf(driver.respect) < map.levelRequired) return refuse("racer/map-locked");
  return isBroken(car) ? refuse("racer/car-broken") : ok();
}

export function checkSale({ waitingWith }: Standing, car: OwnedCar): Result<void, "racer/car-entered"> {
  return waitingWith === car.model ? refuse("racer/car-entered") : ok();
}
