import { must } from "#kernel/must.ts";
import { commitChange } from "#platform/public/server.ts";
import {
  DuplicateKey,
  findOne,
  newId,
  type Reader,
  type Store,
  type Transaction,
} from "#platform/public/store.ts";
import { BRANDS, builtInModels } from "../rules/catalogue.ts";
import { scoresOf } from "../rules/marks.ts";
import { type CarName, carKey, nameKey, spellingIn } from "../rules/names.ts";
import { standingOf, type Tally, tallyOf } from "../rules/tally.ts";
import { brandModels, type Car, cars, ratings } from "./collections.ts";
import { refusal } from "./refusals.ts";

const MAX_CAR_PHOTOS = 60;

/** A car as a change of its ratings needs it, stored or not yet. */
export type Tallied = Pick<Car, "id" | "brand" | "model" | "tally">;

/**
 * Every change writes the cars that it touches, so two changes of one car conflict. When two create the same car at once,
 * the unique index refuses the second, which runs again and finds it.
 */
export function changeRatings<Result>(
  store: Store,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return commitChange(store, "carcool", work).catch((error) => {
    if (!(error instanceof DuplicateKey)) throw error;
    return commitChange(store, "carcool", work);
  });
}

export async function loadCar(reader: Reader, id: string): Promise<Car> {
  const car = await reader.get(cars, id);
  if (!car) throw refusal("carcool/no-such-car");
  return car;
}

export function findCar(reader: Reader, name: CarName): Promise<Car | undefined> {
  return findOne(reader, cars, { where: { key: carKey(name) } });
}

async function spell(reader: Reader, { brand, model }: CarName): Promise<CarName> {
  const brandKey = nameKey(brand);
  const sibling = await findOne(reader, cars, { where: { brandKey } });
  const models = [...builtInModels(brand), ...((await reader.get(brandModels, brandKey))?.models ?? [])];
  return {
    brand: spellingIn(BRANDS, brand) ?? sibling?.brand ?? brand,
    model: spellingIn(models, model) ?? model,
  };
}

/** The car that a form names, or a new one that `saveCar` will store. */
export async function chosenCar(
  reader: Reader,
  { carId, brand, model }: Partial<CarName> & { carId?: string },
): Promise<Tallied> {
  if (carId !== undefined) return loadCar(reader, carId);
  const name = { brand: must(brand), model: must(model) };
  return (
    (await findCar(reader, name)) ?? {
      id: newId(),
      ...(await spell(reader, name)),
      tally: tallyOf([]),
    }
  );
}

export function figuresOf(tally: Tally): Pick<Car, "count" | "score" | "weekend" | "daily" | "standing"> {
  const { weekend, daily, totalScore } = scoresOf(tally.sums, tally.count);
  return {
    count: tally.count,
    score: totalScore,
    weekend: weekend.totalweekend,
    daily: daily.totaldaily,
    standing: standingOf(tally),
  };
}

/** Call it once its ratings are saved. A car goes with its last one. */
export async function saveCar(tx: Transaction, { id, brand, model }: Tallied, tally: Tally): Promise<void> {
  const newest = await findOne(tx, ratings, { where: { carId: id }, by: "createdAt", sort: "desc" });
  if (!newest) return void (await tx.delete(cars, { id }));
  const where = { carId: id, picturedAt: { gte: 0 } };
  const pictured = await tx.find(ratings, { where, by: "picturedAt", sort: "desc", limit: MAX_CAR_PHOTOS });
  await tx.put(cars, {
    id,
    brand,
    model,
    key: carKey({ brand, model }),
    brandKey: nameKey(brand),
    tally,
    imageIds: [...new Set(pictured.flatMap(({ imageIds }) => imageIds))].slice(0, MAX_CAR_PHOTOS),
    ratedAt: newest.createdAt,
    ...figuresOf(tally),
  });
}
