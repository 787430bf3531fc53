// A track's boards: each player's best, by class and version.
import { must } from "#kernel/must.ts";
import type { List } from "#platform/public/contract.ts";
import { mapList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { convertEach, type Transaction } from "#platform/public/store.ts";
import { type Placed, resultKey, rowId } from "#play/public/server.ts";
import type { CarClass, Rivals, TimesQuery, TimeView } from "../../driving/contract.ts";
import { MEDALS, medalFor } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import {
  type BestTime,
  boardOf,
  type Drive,
  dayBoardOf,
  medalId,
  timeRanking,
  trackMedals,
} from "./collections.ts";
import { staysInDaily } from "./today.ts";
import { editionOf, findTrack } from "./tracks.ts";

export function keyOfTime(timeMs: number): string {
  return resultKey(0, timeMs);
}

export const addTimeKeys = convertEach<{ id: string; timeMs: number }>("bestTimes", (time) => ({
  ...time,
  key: keyOfTime(time.timeMs),
}));

export function toTime(drive: Drive, timeMs: number): Omit<BestTime, "id"> {
  const { id: driveId, userId, car, sentAt } = drive;
  const board = boardOf(drive, drive.class);
  return { board, userId, timeMs, key: keyOfTime(timeMs), driveId, model: car.model, at: must(sentAt) };
}

/** Keeps the time if it is the player's best. Gives the place of their best. */
export async function postTime(
  tx: Transaction,
  time: Omit<BestTime, "id">,
): Promise<{ improved: boolean; place: number }> {
  const row = { ...time, id: rowId(time.board, time.userId) };
  const before = await timeRanking.rowOf(tx, time.board, time.userId);
  const [best] = await timeRanking.postBest(tx, [row]);
  const slower = best === row ? before : row;
  if (best && slower && (await staysInDaily(tx, slower, best)))
    await postTime(tx, { ...slower, board: dayBoardOf(time.board) });
  return { improved: best === row, place: await timeRanking.placeOf(tx, time.board, best?.key) };
}

function toView({ row, user, place }: Placed<BestTime>): TimeView {
  return { ...row, user, place, date: isoDate(row.at) };
}

export async function listTimes(
  services: Services,
  trackId: string,
  query: TimesQuery,
): Promise<List<TimeView>> {
  const current = editionOf(await findTrack(services, trackId), query.class);
  const { version = current.version, physics = current.physics } = query;
  const board = boardOf({ ...current, version, physics }, query.class);
  return mapList(await timeRanking.page(services.store, board, query), toView);
}

export async function readRivals(
  services: Services,
  userId: string | undefined,
  trackId: string,
  carClass: CarClass,
): Promise<Rivals> {
  const { store } = services;
  const track = await findTrack(services, trackId);
  const board = boardOf(editionOf(track, carClass), carClass);
  const view = async (rows: BestTime[]): Promise<TimeView | null> =>
    (await timeRanking.place(store, rows)).map(toView)[0] ?? null;
  const best = userId ? await timeRanking.rowOf(store, board, userId) : undefined;
  const won = userId ? await store.get(trackMedals, medalId(userId, track.id)) : undefined;
  const quicker = best ? { lt: best.key } : { gte: "" };
  return {
    best: await view(best ? [best] : []),
    above: await view(await timeRanking.find(store, board, quicker, { sort: "desc", limit: 1 })),
    record: (await timeRanking.top(store, board, 1)).map(toView)[0] ?? null,
    nextMedal:
      MEDALS[countOf(track.kind === "user" ? best && medalFor(track.medals, best.timeMs) : won?.medal)] ??
      null,
  };
}
