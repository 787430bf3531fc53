// How much of a map's prizes a race pays. A small grid hands out first and second prize for nothing, so drivers get only a few of those a day.
import { TUNING } from "./tuning.ts";

export const IN_FULL = 10;
export const HALF = 5;

export interface Field {
  people: number;
  house: number;
}

/** A race between people, with too few house drivers to make the places hard to win. */
export function isFriendly({ people, house }: Field): boolean {
  return people > 1 && house < TUNING.friendlies.houseDriversBelow;
}

/** `earlier` has the driver's rivals in each of today's friendlies that paid in full. */
export function hasHadFriendlies(
  earlier: readonly (readonly string[])[],
  rivals: readonly string[],
): boolean {
  const { perDay, perRival } = TUNING.friendlies;
  const isWellKnown = (rival: string): boolean =>
    earlier.filter((race) => race.includes(rival)).length >= perRival;
  return earlier.length >= perDay || rivals.every(isWellKnown);
}

/** In tenths of the map's prizes and respect. Short of full pay, it is one for each other car, up to half. */
export function tenthsPaid(field: Field, isOutOfFriendlies: boolean): number {
  const isFull = isFriendly(field) ? !isOutOfFriendlies : field.people > 1;
  return isFull ? IN_FULL : Math.min(HALF, field.people + field.house - 1);
}

export function share(amount: number, tenths: number): number {
  return Math.floor((amount * tenths) / IN_FULL);
}

export function fieldOf(isHouse: readonly boolean[]): Field {
  const house = isHouse.filter(Boolean).length;
  return { people: isHouse.length - house, house };
}
