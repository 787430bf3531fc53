import { sharedPlaces } from "#kernel/places.ts";
import { type List, MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { EntriesQuery, PlacedEntry } from "../contract.ts";
import { type Best, bests, resultOf } from "./collections.ts";
import { rank, tableAt } from "./standings.ts";

/** `rows` are consecutive, best first. The first may share its place with rows of an earlier page. */
async function withPlaces(reader: Reader, rows: Best[]): Promise<PlacedEntry[]> {
  const [first] = rows;
  if (!first) return [];
  const countBefore = (lt: string): Promise<number> =>
    reader.count(bests, { table: first.table, key: { lt } }, MAX_LIST_LENGTH);
  const [ahead, better] = await Promise.all([countBefore(first.key), countBefore(resultOf(first))]);
  const shared = sharedPlaces(rows.map(resultOf), ahead, better);
  const places = new Map(rows.map(({ userId }, at) => [userId, shared[at]]));
  return (await rank(reader, rows, ahead + 1)).map((entry) => {
    const place = places.get(entry.user.id) ?? Number.POSITIVE_INFINITY;
    return { ...entry, place: place <= MAX_LIST_LENGTH ? place : null };
  });
}

/** One page of a whole table: each player's best in the period. */
export async function listEntries(
  services: Services,
  board: string,
  query: EntriesQuery,
): Promise<List<PlacedEntry>> {
  const { store } = services;
  const list = await readList(
    store,
    bests,
    { table: tableAt(services, board, query) },
    { ...query, by: "key" },
  );
  const turned = <Item>(items: Item[]): Item[] => (query.sort === "asc" ? items : items.toReversed());
  return { ...list, items: turned(await withPlaces(store, turned(list.items))) };
}
