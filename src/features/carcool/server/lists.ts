import type { List, ListQuery } from "#platform/public/contract.ts";
import { mapList, readList } from "#platform/public/http.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import type { CarDetails, CarsQuery, CarView, RatingsQuery, RatingWithCar } from "../contract.ts";
import { knownBrand } from "../rules/catalogue.ts";
import { scoresOf } from "../rules/marks.ts";
import { brandKeyOf, searchWords } from "../rules/names.ts";
import { tallyOf } from "../rules/tally.ts";
import { hasRated, loadCar } from "./cars.ts";
import { type Car, cars, type Rating, ratings } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { toCarView, toRatingViews, withCars } from "./views.ts";

const HIGHLIGHTS = 8;
const CAR_ORDERS = {
  name: "sortKey",
  score: "score",
  weekend: "weekend",
  daily: "daily",
  count: "count",
  date: "ratedAt",
  top: "standing",
} as const;
const RATING_ORDERS = { date: "createdAt", score: "score", year: "year" } as const;

/** A whole brand means that brand alone, so that AC brings no Acura. */
async function brandsBeginning(reader: Reader, typed: string): Promise<Where<Car>> {
  const brandKey = brandKeyOf(typed);
  const isWhole = knownBrand(typed) !== undefined || (await reader.count(cars, { brandKey }, 1)) > 0;
  return { brandKey: isWhole ? brandKey : { gte: brandKey, lt: `${brandKey}\u{10ffff}` } };
}

export async function listCars(
  reader: Reader,
  { q = "", brand, brandStart, minScore, ...query }: CarsQuery,
): Promise<List<CarView>> {
  const words = searchWords(q);
  const where: Where<Car> = {
    ...(words.length > 0 && { words: { contains: words } }),
    ...(brandStart !== undefined && (await brandsBeginning(reader, brandStart))),
    ...(brand !== undefined && { brandKey: brandKeyOf(brand) }),
    ...(minScore !== undefined && { score: { gte: minScore } }),
  };
  return mapList(await readList(reader, cars, where, { ...query, by: CAR_ORDERS[query.by] }), toCarView);
}

export async function readHighlights(reader: Reader): Promise<Record<"latest" | "topRated", CarView[]>> {
  const first = async (by: "ratedAt" | "standing", where?: Where<Car>): Promise<CarView[]> =>
    (await reader.find(cars, { where, by, sort: "desc", limit: HIGHLIGHTS })).map(toCarView);
  return { latest: await first("ratedAt", { ratedAt: { gt: 0 } }), topRated: await first("standing") };
}

async function figuresOfYear(reader: Reader, carId: string, year: number): Promise<CarDetails["ofYear"]> {
  const { count, sums, spread } = tallyOf(await reader.find(ratings, { where: { carId, year } }));
  return count > 0
    ? { year: year || null, ratingCount: count, average: scoresOf(sums, count), spread }
    : null;
}

export async function readCar(
  reader: Reader,
  userId: string,
  id: string,
  { year, ...query }: RatingsQuery,
): Promise<CarDetails> {
  const car = await loadCar(reader, id);
  const where = { carId: car.id, ...(year !== undefined && { year }) };
  const list = await readList(reader, ratings, where, { ...query, by: RATING_ORDERS[query.by] });
  return {
    ...toCarView(car),
    hasRated: await hasRated(reader, userId, car.id),
    spread: car.tally.spread,
    ofYear: year === undefined ? null : await figuresOfYear(reader, car.id, year),
    years: Object.entries(car.tally.years)
      .map(([each, count]) => ({ year: Number(each) || null, count }))
      .reverse(),
    ratings: { ...list, items: await toRatingViews(reader, list.items, [car]) },
  };
}

export async function showRating(reader: Reader, rating: Rating): Promise<RatingWithCar> {
  const [view] = await withCars(reader, [rating]);
  if (!view) throw refusal("carcool/no-such-rating");
  return view;
}

export async function listOwnRatings(
  reader: Reader,
  userId: string,
  query: ListQuery<"date">,
): Promise<List<RatingWithCar>> {
  const list = await readList(reader, ratings, { userId }, { ...query, by: "createdAt" });
  return { ...list, items: await withCars(reader, list.items) };
}
