import { seriesTable } from "../../contests/rules/series.ts";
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
  const placesOf = (userId: string): (number | null)[] => events.map((each) => each.get(userId) ?? null);
  const userIds = [...new Set(events.flatMap((places) => [...places.keys()]))].sort();
  return seriesTable(userIds, (userId) => placesOf(userId).map(pointsFor)).map(({ player, ...row }) => ({
    ...row,
    userId: player,
    places: placesOf(player),
  }));
}
