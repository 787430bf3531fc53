import { type Services, weekOf } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { Board, Period, Places, RankedEntry, Standings, TableQuery } from "../contract.ts";
import { allTime, type Best, bests, referenceOf, tableOf } from "./collections.ts";

const TOP = 10;
const NEIGHBOURS = 2;
/** Counting further would hold up every other request. */
const LAST_RANK = 10_000;

/** `rows` are consecutive, and the first has `firstRank`. */
export async function rank(reader: Reader, rows: Best[], firstRank: number): Promise<RankedEntry[]> {
  const users = await publicUsers(
    reader,
    rows.map(({ userId }) => userId),
  );
  return rows.flatMap((row, at) => {
    const { userId, score, postedAt, link, columns } = row;
    const user = users.get(userId);
    const place = firstRank + at;
    return user
      ? {
          ...columns,
          id: referenceOf(row),
          rank: place <= LAST_RANK ? place : null,
          user,
          score,
          date: isoDate(postedAt),
          link,
        }
      : [];
  });
}

async function aroundPlayer(reader: Reader, table: string, userId: string): Promise<Standings["me"]> {
  const mine = await reader.get(bests, `${table}/${userId}`);
  if (mine?.table !== table) return null;
  const ahead = { table, key: { lt: mine.key } };
  const [countAhead, above, below] = await Promise.all([
    reader.count(bests, ahead, LAST_RANK + NEIGHBOURS),
    reader.find(bests, { where: ahead, by: "key", sort: "desc", limit: NEIGHBOURS }),
    reader.find(bests, { where: { table, key: { gt: mine.key } }, by: "key", limit: NEIGHBOURS }),
  ]);
  const ranked = await rank(reader, [...above.reverse(), mine, ...below], countAhead + 1 - above.length);
  const at = ranked.findIndex(({ user }) => user.id === userId);
  const own = ranked[at];
  return own ? { ...own, above: ranked.slice(0, at), below: ranked.slice(at + 1) } : null;
}

function dayOrAllTime(board: string, day?: string): string {
  return day ? tableOf({ board, day, week: "" }, "day") : allTime(board);
}

/** A player's best score of all time, or of that day. */
export async function readBest(reader: Reader, board: string, userId: string, day?: string): Promise<number> {
  return (await reader.get(bests, `${dayOrAllTime(board, day)}/${userId}`))?.score ?? 0;
}

/** A player's place of all time, or of that day. One who is not on the board comes after everyone who is. */
export async function readRank(
  reader: Reader,
  board: string,
  userId: string,
  day?: string,
): Promise<number | null> {
  const table = dayOrAllTime(board, day);
  const mine = await reader.get(bests, `${table}/${userId}`);
  const ahead = await reader.count(
    bests,
    { table, ...(mine?.table === table && { key: { lt: mine.key } }) },
    LAST_RANK,
  );
  return ahead < LAST_RANK ? ahead + 1 : null;
}

/** A player's best of all time on each of these boards that they are on. */
export async function readPlaces(reader: Reader, boards: Board[], userId: string): Promise<Places> {
  const places: Places["places"] = [];
  for (const board of boards) {
    const found = await aroundPlayer(reader, allTime(board.id), userId);
    if (!found) continue;
    const { above: _above, below: _below, ...entry } = found;
    places.push({ board, entry });
  }
  return { places };
}

async function readTop(reader: Reader, table: string, limit: number): Promise<RankedEntry[]> {
  return rank(reader, await reader.find(bests, { where: { table }, by: "key", limit }), 1);
}

export function tableAt(
  { clock, calendar }: Services,
  board: string,
  { period = "all", date }: TableQuery,
): string {
  const day = date ?? calendar.day(clock.now());
  return tableOf({ board, day, week: weekOf(day) }, period);
}

/** The first place of each of these boards that has one. */
export async function readLeaders(services: Services, boards: Board[], period: Period): Promise<Places> {
  const places = await Promise.all(
    boards.map(async (board) => {
      const top = await readTop(services.store, tableAt(services, board.id, { period }), 1);
      return top.map((entry) => ({ board, entry }));
    }),
  );
  return { places: places.flat() };
}

export async function readStandings(
  services: Services,
  board: string,
  period: Period,
  userId: string | undefined,
): Promise<Standings> {
  const table = tableAt(services, board, { period });
  const top = await readTop(services.store, table, TOP);
  return { top, me: userId ? await aroundPlayer(services.store, table, userId) : null };
}
