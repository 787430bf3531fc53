// One table from several games, whose results have nothing in common but their order.
import { sharedPlaces } from "#kernel/places.ts";

export const POINTS = { first: 100, last: 50 };

export interface DailyResult {
  userId: string;
  /** Equal for results that share a place. */
  key: string;
  value: number;
}

export interface Total {
  userId: string;
  place: number;
  points: number;
}

export interface DayTable {
  /** For each game, by the player. */
  games: Map<string, { value: number; place: number; points: number }>[];
  /** Best first. */
  totals: Total[];
}

/** The places in between are evenly spaced. */
export function pointsFor(place: number, players: number): number {
  const behind = players > 1 ? (place - 1) / (players - 1) : 0;
  return Math.round(POINTS.first - behind * (POINTS.first - POINTS.last));
}

/** Each game's results have the best first. */
export function combine(results: readonly (readonly DailyResult[])[]): DayTable {
  const sums = new Map<string, number>();
  const games = results.map((rows) => {
    const places = sharedPlaces(rows.map(({ key }) => key));
    return new Map(
      rows.map(({ userId, value }, at) => {
        const place = places[at] ?? rows.length;
        const points = pointsFor(place, rows.length);
        sums.set(userId, (sums.get(userId) ?? 0) + points);
        return [userId, { value, place, points }];
      }),
    );
  });
  const ordered = [...sums].sort(([, a], [, b]) => b - a);
  const places = sharedPlaces(ordered.map(([, points]) => String(points)));
  return {
    games,
    totals: ordered.map(([userId, points], at) => ({ userId, points, place: places[at] ?? 0 })),
  };
}
