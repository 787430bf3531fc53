import { setImmediate } from "node:timers/promises";
import type { Reader } from "#platform/public/store.ts";
import type { Taste } from "../../looking-contract.ts";
import { CATEGORIES, totalOf } from "../../rules/marks.ts";
import { againstTheRest, averageOf, type Verdicts } from "../../rules/opinions.ts";
import { toTenths } from "../../rules/table.ts";
import { type Car, cars, type Rating, ratings } from "../collections.ts";
import { toCarView } from "../views.ts";

const TASTE = { ratings: 1000, atOnce: 200, shown: 3, leastGap: 1 };

type Compared = Verdicts & { car: Car };

/** The member's newest ratings, by car. */
async function readRated(reader: Reader, userId: string): Promise<Map<string, { car: Car; own: Rating[] }>> {
  const rated = new Map<string, { car: Car; own: Rating[] }>();
  for (let skip = 0; skip < TASTE.ratings; skip += TASTE.atOnce) {
    const some = await reader.find(ratings, {
      where: { userId },
      by: "createdAt",
      sort: "desc",
      skip,
      limit: TASTE.atOnce,
    });
    const found = await reader.getMany(
      cars,
      some.map(({ carId }) => carId),
    );
    for (const rating of some) {
      const car = found.get(rating.carId);
      if (car && !car.tally.uncounted.includes(rating.id))
        rated.set(car.id, { car, own: [...(rated.get(car.id)?.own ?? []), rating] });
    }
    if (some.length < TASTE.atOnce) break;
    await setImmediate();
  }
  return rated;
}

function farthest(compared: Compared[], sign: 1 | -1): Taste["higher"] {
  return compared
    .filter(({ gap }) => sign * gap >= TASTE.leastGap)
    .sort((a, b) => sign * (b.gap - a.gap))
    .slice(0, TASTE.shown)
    .map(({ car, own, club }) => ({
      car: toCarView(car),
      own: toTenths(totalOf(own)),
      club: toTenths(totalOf(club)),
    }));
}

export async function readTaste(reader: Reader, userId: string): Promise<Taste> {
  const rated = await readRated(reader, userId);
  const compared = [...rated.values()].flatMap(({ car, own }) => {
    const verdicts = againstTheRest(
      car.tally,
      own.map(({ marks }) => marks),
    );
    return verdicts ? { ...verdicts, car } : [];
  });
  const counts = { rated: rated.size, shared: compared.length };
  if (compared.length === 0) return { ...counts, categories: [], gap: 0, higher: [], lower: [] };
  const [own, club] = [
    averageOf(compared.map(({ own }) => own)),
    averageOf(compared.map(({ club }) => club)),
  ];
  return {
    ...counts,
    categories: CATEGORIES.map((category) => ({
      category,
      own: toTenths(own[category]),
      club: toTenths(club[category]),
    })),
    gap: toTenths(totalOf(own) - totalOf(club)),
    higher: farthest(compared, 1),
    lower: farthest(compared, -1),
  };
}
