import type { LiveRow } from "../../../spectators.ts";
import type { Live, PlayerView, RoundView } from "../../contract.ts";

export interface Racer {
  player: PlayerView;
  row: LiveRow;
}

type Standings = Pick<RoundView, "standings">;

/** Everyone with a seat, best first. The round's standings stand in until progress arrives, as after a reload. */
export function racersOf(
  players: readonly PlayerView[],
  round: Pick<RoundView, "standings" | "columns">,
  live: Live | undefined,
): Racer[] {
  const rows =
    live?.players ??
    round.standings.map(
      ({ user, nickname, place, result, playing }): LiveRow => ({
        userId: user.id,
        nickname,
        place: place ?? 1,
        score: result[round.columns[0]?.key ?? ""] ?? 0,
        result,
        state: playing ? "playing" : "finished",
      }),
    );
  const unplaced = new Map(players.map((player) => [player.userId, player]));
  const placed = rows.flatMap((row) => {
    const player = unplaced.get(row.userId);
    unplaced.delete(row.userId);
    return player ? [{ player, row }] : [];
  });
  const waiting = [...unplaced.values()].map(
    (player): Racer => ({
      player,
      row: {
        userId: player.userId,
        nickname: player.nickname,
        place: placed.length + 1,
        score: 0,
        result: {},
        state: "waiting",
      },
    }),
  );
  return [...placed, ...waiting];
}

/** Brings the first `count` places up to date. The others keep their order, and only make room. */
export function withLeaders(seated: readonly Racer[], racers: readonly Racer[], count: number): Racer[] {
  const leaders = racers.slice(0, count);
  const pack = seated
    .filter(({ row }) => !leaders.some((leader) => leader.row.userId === row.userId))
    .map(({ player, row }, at) => ({
      player,
      row: { ...row, place: seated[count + at]?.row.place ?? row.place },
    }));
  return [...leaders, ...pack].slice(0, racers.length);
}

/** The one player who is ahead of everyone else. */
export function leaderOf([first, second]: readonly Racer[]): Racer | undefined {
  return first && second && first.row.score > Math.max(0, second.row.score) ? first : undefined;
}

/** Those who share first place. A result of nothing wins nothing. */
export function winnersOf({ standings }: Standings): RoundView["standings"] {
  return standings.filter(({ place, scored }) => place === 1 && scored);
}

export interface TableRow {
  player: PlayerView;
  gain: number;
  /** Without a place before anyone had points. */
  before: { points: number; place: number | undefined };
}

/** The table after a round, and as it stood before it. A table without points is in alphabetical order. */
export function tablesOf(
  players: readonly PlayerView[],
  { standings }: Standings,
): { before: TableRow[]; after: TableRow[] } {
  const gains = new Map(standings.map(({ user, points }) => [user.id, points]));
  const gainOf = ({ userId }: PlayerView): number => gains.get(userId) ?? 0;
  const earlier = players.map((player) => player.points - gainOf(player));
  const hadPoints = earlier.some((points) => points > 0);
  const places = new Map<number, number>();
  for (const [at, points] of earlier.toSorted((a, b) => b - a).entries())
    if (!places.has(points)) places.set(points, at + 1);
  const after = players.map((player): TableRow => {
    const points = player.points - gainOf(player);
    const place = hadPoints ? places.get(points) : undefined;
    return { player, gain: gainOf(player), before: { points, place } };
  });
  const before = after.toSorted((a, b) =>
    hadPoints ? b.before.points - a.before.points : a.player.nickname.localeCompare(b.player.nickname),
  );
  return { before, after };
}

export interface Step {
  place: number;
  players: PlayerView[];
}

/** In the order of the ceremony, third place first. A tie leaves the step below it empty, and so out. */
export function stepsOf(players: readonly PlayerView[]): Step[] {
  return [3, 2, 1]
    .map((place) => ({ place, players: players.filter((each) => each.place === place && each.points > 0) }))
    .filter((step) => step.players.length > 0);
}
