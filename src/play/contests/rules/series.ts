import { sum } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";

/** Adds up the contests of a series, such as a season or a party. Best first; equal totals share a place, and keep their order. */
export function seriesTable<Player>(
  players: readonly Player[],
  pointsOf: (player: Player) => number[],
): { player: Player; points: number; place: number }[] {
  const rows = players
    .map((player) => ({ player, points: sum(pointsOf(player)) }))
    .sort((a, b) => b.points - a.points);
  const places = sharedPlaces(rows.map(({ points }) => String(points)));
  return rows.map((row, at) => ({ ...row, place: places[at] ?? 0 }));
}
