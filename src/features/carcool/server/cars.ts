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
import { builtInModels, knownBrand } from "../rules/catalogue.ts";
import { scoresOf } from "../rules/marks.ts";
import { brandKeyOf, type CarName, carKey, isSpeltAlike, nameKey, sortKeyOf } from "../rules/names.ts";
import { standingOf, type Tally, tallyOf, trimWords } from "../rules/tally.ts";
import { brandModels, type Car, cars, formerNames, mergedCars, type Rating, ratings } from "./collections.ts";
import { refusal } from "./refusals.ts";

const MAX_CAR_PHOTOS = 60;

/** A car as a change of its ratings needs it, stored or not yet. */
export type Tallied = Pick<Car, "id" | "brand" | "model" | "tally" | "isModerated" | "chosen">;

/**
 * Every change writes the cars that it touches, so two changes of one car conflict. When two create the same car at once,
 * the unique index refuses the second, which runs again and finds it.
 */
export function changeRatings<Result>(
  store: Store,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return againIfTaken(() => commitChange(store, "carcool", work));
}

/** Likewise, for a batch that comes before a request's last change. */
export function changeSomeRatings<Result>(
  store: Store,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return againIfTaken(() => store.transaction("carcool", work));
}

function againIfTaken<Result>(run: () => Promise<Result>): Promise<Result> {
  return run().catch((error) => {
    if (!(error instanceof DuplicateKey)) throw error;
    return run();
  });
}

async function heirOf(reader: Reader, id: string): Promise<Car | undefined> {
  const merged = await reader.get(mergedCars, id);
  return merged && reader.get(cars, merged.carId);
}

/** The car with that id, or the one that it was merged into. */
export async function loadCar(reader: Reader, id: string): Promise<Car> {
  const car = (await reader.get(cars, id)) ?? (await heirOf(reader, id));
  if (!car) throw refusal("carcool/no-such-car");
  return car;
}

export async function hasRated(reader: Reader, userId: string, carId: string): Promise<boolean> {
  return (await reader.count(ratings, { userId, carId }, 1)) > 0;
}

export function carNamed(reader: Reader, name: CarName): Promise<Car | undefined> {
  return findOne(reader, cars, { where: { key: carKey(name) } });
}

/** The car that has this name, or once had it. */
export async function findCar(reader: Reader, name: CarName): Promise<Car | undefined> {
  const car = await carNamed(reader, name);
  if (car) return car;
  const former = await reader.get(formerNames, carKey(name));
  return former && reader.get(cars, former.carId);
}

/** The same items, with each former name of a car replaced by its present one. */
export async function underCurrentNames<Named extends CarName>(
  reader: Reader,
  items: readonly Named[],
): Promise<readonly Named[]> {
  const former = await reader.getMany(formerNames, [...new Set(items.map(carKey))]);
  if (former.size === 0) return items;
  const found = await reader.getMany(cars, [...new Set([...former.values()].map(({ carId }) => carId))]);
  return items.map((item) => {
    const { brand, model } = found.get(former.get(carKey(item))?.carId ?? "") ?? item;
    return { ...item, brand, model };
  });
}

async function spellerOf(reader: Reader, brand: string): Promise<(model: string) => CarName> {
  const listed = (await reader.get(brandModels, brandKeyOf(brand)))?.models ?? [];
  const spellings = new Map(
    [...builtInModels(brand), ...listed].reverse().map((model) => [nameKey(model), model]),
  );
  const known = knownBrand(brand) ?? brand;
  return (model) => ({ brand: known, model: spellings.get(nameKey(model)) ?? model });
}

/** Spells the names of new cars, and reads what it needs once for each brand. */
export function createSpeller(reader: Reader): (typed: CarName) => Promise<CarName> {
  const byBrand = new Map<string, (model: string) => CarName>();
  return async ({ brand, model }) => {
    const brandKey = brandKeyOf(brand);
    const spell =
      byBrand.get(brandKey) ??
      (await spellerOf(reader, (await findOne(reader, cars, { where: { brandKey } }))?.brand ?? brand));
    byBrand.set(brandKey, spell);
    return spell(model);
  };
}

/** Call it when a car's name changes, so that an edit which still has the old one is refused. */
export async function outdateRatings(tx: Transaction, carId: string): Promise<void> {
  await tx.update(ratings, { carId }, { increment: { version: 1 } });
}

/** The car as its only rater now spells it. Others' cars, and a moderator's spelling, stay as they are. */
export async function respelt(tx: Transaction, car: Car, typed: CarName): Promise<Tallied> {
  if (car.tally.members > 1 || car.isModerated || isSpeltAlike(typed, car)) return car;
  const name = (await spellerOf(tx, typed.brand))(typed.model);
  if (!isSpeltAlike(name, car)) await outdateRatings(tx, car.id);
  return { ...car, ...name };
}

/** The car that a form names, or a new one that `saveCar` will store. */
export async function chosenCar(
  reader: Reader,
  { carId, brand, model }: Partial<CarName> & { carId?: string },
): Promise<Tallied> {
  if (carId !== undefined) return loadCar(reader, carId);
  const name = { brand: must(brand), model: must(model) };
  const found = await findCar(reader, name);
  if (found) return found;
  const spelt = await createSpeller(reader)(name);
  return { id: newId(), ...spelt, tally: tallyOf([]) };
}

export function keysOf(
  name: CarName,
  trims: Tally["trims"] = [],
): Pick<Car, "key" | "brandKey" | "sortKey" | "words"> {
  const key = carKey(name);
  return {
    key,
    brandKey: brandKeyOf(name.brand),
    sortKey: sortKeyOf(name),
    words: `${key} ${trimWords(trims)}`.trim(),
  };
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

async function datesOf(reader: Reader, newest: Rating): Promise<Pick<Car, "ratedAt" | "importedAt">> {
  if (!newest.isImported) return { ratedAt: newest.createdAt };
  const all = await reader.find(ratings, { where: { carId: newest.carId }, by: "createdAt", sort: "desc" });
  const written = all.find(({ isImported }) => !isImported);
  return written ? { ratedAt: written.createdAt } : { ratedAt: 0, importedAt: newest.createdAt };
}

/** Call it once its ratings are saved. A car goes with its last one. */
export async function saveCar(
  tx: Transaction,
  { id, brand, model, isModerated, chosen }: Tallied,
  tally: Tally,
): Promise<void> {
  const newest = await findOne(tx, ratings, { where: { carId: id }, by: "createdAt", sort: "desc" });
  if (!newest) {
    await tx.delete(mergedCars, { carId: id });
    await tx.delete(formerNames, { carId: id });
    await tx.delete(cars, { id });
    return;
  }
  const where = { carId: id, picturedAt: { gte: 0 } };
  const pictured = await tx.find(ratings, { where, by: "picturedAt", sort: "desc", limit: MAX_CAR_PHOTOS });
  await tx.put(cars, {
    id,
    brand,
    model,
    isModerated,
    chosen,
    ...keysOf({ brand, model }, tally.trims),
    tally,
    imageIds: [...new Set(pictured.flatMap(({ imageIds }) => imageIds))].slice(0, MAX_CAR_PHOTOS),
    ...(await datesOf(tx, newest)),
    ...figuresOf(tally),
  });
}
