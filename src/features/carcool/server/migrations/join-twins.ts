// Gives every car its key under the second rule for names, and joins the cars that then share one.
// The rules and shapes here are copies on purpose: it must do the same whatever later releases make of them.
import { collection, findOne, type Migration, type Transaction, totalled } from "#platform/public/store.ts";

/** Each car takes two round trips, and a batch must end in time on a distant database. */
const BATCH = 20;
const MOST_PHOTOS = 60;
const WEEKEND = ["style", "acceleration", "handling", "funfactor", "coolfactor"];
const DAILY = ["features", "comfort", "quality", "practicality", "value"];
const CATEGORIES = [...WEEKEND, ...DAILY];
const FULL_BRANDS = new Map([
  ["vw", "Volkswagen"],
  ["chevy", "Chevrolet"],
  ["mercedes", "Mercedes-Benz"],
]);

interface Rating {
  id: string;
  userId: string;
  carId: string;
  year: number;
  marks: Record<string, number>;
  score: number;
  imageIds: string[];
  createdAt: number;
}

interface Car {
  id: string;
  brand: string;
  model: string;
  key?: string;
  brandKey: string;
  /** Only once it is converted. */
  sortKey?: string;
  tally: object;
  imageIds: string[];
  ratedAt: number;
  count: number;
  score: number;
  weekend: number;
  daily: number;
  standing: number;
}

const ratings = collection<Rating>("ratings", { fields: ["carId", "createdAt"] });
const cars = totalled(collection<Car>("ratedCars", { fields: ["key"], unique: true }));
const mergedCars = collection<{ id: string; carId: string }>("mergedCars", { fields: ["carId"] });

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase()
    .toLowerCase();
}

function nameKey(name: string): string {
  return fold(name)
    .replace(/[\s\p{Cf}'‘’ʼ`′]+/gu, "")
    .replace(/[\p{Pd}−]+/gu, "-")
    .replace(/(?<!\d)[.-]|[.-](?!\d)/g, "");
}

function orderKey(name: string): string {
  return nameKey(
    fold(name).replace(/0*(\d+)/g, (_, digits: string) => String(digits.length).padStart(3, "0") + digits),
  );
}

export function keyOf(brand: string, model: string): string {
  return `${nameKey(FULL_BRANDS.get(nameKey(brand)) ?? brand)} ${nameKey(model)}`;
}

function withKeys(car: Car): Car & { key: string } {
  const brand = FULL_BRANDS.get(nameKey(car.brand)) ?? car.brand;
  return {
    ...car,
    brand,
    key: keyOf(brand, car.model),
    brandKey: nameKey(brand),
    sortKey: `${orderKey(brand)} ${orderKey(car.model)}`,
    tally: { ...car.tally, uncounted: [] },
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function scoresBy(counted: Rating[], groupOf: (rating: Rating) => string | number): Map<unknown, number[]> {
  const groups = new Map<unknown, number[]>();
  for (const rating of counted) {
    const scores = groups.get(groupOf(rating)) ?? [];
    scores.push(rating.score);
    groups.set(groupOf(rating), scores);
  }
  return groups;
}

/** The car with all that follows from its ratings, which come oldest first. */
function recounted(car: Car, all: Rating[]): Car {
  const newest = new Map(all.map((rating) => [`${rating.userId}/${rating.year}`, rating]));
  const counted = new Set(newest.values());
  const list = [...counted];
  const sumOf = (category: string): number => sum(list.map(({ marks }) => marks[category] ?? 0));
  const mean = (categories: string[]): number =>
    Math.round((sum(categories.map(sumOf)) * 10) / list.length) / 10;
  const members = [...scoresBy(list, ({ userId }) => userId).values()];
  const memberScores = sum(members.map((own) => Math.round((sum(own) * 100) / own.length)));
  const bands = scoresBy(list, ({ score }) => Math.min(9, Math.floor(score / 10)));
  const years = [...scoresBy(list, ({ year }) => year)];
  return {
    ...car,
    tally: {
      count: list.length,
      sums: Object.fromEntries(CATEGORIES.map((category) => [category, sumOf(category)])),
      members: members.length,
      memberScores,
      spread: Array.from({ length: 10 }, (_, band) => bands.get(band)?.length ?? 0),
      years: Object.fromEntries(years.map(([year, scores]) => [year, scores.length])),
      uncounted: all.flatMap((rating) => (counted.has(rating) ? [] : rating.id)).sort(),
    },
    imageIds: [...new Set(all.toReversed().flatMap(({ imageIds }) => imageIds))].slice(0, MOST_PHOTOS),
    ratedAt: all.at(-1)?.createdAt ?? car.ratedAt,
    count: list.length,
    score: mean(CATEGORIES),
    weekend: mean(WEEKEND),
    daily: mean(DAILY),
    standing: (memberScores / 100 + 150) / (members.length + 3),
  };
}

/** The one with more ratings, or else the one that was rated earlier, keeps its id and its spelling. */
async function join(tx: Transaction, one: Car, other: Car): Promise<void> {
  const isOneKept = (one.count - other.count || other.ratedAt - one.ratedAt) > 0;
  const [kept, gone] = isOneKept ? [one, other] : [other, one];
  await tx.update(ratings, { carId: gone.id }, { set: { carId: kept.id } });
  await tx.update(mergedCars, { carId: gone.id }, { set: { carId: kept.id } });
  await tx.put(mergedCars, { id: gone.id, carId: kept.id });
  await tx.delete(cars, { id: gone.id });
  await tx.put(cars, recounted(kept, await tx.find(ratings, { where: { carId: kept.id }, by: "createdAt" })));
}

export const joinTwins: Migration = {
  needs: [ratings, cars, mergedCars],
  async step(tx, place = "") {
    const batch = await tx.find(cars, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const car of batch.map(withKeys)) {
      const holder = await findOne(tx, cars, { where: { key: car.key } });
      if (holder?.sortKey !== undefined) {
        await join(tx, car, holder);
        // A join is work enough for one batch.
        return car.id;
      }
      // It holds the key by the first rule, which may not be its key by the second. Its own turn is still to come.
      if (holder && holder.id !== car.id) await tx.put(cars, { ...holder, key: undefined });
      await tx.put(cars, car);
    }
    return batch.at(-1)?.id;
  },
};
