// A batch's cars and ratings in a few round trips, since one for each row is slow on a distant database.
import type { Reader } from "#platform/public/store.ts";
import { type Car, cars, type Rating, ratings } from "../collections.ts";

const CARS_IN_A_READ = 200;
const MOST_RATINGS_IN_A_READ = 1000;

/** As both databases order text. */
export function compareKeys(one: string, other: string): number {
  return Buffer.compare(Buffer.from(one), Buffer.from(other));
}

/** By key. It reads stretches of the index, so keys that lie close together are quickest. */
export async function findCars(reader: Reader, keys: readonly string[]): Promise<Map<string, Car>> {
  const found = new Map<string, Car>();
  let left = keys.toSorted(compareKeys);
  while (left.length > 0) {
    const where = { key: { gte: left[0], lte: left.at(-1) } };
    const stretch = await reader.find(cars, { where, by: "key", limit: CARS_IN_A_READ });
    for (const car of stretch) if (left.includes(car.key)) found.set(car.key, car);
    const end = stretch[CARS_IN_A_READ - 1]?.key;
    left = end === undefined ? [] : left.filter((key) => compareKeys(key, end) > 0);
  }
  return found;
}

/** The member's ratings of these cars, and perhaps of others. */
export async function findOwnRatings(
  reader: Reader,
  userId: string,
  ofCars: readonly Car[],
): Promise<Rating[]> {
  if (ofCars.length === 0) return [];
  if ((await reader.count(ratings, { userId }, MOST_RATINGS_IN_A_READ)) < MOST_RATINGS_IN_A_READ)
    return reader.find(ratings, { where: { userId } });
  const own: Rating[] = [];
  for (const { id } of ofCars)
    own.push(...(await reader.find(ratings, { where: { userId, carId: id }, by: "year" })));
  return own;
}
