import type { Reader } from "#platform/public/store.ts";
import type { Insights } from "../../looking-contract.ts";
import { totalOf } from "../../rules/marks.ts";
import { distance, meanOf, splitsOf, trimsOf } from "../../rules/opinions.ts";
import { toTenths } from "../../rules/table.ts";
import { loadCar } from "../cars.ts";
import { type Car, cars, ratings } from "../collections.ts";
import { toCarView } from "../views.ts";

const LOOK = { ratings: 300, neighbours: 100, similar: 4, farthest: 3 };

/** Cars with like marks have like totals, so the indexes of the totals spare reading every car. */
async function neighboursOf(reader: Reader, car: Car): Promise<Car[]> {
  const found = new Map<string, Car>();
  for (const by of ["weekend", "daily"] as const) {
    for (const [bound, sort] of [
      ["gte", "asc"],
      ["lt", "desc"],
    ] as const) {
      const where = { [by]: { [bound]: car[by] } };
      for (const each of await reader.find(cars, { where, by, sort, limit: LOOK.neighbours }))
        found.set(each.id, each);
    }
  }
  found.delete(car.id);
  return [...found.values()];
}

export async function readInsights(reader: Reader, id: string): Promise<Insights> {
  const car = await loadCar(reader, id);
  const newest = await reader.find(ratings, {
    where: { carId: car.id },
    by: "createdAt",
    sort: "desc",
    limit: LOOK.ratings,
  });
  const counted = newest.filter((rating) => !car.tally.uncounted.includes(rating.id));
  const own = meanOf(car.tally);
  return {
    ratingCount: counted.length,
    splits: splitsOf(counted.map(({ marks }) => marks)).map((split) => ({
      ...split,
      deviation: toTenths(split.deviation),
    })),
    trims: trimsOf(counted).map(({ trim, marks, count }) => ({
      trim: trim ?? null,
      ratingCount: count,
      totalScore: toTenths(totalOf(marks)),
    })),
    similar: (await neighboursOf(reader, car))
      .map((other) => ({ other, apart: distance(own, meanOf(other.tally)) }))
      .filter(({ apart }) => apart <= LOOK.farthest)
      .sort((a, b) => a.apart - b.apart || a.other.sortKey.localeCompare(b.other.sortKey))
      .slice(0, LOOK.similar)
      .map(({ other, apart }) => ({ car: toCarView(other), distance: toTenths(apart) })),
  };
}
