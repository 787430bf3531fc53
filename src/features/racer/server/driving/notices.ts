// Telling a member that their lap has been beaten, or that their track has been removed.
import type { Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { hasBlocked } from "#play/public/server.ts";
import { type NoticeSource, notify, publicUsers, withdrawNotices } from "#site/public/server.ts";
import { PAGES } from "../../pages.ts";
import { isBroken } from "../../rules/cars.ts";
import { garageCars } from "../collections.ts";
import { garageId } from "../garage.ts";
import { type BestTime, type Drive, drives, timeRanking, type UserTrack } from "./collections.ts";
import { lookUpTrack } from "./tracks.ts";

/** Of those whom one lap passes, the nearest. A new record would otherwise write to everyone. */
const MOST_TOLD = 3;

/** A member has one such notice from each rival. */
const subjectOf = (rivalId: string): string => `lap/${rivalId}`;

/** `before` is the rival's earlier best. They tell a member once a day, or again when that member has struck back. */
export async function tellBeaten(
  tx: Transaction,
  services: Services,
  { board, key, driveId, userId: rivalId }: Omit<BestTime, "id">,
  before: BestTime | undefined,
): Promise<void> {
  const behind = await timeRanking.find(tx, board, { gt: key }, { limit: MOST_TOLD });
  const passed = behind.filter((time) => !before || time.key <= before.key);
  const users = await publicUsers(
    tx,
    passed.map(({ userId }) => userId),
  );
  const at = services.clock.now();
  for (const { userId, timeMs, model, at: setAt } of passed) {
    if (users.get(userId)?.guest !== false || (await hasBlocked(tx, userId, rivalId))) continue;
    const values = {
      driveId,
      ownMs: timeMs,
      ...(model !== null && { garageId: garageId({ userId, model }) }),
    };
    const notice = { subject: subjectOf(rivalId), code: "racer/lap-beaten", values, at };
    await notify(tx, services, userId, notice, Math.max(at - DAY, setAt));
  }
}

/** For a drive that goes with its account. */
export async function withdrawBeaten(tx: Transaction, { userId, result }: Drive): Promise<void> {
  if (result?.improved) await withdrawNotices(tx, subjectOf(userId));
}

export function tellRemoved(
  tx: Transaction,
  services: Services,
  { id, userId, name }: UserTrack,
): Promise<void> {
  const at = services.clock.now();
  return notify(tx, services, userId, {
    subject: `track/${id}`,
    code: "racer/track-removed",
    values: { name },
    at,
  });
}

/** In the car that set the beaten time, while that is there and fit to drive. */
async function raceLink(reader: Reader, drive: Drive, carId: string | undefined): Promise<string> {
  const car = carId && (await reader.get(garageCars, carId));
  const choice = new URLSearchParams({ ghost: drive.id, ...(car && !isBroken(car) && { car: car.model }) });
  return `/tracks/${drive.trackId}/drive?${choice}`;
}

export const drivingNotices: NoticeSource = {
  kinds: {
    async "racer/lap-beaten"(reader, { driveId, ownMs = 0, garageId: carId }) {
      const drive = await reader.get(drives, String(driveId));
      if (!drive?.result?.timeMs || drive.isStruck) return undefined;
      const rival = (await publicUsers(reader, [drive.userId])).get(drive.userId);
      const track = await lookUpTrack(reader, drive.trackId);
      if (!rival || !track || track.isRemoved) return undefined;
      const name = rival.nickname ?? rival.username;
      return {
        link: await raceLink(reader, drive, carId?.toString()),
        values: { name, track: track.name, timeMs: drive.result.timeMs, ownMs, driveId: drive.id },
      };
    },
    "racer/track-removed": async (_reader, values) => ({ link: `${PAGES.userTracks}?only=mine`, values }),
  },
};
