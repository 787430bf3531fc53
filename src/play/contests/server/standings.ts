import { sharedPlaces } from "#kernel/places.ts";
import { type List, MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { ContestView, StandingRow, StandingsQuery } from "../contract.ts";
import { bestOf, KEY_OF_NOTHING } from "../rules/ranking.ts";
import { type Contest, type Entry, entries, entryId } from "./collections.ts";
import { formatOf, loadContest } from "./context.ts";

/** The entries that are not struck. */
export function ranked(contestId: string): Where<Entry> {
  return { contestId, key: { gte: "" } };
}

export function countPlayers(reader: Reader, contestId: string): Promise<number> {
  return reader.count(entries, ranked(contestId), MAX_LIST_LENGTH);
}

export async function placeOf(reader: Reader, contestId: string, key: string): Promise<number> {
  return 1 + (await reader.count(entries, { contestId, key: { lt: key } }, MAX_LIST_LENGTH));
}

/** Of the best attempt, with 0 for a figure that a deleted game has taken with it. */
export function resultOf(
  services: Services,
  contest: Pick<Contest, "format">,
  { attempts }: Entry,
): Record<string, number> {
  const { figures } = bestOf(attempts).standing;
  return Object.fromEntries(formatOf(services, contest).columns.map(({ key }) => [key, figures[key] ?? 0]));
}

async function pageOf(
  reader: Reader,
  id: string,
  { size, sort }: StandingsQuery,
  total: number,
): Promise<number | undefined> {
  const { key, contestId } = (await reader.get(entries, id)) ?? {};
  if (key === undefined || contestId === undefined) return undefined;
  // Equal results are listed by id.
  const tiedAhead = (await reader.find(entries, { where: { contestId, key }, by: "key" })).findIndex(
    (each) => each.id === id,
  );
  const ahead = (await placeOf(reader, contestId, key)) - 1 + tiedAhead;
  return 1 + Math.floor((sort === "asc" ? ahead : total - 1 - ahead) / size);
}

export async function listStandings(
  services: Services,
  contest: Contest,
  query: StandingsQuery,
  readerId?: string,
): Promise<List<StandingRow>> {
  const { store } = services;
  const { size, sort } = query;
  const total = await countPlayers(store, contest.id);
  const page =
    (query.around && readerId && (await pageOf(store, entryId(contest.id, readerId), query, total))) ||
    query.page;
  const skip = (page - 1) * size;
  const found = await store.find(entries, { where: ranked(contest.id), by: "key", sort, skip, limit: size });

  const bestFirst = sort === "asc" ? found : found.toReversed();
  const keys = bestFirst.map(({ key = "" }) => key);
  const ahead = sort === "asc" ? skip : total - skip - found.length;
  const places = sharedPlaces(keys, ahead, (await placeOf(store, contest.id, keys[0] ?? "")) - 1);
  const users = await publicUsers(
    store,
    found.map(({ userId }) => userId),
  );
  const items = bestFirst.flatMap((entry, at) => {
    const [user, place] = [users.get(entry.userId), places[at]];
    if (!user || !place) return [];
    const maySee = contest.leaders !== undefined || user.id === readerId;
    return {
      place,
      user,
      result: resultOf(services, contest, entry),
      attempts: entry.attempts.length,
      link: (maySee && bestOf(entry.attempts).link) || null,
      playing: entry.attempts.some(({ isOver }) => !isOver),
      scored: entry.key !== KEY_OF_NOTHING,
    };
  });
  return { items: sort === "asc" ? items : items.reverse(), page, size, total };
}

/** What the strip above a game shows. */
export async function readContest(
  { store, clock }: Services,
  id: string,
  readerId?: string,
): Promise<ContestView> {
  const { title, link, closesAt, isLive, leaders } = await loadContest(store, id);
  const key = readerId && (await store.get(entries, entryId(id, readerId)))?.key;
  return {
    id,
    title,
    link,
    live: isLive === true,
    leftMs: Math.max(0, closesAt - clock.now()),
    settled: leaders !== undefined,
    players: await countPlayers(store, id),
    place: key ? await placeOf(store, id, key) : null,
  };
}
