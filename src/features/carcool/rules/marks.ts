import { msg } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";

export const WEEKEND = ["style", "acceleration", "handling", "funfactor", "coolfactor"] as const;
export const DAILY = ["features", "comfort", "quality", "practicality", "value"] as const;
export const CATEGORIES = [...WEEKEND, ...DAILY] as const;
export type Category = (typeof CATEGORIES)[number];

export const TOP_MARK = 10;
export const MAX_PHOTOS = 6;
export const MAX_TITLE = 120;
export const MAX_DESCRIPTION = 10_000;

export const WORDS: Record<Category, { label: string; line: string }> = {
  style: { label: msg("Style"), line: msg("Do you look back at it after parking?") },
  acceleration: {
    label: msg("Acceleration"),
    line: msg("How hard it pulls, from a standstill and to overtake."),
  },
  handling: { label: msg("Handling"), line: msg("Steering, grip and poise on a winding road.") },
  funfactor: { label: msg("Fun"), line: msg("Would you take the long way home?") },
  coolfactor: { label: msg("Cool"), line: msg("The stir it causes at a meet, and its place in history.") },
  features: { label: msg("Features"), line: msg("Equipment and technology, and how well they work.") },
  comfort: { label: msg("Comfort"), line: msg("Seats, ride and quiet after three hours on the road.") },
  quality: { label: msg("Quality"), line: msg("Materials, build, and whether it starts every morning.") },
  practicality: { label: msg("Practicality"), line: msg("Room for people and luggage, and what it drinks.") },
  value: { label: msg("Value"), line: msg("What you get for what it costs to buy and to keep.") },
};

export type Marks = Record<Category, number>;

export interface Scores {
  weekend: Record<(typeof WEEKEND)[number] | "totalweekend", number>;
  daily: Record<(typeof DAILY)[number] | "totaldaily", number>;
  totalScore: number;
}

export function marksFrom(mark: (category: Category) => number): Marks {
  const [style = 0, acceleration = 0, handling = 0, funfactor = 0, coolfactor = 0] = WEEKEND.map(mark);
  const [features = 0, comfort = 0, quality = 0, practicality = 0, value = 0] = DAILY.map(mark);
  return {
    style,
    acceleration,
    handling,
    funfactor,
    coolfactor,
    features,
    comfort,
    quality,
    practicality,
    value,
  };
}

export function totalOf(marks: Marks, categories: readonly Category[] = CATEGORIES): number {
  return sum(categories.map((category) => marks[category]));
}

/** One rating's scores or, from the sums of `count` ratings, their averages. Each is rounded once, from exact sums. */
export function scoresOf(sums: Marks, count = 1): Scores {
  const mean = (total: number): number => Math.round((total * 10) / count) / 10;
  const { features, comfort, quality, practicality, value, ...weekend } = marksFrom((category) =>
    mean(sums[category]),
  );
  return {
    weekend: { ...weekend, totalweekend: mean(totalOf(sums, WEEKEND)) },
    daily: { features, comfort, quality, practicality, value, totaldaily: mean(totalOf(sums, DAILY)) },
    totalScore: mean(totalOf(sums)),
  };
}

export function marksIn({ weekend, daily }: Pick<Scores, "weekend" | "daily">): Marks {
  const all = { ...weekend, ...daily };
  return marksFrom((category) => all[category]);
}
