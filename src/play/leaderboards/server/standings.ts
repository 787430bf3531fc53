import { range } from "#kernel/numbers.ts";
import type { List } from "#platform/public/contract.ts";
import { mapList, sliceList } from "#platform/public/http.ts";
import { type Services, weekOf } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { groups } from "#site/public/server.ts";
import { resultKey } from "../../rankings/keys.ts";
import { type Placed, rowId } from "../../rankings/server/ranking.ts";
import type { Board, EntriesQuery, Period, Places, RankedEntry, Standings, TableQuery } from "../contract.ts";
import { allTime, type Best, bests, ranking, referenceOf, tableOf } from "./collections.ts";

const TOP = 10;
const NEIGHBOURS = 2;

function toView({ row, user, place, position }: Placed<Best>): RankedEntry {
  const { score, postedAt, link, columns } = row;
  return {
    ...columns,
    id: referenceOf(row),
    rank: place,
    place,
    position,
    user,
    score,
    date: isoDate(postedAt),
    link,
  };
}

function withNeighbours(ranked: RankedEntry[], userId: string | undefined): Standings["me"] {
  const at = ranked.findIndex(({ user }) => user.id === userId);
  const own = ranked[at];
  if (!own) return null;
  return {
    ...own,
    above: ranked.slice(Math.max(0, at - NEIGHBOURS), at),
    below: ranked.slice(at + 1, at + 1 + NEIGHBOURS),
  };
}

async function aroundPlayer(reader: Reader, table: string, userId: string): Promise<Standings["me"]> {
  const mine = await ranking.rowOf(reader, table, userId);
  if (!mine) return null;
  const [above, below] = await Promise.all([
    ranking.find(reader, table, { lt: mine.key }, { sort: "desc", limit: NEIGHBOURS }),
    ranking.find(reader, table, { gt: mine.key }, { limit: NEIGHBOURS }),
  ]);
  return withNeighbours(
    (await ranking.place(reader, [...above.reverse(), mine, ...below])).map(toView),
    userId,
  );
}

function dayOrAllTime(board: string, day?: string): string {
  return day ? tableOf({ board, day, week: "" }, "day") : allTime(board);
}

/** A player's best score of all time, or of that day. */
export async function readBest(reader: Reader, board: string, userId: string, day?: string): Promise<number> {
  return (await reader.get(bests, rowId(dayOrAllTime(board, day), userId)))?.score ?? 0;
}

/** A player's place of all time, or of that day. One who is not on the board comes after everyone who is. */
export async function readRank(reader: Reader, board: string, userId: string, day?: string): Promise<number> {
  const table = dayOrAllTime(board, day);
  return ranking.placeOf(reader, table, (await ranking.rowOf(reader, table, userId))?.key);
}

/** How many players' bests of all time are 1, 2 and so on up to `most`, which takes the higher ones too. It leaves that player out. */
export async function countBests(
  reader: Reader,
  board: string,
  most: number,
  exceptUserId?: string,
): Promise<number[]> {
  const table = allTime(board);
  const own = exceptUserId === undefined ? undefined : await ranking.rowOf(reader, table, exceptUserId);
  const above = await Promise.all(
    range(most).map(
      async (score) =>
        (await ranking.placeOf(reader, table, resultKey(score, 0))) - 1 - Number((own?.score ?? 0) > score),
    ),
  );
  return above.map((count, at) => Math.max(0, count - (above[at + 1] ?? 0)));
}

/** A player's best of all time on each of these boards that they are on. */
export async function readPlaces(reader: Reader, boards: Board[], userId: string): Promise<Places> {
  const places: Places["places"] = [];
  for (const board of boards) {
    const own = await ranking.rowOf(reader, allTime(board.id), userId);
    for (const placed of await ranking.place(reader, own ? [own] : []))
      places.push({ board, entry: toView(placed) });
  }
  return { places };
}

async function readTop(reader: Reader, table: string, limit: number): Promise<RankedEntry[]> {
  return (await ranking.top(reader, table, limit)).map(toView);
}

export function tableAt(
  { clock, calendar }: Services,
  board: string,
  { period = "all", date }: TableQuery,
): string {
  const day = date ?? calendar.day(clock.now());
  return tableOf({ board, day, week: weekOf(day) }, period);
}

/** The ids of the people in that group, if one is named. To an outsider there is no such group. */
export async function peopleOf(
  reader: Reader,
  groupId: string | undefined,
  userId: string | undefined,
): Promise<string[] | undefined> {
  if (groupId === undefined) return undefined;
  await groups.requireMember(reader, groupId, userId);
  return (await groups.membershipsIn(reader, groupId)).map((each) => each.userId);
}

async function readAmong(reader: Reader, table: string, among: string[]): Promise<RankedEntry[]> {
  return (await ranking.among(reader, table, among)).map(toView);
}

/** The first place of each of these boards that has one. */
export async function readLeaders(
  services: Services,
  boards: Board[],
  period: Period,
  among?: string[],
): Promise<Places> {
  const { store } = services;
  const places = await Promise.all(
    boards.map(async (board) => {
      const table = tableAt(services, board.id, { period });
      const [entry] = await (among ? readAmong(store, table, among) : readTop(store, table, 1));
      return entry ? [{ board, entry }] : [];
    }),
  );
  return { places: places.flat() };
}

export async function readStandings(
  services: Services,
  board: string,
  period: Period,
  userId: string | undefined,
  among?: string[],
): Promise<Standings> {
  const table = tableAt(services, board, { period });
  if (among) {
    const all = await readAmong(services.store, table, among);
    return { top: all.slice(0, TOP), me: withNeighbours(all, userId) };
  }
  const top = await readTop(services.store, table, TOP);
  return { top, me: userId ? await aroundPlayer(services.store, table, userId) : null };
}

/** One page of a whole table: each player's best in the period. */
export async function listEntries(
  services: Services,
  board: string,
  query: EntriesQuery,
  among?: string[],
): Promise<List<RankedEntry>> {
  const [{ store }, table] = [services, tableAt(services, board, query)];
  return among
    ? sliceList(await readAmong(store, table, among), query)
    : mapList(await ranking.page(store, table, query), toView);
}
