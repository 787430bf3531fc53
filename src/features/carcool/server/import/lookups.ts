// A batch's cars and ratings in a few round trips, since one for each row is slow on a distant database.
import type { Reader } from "#platform/public/store.ts";
import { type Car, cars, type Rating, ratings } from "../collections.ts";

/** For each that is wanted, how many others it is worth reading to save a round trip. */
const SPARE = { cars: 4, ratings: 20 };

/** As both databases order text. */
export function compareKeys(one: string, other: string): number {
  return Buffer.compare(Buffer.from(one), Buffer.from(other));
}

/** By key. It reads stretches of the index, so keys that lie close together are quickest. */
export async function findCars(reader: Reader, keys: readonly string[]): Promise<Map<string, Car>> {
  const found = new Map<string, Car>();
  const limit = SPARE.cars * keys.length;
  let left = keys.toSorted(compareKeys);
  while (left.length > 0) {
    const where = { key: { gte: left[0], lte: left.at(-1) } };
    const stretch = await reader.find(cars, { where, by: "key", limit });
    for (const car of stretch) if (left.includes(car.key)) found.set(car.key, car);
    const end = stretch[limit - 1]?.key;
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
  const most = SPARE.ratings * ofCars.length;
  if ((await reader.count(ratings, { userId }, most)) < most)
    return reader.find(ratings, { where: { userId } });
  const own: Rating[] = [];
  for (const { id } of ofCars)
    own.push(...(await reader.find(ratings, { where: { userId, carId: id }, by: "year" })));
  return own;
}
