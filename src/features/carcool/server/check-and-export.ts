import { isDeepStrictEqual } from "node:util";
import { everyItem } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inspectEach, type Store } from "#platform/public/store.ts";
import { totalOf } from "../rules/marks.ts";
import { tallyOf } from "../rules/tally.ts";
import { figuresOf, keysOf } from "./cars.ts";
import { cars, mergedCars, ratings } from "./collections.ts";
import { checkImports, listImports } from "./import/history.ts";
import { listOwnRatings } from "./lists.ts";

export async function* check(store: Store): AsyncIterable<string> {
  yield* checkImports(store);
  yield* inspectEach(store, cars, async (reader, car) => {
    if (!isDeepStrictEqual(car, { ...car, ...keysOf(car) }))
      return `The car ${car.id} is not filed under its name.`;
    const tally = tallyOf(await reader.find(ratings, { where: { carId: car.id } }));
    const isRight = isDeepStrictEqual(car, { ...car, tally, ...figuresOf(tally) });
    return !isRight && `The averages of the car ${car.id} are not those of its ${tally.count} ratings.`;
  });
  yield* inspectEach(
    store,
    mergedCars,
    async (reader, { id, carId }) =>
      !(await reader.get(cars, carId)) && `The merged car ${id} leads to no car.`,
  );
  yield* inspectEach(store, ratings, async (reader, { id, carId, score, marks }) => {
    if (!(await reader.get(cars, carId))) return `The rating ${id} has no car.`;
    return (
      score !== totalOf(marks) &&
      `The rating ${id} has a score of ${score}, but its marks add up to ${totalOf(marks)}.`
    );
  });
}

export function exportAccount({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  return {
    ratings: everyItem((query) => listOwnRatings(store, userId, query)),
    ratingImports: everyItem((query) => listImports(store, userId, query)),
  };
}
