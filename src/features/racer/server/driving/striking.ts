import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { rowId } from "#play/public/server.ts";
import { type Actor, about, audit, DELETED, holdAccount, publicUsers } from "#site/public/server.ts";
import {
  type BestTime,
  bestTimes,
  boardOf,
  type Drive,
  dayBoardOf,
  drives,
  timeRanking,
} from "./collections.ts";
import { refusal } from "./refusals.ts";
import { postTime, toTime } from "./times.ts";
import { findTrack } from "./tracks.ts";

const act = defineFacts({
  "racer/time-struck": "Struck the time of {seconds} s by {player} from {track}",
});

/** Its player's quickest on the same board that has not been struck. */
async function nextBest(reader: Reader, struck: Drive): Promise<Omit<BestTime, "id"> | undefined> {
  const { userId, trackId, version, physics } = struck;
  const where = { userId, state: "judged", trackId, version, physics, class: struck.class } as const;
  const times = (await reader.find(drives, { where, by: "createdAt" })).flatMap((drive) => {
    const { result, attemptId, raceId, isStruck, expiresAt } = drive;
    return result?.ranked && result.timeMs && !attemptId && !raceId && !isStruck && !expiresAt
      ? toTime(drive, result.timeMs)
      : [];
  });
  return times.sort((a, b) => a.timeMs - b.timeMs)[0];
}

/** The drive and its medals stay. */
export async function strikeTime(
  services: Services,
  actor: Actor,
  trackId: string,
  driveId: string,
): Promise<void> {
  const track = await findTrack(services, trackId);
  await commitChange(services.store, driveId, async (tx) => {
    const drive = await tx.get(drives, driveId);
    const best = drive && (await tx.get(bestTimes, rowId(boardOf(drive, drive.class), drive.userId)));
    if (drive?.trackId !== track.id || best?.driveId !== driveId) throw refusal("racer/no-such-time");
    const isActive = await holdAccount(tx, drive.userId);
    await tx.put(drives, { ...drive, isStruck: true });
    const ofDay = await tx.get(bestTimes, rowId(dayBoardOf(boardOf(drive, drive.class)), drive.userId));
    await timeRanking.remove(tx, ofDay?.driveId === driveId ? [best, ofDay] : [best]);
    const next = isActive && (await nextBest(tx, drive));
    if (next) await postTime(tx, next);
    const player = (await publicUsers(tx, [drive.userId])).get(drive.userId) ?? DELETED;
    const seconds = (best.timeMs / 1000).toFixed(3);
    await audit(
      tx,
      actor,
      services.clock.now(),
      about(player, act("racer/time-struck", { seconds, track: track.name })),
    );
  });
}
