import { sum } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import { POINTS } from "./limits.ts";

export interface SeasonRow {
  userId: string;
  place: number;
  points: number;
  /** For each event: the place won, or null. */
  places: (number | null)[];
}

export function pointsFor(place: number | null): number {
  return POINTS[(place ?? 0) - 1] ?? 0;
}

/** Best first, from each event's leading places by player. Equal points share a place. */
export function seasonTable(events: readonly ReadonlyMap<string, number>[]): SeasonRow[] {
  const rows = [...new Set(events.flatMap((places) => [...places.keys()]))]
    .map((userId) => {
      const places = events.map((each) => each.get(userId) ?? null);
      return { userId, places, points: sum(places.map(pointsFor)) };
    })
    .sort((a, b) => b.points - a.points || (a.userId < b.userId ? -1 : 1));
  const places = sharedPlaces(rows.map(({ points }) => String(points)));
  return rows.map((row, at) => ({ ...row, place: places[at] ?? 0 }));
}
