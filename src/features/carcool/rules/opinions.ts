// How marks differ: between a car's raters, between cars, and between a member and the rest.
import { range, sum } from "#kernel/numbers.ts";
import { CATEGORIES, type Category, type Marks, marksFrom, TOP_MARK, totalOf } from "./marks.ts";
import { nameKey } from "./names.ts";
import type { Counted, Tally } from "./tally.ts";

type Sums = Pick<Tally, "sums" | "count">;

export interface Split {
  category: Category;
  /** How many gave 0, 1, and so on. */
  votes: number[];
  /** The standard deviation. */
  deviation: number;
}

export function meanOf({ sums, count }: Sums): Marks {
  return marksFrom((category) => sums[category] / count);
}

export function averageOf(all: readonly Marks[]): Marks {
  return marksFrom((category) => sum(all.map((marks) => marks[category])) / all.length);
}

/** The most disputed category first. One rating disputes nothing. */
export function splitsOf(all: readonly Marks[]): Split[] {
  if (all.length < 2) return [];
  const mean = averageOf(all);
  return CATEGORIES.map((category) => {
    const given = all.map((marks) => marks[category]);
    return {
      category,
      votes: range(TOP_MARK + 1).map((mark) => given.filter((each) => each === mark).length),
      deviation: Math.sqrt(sum(given.map((mark) => (mark - mean[category]) ** 2)) / given.length),
    };
  }).sort((a, b) => b.deviation - a.deviation);
}

/** Raters of different trims may only seem to disagree. The best comes first. */
export function trimsOf(all: readonly Counted[]): { trim?: string; marks: Marks; count: number }[] {
  const groups = new Map<string, Counted[]>();
  for (const rating of all) {
    const key = nameKey(rating.trim ?? "");
    groups.set(key, [...(groups.get(key) ?? []), rating]);
  }
  if (groups.size < 2) return [];
  return [...groups.values()]
    .map((group) => ({
      trim: group[0]?.trim,
      marks: averageOf(group.map(({ marks }) => marks)),
      count: group.length,
    }))
    .sort((a, b) => totalOf(b.marks) - totalOf(a.marks));
}

/** The root of the mean squared difference of the ten marks. */
export function distance(one: Marks, other: Marks): number {
  return Math.sqrt(
    sum(CATEGORIES.map((category) => (one[category] - other[category]) ** 2)) / CATEGORIES.length,
  );
}

export interface Verdicts {
  own: Marks;
  club: Marks;
  /** How much higher the member's total is. */
  gap: number;
}

/** A member's ratings of a car against everyone else's, if there are any. */
export function againstTheRest(car: Sums, own: readonly Marks[]): Verdicts | undefined {
  const count = car.count - own.length;
  if (count <= 0 || own.length === 0) return undefined;
  const sums = marksFrom((category) => car.sums[category] - sum(own.map((marks) => marks[category])));
  const [mine, club] = [averageOf(own), meanOf({ sums, count })];
  return { own: mine, club, gap: totalOf(mine) - totalOf(club) };
}
