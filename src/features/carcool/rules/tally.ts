import { range, sum } from "#kernel/numbers.ts";
import { type Marks, marksFrom, totalOf } from "./marks.ts";
import { nameKey } from "./names.ts";

export const NO_YEAR = 0;
export const BANDS = 10;
/** A search finds a car by this many of its trims, and by this many characters of each. */
const SEARCHED = { trims: 50, characters: 40 };
/** Every car's standing starts as if this many members had given it this score. */
const PRIOR = { members: 3, score: 50 };

export interface Counted {
  id: string;
  createdAt: number;
  userId: string;
  year: number;
  /** The version of the model, as its author spells it. */
  trim?: string;
  marks: Marks;
}

type TrimCount = [key: string, count: number];

/** What a car's ratings add up to. It holds whole numbers only, so that taking one out again is exact. */
export interface Tally {
  count: number;
  sums: Marks;
  members: number;
  /** The sum of each member's own mean score, in hundredths. */
  memberScores: number;
  /** How many scored 0 to 9, 10 to 19, and so on; the last takes 100 too. */
  spread: number[];
  /** The number of ratings for each model year. */
  years: Record<string, number>;
  /** The key of each trim, in order, with its number of ratings. A key may hold a dot, so it cannot name a field. */
  trims: TrimCount[];
  /** The ids, in order, of the ratings that the rest leaves out. */
  uncounted: string[];
}

/** Among a car's ratings, a member has one for each year and trim. */
export function slotOf({ userId, year, trim = "" }: Pick<Counted, "userId" | "year" | "trim">): string {
  return `${userId}/${year}/${nameKey(trim)}`;
}

/** A member has two ratings in one slot only where twin cars were joined. The newer counts. */
export function countedOf(all: readonly Counted[]): Counted[] {
  const oldestFirst = all.toSorted((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
  return [...new Map(oldestFirst.map((rating) => [slotOf(rating), rating])).values()];
}

function addUpTrims(counts: TrimCount[]): TrimCount[] {
  const totals = new Map<string, number>();
  for (const [key, count] of counts) totals.set(key, (totals.get(key) ?? 0) + count);
  return [...totals].filter(([key, count]) => key && count > 0).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function countTrims(ratings: readonly Pick<Counted, "trim">[]): TrimCount[] {
  return addUpTrims(
    ratings.map(({ trim = "" }) => [[...nameKey(trim)].slice(0, SEARCHED.characters).join(""), 1]),
  );
}

/** What a search looks in: the keys of the trims that are rated most, parted by spaces. */
export function trimWords(trims: readonly TrimCount[]): string {
  return trims
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, SEARCHED.trims)
    .map(([key]) => key)
    .join(" ");
}

export function tallyOf(all: readonly Counted[]): Tally {
  const ratings = countedOf(all);
  const counted = new Set(ratings);
  const scores = new Map<string, number[]>();
  const years: Tally["years"] = {};
  for (const { userId, year, marks } of ratings) {
    scores.set(userId, [...(scores.get(userId) ?? []), totalOf(marks)]);
    years[year] = (years[year] ?? 0) + 1;
  }
  const bands = ratings.map(({ marks }) => Math.min(BANDS - 1, Math.floor(totalOf(marks) / BANDS)));
  return {
    count: ratings.length,
    sums: marksFrom((category) => sum(ratings.map(({ marks }) => marks[category]))),
    members: scores.size,
    memberScores: sum([...scores.values()].map((own) => Math.round((sum(own) * 100) / own.length))),
    spread: range(BANDS).map((band) => bands.filter((each) => each === band).length),
    years,
    trims: countTrims(all),
    uncounted: all.flatMap((rating) => (counted.has(rating) ? [] : rating.id)).sort(),
  };
}

/** The tally once one member's ratings of the car, all of them, have changed from `before` to `after`. */
export function retally(tally: Tally, before: readonly Counted[], after: readonly Counted[]): Tally {
  const [gone, come] = [tallyOf(before), tallyOf(after)];
  const moved = (read: (from: Tally) => number | undefined): number =>
    (read(tally) ?? 0) - (read(gone) ?? 0) + (read(come) ?? 0);
  const years = Object.keys({ ...tally.years, ...come.years }).map((year) => [
    year,
    moved((from) => from.years[year]),
  ]);
  return {
    count: moved(({ count }) => count),
    sums: marksFrom((category) => moved(({ sums }) => sums[category])),
    members: moved(({ members }) => members),
    memberScores: moved(({ memberScores }) => memberScores),
    spread: range(BANDS).map((band) => moved(({ spread }) => spread[band])),
    years: Object.fromEntries(years.filter(([, count]) => count !== 0)),
    trims: addUpTrims([
      ...tally.trims,
      ...come.trims,
      ...gone.trims.map(([key, count]): TrimCount => [key, -count]),
    ]),
    uncounted: [...tally.uncounted.filter((id) => !gone.uncounted.includes(id)), ...come.uncounted].sort(),
  };
}

/** What "top rated" orders by. A score counts for more, the more members stand behind it. */
export function standingOf({ members, memberScores }: Tally): number {
  return (memberScores / 100 + PRIOR.members * PRIOR.score) / (members + PRIOR.members);
}
