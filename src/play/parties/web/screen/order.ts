import { uniqBy } from "es-toolkit";
import { t } from "#platform/public/shared.ts";
import type { LiveRow } from "../../../spectators.ts";
import type { Live, PartyView, PlayerView, RoundView, TeamView } from "../../contract.ts";
import { LIMITS } from "../../rules/limits.ts";

type Person = Pick<PlayerView, "userId" | "nickname" | "connected">;

/** A row of a table: a player, or a team under its id and name. */
export type Contender = Pick<PlayerView, "userId" | "nickname" | "points" | "place">;

export function contenderOf({ id, name, points, place }: TeamView): Contender {
  return { userId: id, nickname: t(name), points, place };
}

/** Whose evening it is: the teams', where there are any. */
export function contendersOf({ teams, players }: Pick<PartyView, "teams" | "players">): Contender[] {
  return teams.length > 0 ? teams.map(contenderOf) : players;
}

export interface Racer {
  player: Person;
  row: LiveRow;
}

type Standings = Pick<RoundView, "standings">;

/** Everyone with a seat, best first. The round's standings stand in until progress arrives, as after a reload. */
export function racersOf(
  players: readonly Person[],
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

/** Those whom the screen may show. Where that is only the top, the round's leaders need not be the table's. */
export function shownRacersOf(
  { ranking, players, arrivals }: Pick<PartyView, "ranking" | "players" | "arrivals">,
  round: Pick<RoundView, "standings" | "columns">,
  live: Live | undefined,
): Racer[] {
  if (ranking !== "top") return racersOf(players, round, live);
  const leaders = (live?.players ?? []).map(({ userId, nickname }) => ({
    userId,
    nickname,
    connected: true,
  }));
  const known = uniqBy([...arrivals, ...players, ...leaders], ({ userId }) => userId);
  return racersOf(known, round, live).slice(0, LIMITS.top);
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

/** The teams whose members did best in the round. */
export function winningTeamsOf(
  teams: readonly TeamView[],
  { teamPoints }: Pick<RoundView, "teamPoints">,
): TeamView[] {
  const most = Math.max(1, ...teams.map(({ id }) => teamPoints[id] ?? 0));
  return teams.filter(({ id }) => teamPoints[id] === most);
}

export function gainsOf({ standings }: Standings): Map<string, number> {
  return new Map(standings.map(({ user, points }) => [user.id, points]));
}

export interface TableRow {
  player: Contender;
  gain: number;
  /** Without a place before anyone had points. */
  before: { points: number; place: number | undefined };
}

/** The table after a round, and as it stood before it. A table without points is in alphabetical order. */
export function tablesOf(
  players: readonly Contender[],
  gains: ReadonlyMap<string, number>,
): { before: TableRow[]; after: TableRow[] } {
  const gainOf = ({ userId }: Contender): number => gains.get(userId) ?? 0;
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
  players: Contender[];
}

/** In the order of the ceremony, third place first. A tie leaves the step below it empty, and so out. */
export function stepsOf(players: readonly Contender[]): Step[] {
  return [3, 2, 1]
    .map((place) => ({ place, players: players.filter((each) => each.place === place && each.points > 0) }))
    .filter((step) => step.players.length > 0);
}
