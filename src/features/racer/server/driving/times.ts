// A track's boards: each player's best, by class and version.
import { must } from "#kernel/must.ts";
import { sharedPlaces } from "#kernel/places.ts";
import type { List } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { isSuspended, publicUsers, shelved } from "#site/public/server.ts";
import type { CarClass, Rivals, TimesQuery, TimeView } from "../../driving/contract.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import {
  type BestTime,
  bestId,
  bestTimes,
  boardOf,
  type Drive,
  medalId,
  trackMedals,
} from "./collections.ts";
import { editionOf, findTrack } from "./tracks.ts";

const MOST_PLACES = 100_000;

function countQuicker(reader: Reader, { board, timeMs }: BestTime): Promise<number> {
  return reader.count(bestTimes, { board, timeMs: { lt: timeMs } }, MOST_PLACES);
}

export function toTime(drive: Drive, timeMs: number): Omit<BestTime, "id"> {
  const { id: driveId, userId, car, sentAt } = drive;
  return { board: boardOf(drive, drive.class), userId, timeMs, driveId, model: car.model, at: must(sentAt) };
}

/** Keeps the time if it is the player's best. Gives the place of their best. */
export async function postTime(
  tx: Transaction,
  time: Omit<BestTime, "id">,
): Promise<{ improved: boolean; place: number }> {
  const id = bestId(time.board, time.userId);
  const before = await tx.get(bestTimes, id);
  const best = before && before.timeMs <= time.timeMs ? before : { ...time, id };
  if (best !== before)
    await tx.put(bestTimes, { ...best, board: shelved(best.board, await isSuspended(tx, best.userId)) });
  return { improved: best !== before, place: 1 + (await countQuicker(tx, best)) };
}

export async function shelveTimes(tx: Transaction, userId: string, isShelved: boolean): Promise<void> {
  const times = await tx.find(bestTimes, { where: { userId } });
  await tx.putMany(
    bestTimes,
    times.map((time) => ({ ...time, board: shelved(time.board, isShelved) })),
  );
}

/** `rows` follow one another, the quickest first, after `ahead` others. */
async function toViews(reader: Reader, rows: BestTime[], ahead?: number): Promise<TimeView[]> {
  if (!rows[0]) return [];
  const quicker = await countQuicker(reader, rows[0]);
  const places = sharedPlaces(
    rows.map(({ timeMs }) => String(timeMs)),
    ahead ?? quicker,
    quicker,
  );
  const people = await publicUsers(
    reader,
    rows.map(({ userId }) => userId),
  );
  return rows.flatMap((row, index) => {
    const user = people.get(row.userId);
    return user ? { ...row, user, place: places[index] ?? 0, date: isoDate(row.at) } : [];
  });
}

export async function listTimes(
  services: Services,
  trackId: string,
  query: TimesQuery,
): Promise<List<TimeView>> {
  const { store } = services;
  const current = editionOf(await findTrack(services, trackId));
  const { version = current.version, physics = current.physics, page, size } = query;
  const board = boardOf({ ...current, version, physics }, query.class);
  const list = await readList(store, bestTimes, { board }, { ...query, by: "timeMs" });
  const skipped = (page - 1) * size;
  if (query.sort === "asc") return { ...list, items: await toViews(store, list.items, skipped) };
  const ahead = list.total - skipped - list.items.length;
  return { ...list, items: (await toViews(store, list.items.toReversed(), ahead)).reverse() };
}

export async function readRivals(
  services: Services,
  userId: string | undefined,
  trackId: string,
  carClass: CarClass,
): Promise<Rivals> {
  const { store } = services;
  const track = await findTrack(services, trackId);
  const board = boardOf(editionOf(track), carClass);
  const view = async (row: BestTime | undefined): Promise<TimeView | null> =>
    (row && (await toViews(store, [row]))[0]) ?? null;
  const best = userId ? await store.get(bestTimes, bestId(board, userId)) : undefined;
  const won = userId ? await store.get(trackMedals, medalId(userId, track.id)) : undefined;
  const where = best ? { board, timeMs: { lt: best.timeMs } } : { board };
  return {
    best: await view(best),
    above: await view(await findOne(store, bestTimes, { where, by: "timeMs", sort: "desc" })),
    record: await view(await findOne(store, bestTimes, { where: { board }, by: "timeMs" })),
    nextMedal: MEDALS[countOf(won?.medal)] ?? null,
  };
}
