import { isDeepStrictEqual } from "node:util";
import { inspectEach, type Store } from "#platform/public/store.ts";
import { totalOf } from "../rules/marks.ts";
import { tallyOf } from "../rules/tally.ts";
import { figuresOf, keysOf } from "./cars.ts";
import { cars, formerNames, mergedCars, ratings } from "./collections.ts";
import { checkImports } from "./import/history.ts";
import { carLists, comments } from "./talking/collections.ts";

export async function* check(store: Store): AsyncIterable<string> {
  yield* checkImports(store);
  yield* inspectEach(store, cars, async (reader, car) => {
    if (!isDeepStrictEqual(car, { ...car, ...keysOf(car, car.tally.trims) }))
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
  yield* inspectEach(store, formerNames, async (reader, { id, carId }) => {
    if (!(await reader.get(cars, carId))) return `The former name ${id} leads to no car.`;
    return (await reader.count(cars, { key: id }, 1)) > 0 && `The former name ${id} is also a car's name.`;
  });
  yield* inspectEach(store, ratings, async (reader, { id, carId, score, marks }) => {
    if (!(await reader.get(cars, carId))) return `The rating ${id} has no car.`;
    return (
      score !== totalOf(marks) &&
      `The rating ${id} has a score of ${score}, but its marks add up to ${totalOf(marks)}.`
    );
  });
  yield* inspectEach(
    store,
    comments,
    async (reader, { id, ratingId, listId = "" }) =>
      !(await (ratingId ? reader.get(ratings, ratingId) : reader.get(carLists, listId))) &&
      `The comment ${id} has no ${ratingId ? "rating" : "list"}.`,
  );
  yield* inspectEach(
    store,
    carLists,
    async (_reader, { id, entries }) =>
      new Set(entries.map(({ carId }) => carId)).size < entries.length && `The list ${id} holds a car twice.`,
  );
}
