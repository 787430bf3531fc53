// What becomes of drives, times and medals when an account changes hands or goes, or a drive has been kept long enough.
import { owned, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import {
  attempts,
  type Drive,
  drives,
  LIMITS,
  lapMarks,
  markId,
  medalId,
  recordingId,
  sentId,
  timeRanking,
  trackMedals,
  userTracks,
} from "./collections.ts";
import { readRecording } from "./ghosts.ts";
import { award } from "./medals.ts";
import { withdrawBeaten } from "./notices.ts";
import { postTime } from "./times.ts";
import { dropMedalLaps, trackQuota } from "./user-tracks.ts";

const BATCH = 50;

async function deleteInputs(tx: Transaction, { id, state }: Drive): Promise<void> {
  if (state !== "unsent") await tx.deleteBlob(state === "judged" ? recordingId(id) : sentId(id));
}

/** With its laps, and a guest's medals for them. A lap stays if it proves a medal that has been paid for. */
export async function deleteAttempt(tx: Transaction, id: string): Promise<void> {
  for (const drive of await tx.find(drives, { where: { attemptId: id } })) {
    const won = await tx.get(trackMedals, medalId(drive.userId, drive.trackId));
    if (won?.driveId === drive.id && won.paid > 0) continue;
    if (won?.driveId === drive.id) await tx.delete(trackMedals, { id: won.id });
    await tx.delete(lapMarks, { id: markId(drive.trackId, drive.fingerprint ?? ""), driveId: drive.id });
    await tx.delete(drives, { id: drive.id });
    await deleteInputs(tx, drive);
  }
  await tx.delete(attempts, { id });
}

async function toExported(drive: Drive, { store }: Services): Promise<object> {
  const { id, trackId, version, physics, car, createdAt, result } = drive;
  const inputs = (await readRecording(store, id))?.inputs;
  return {
    id,
    track: trackId,
    version,
    physics,
    class: drive.class,
    car,
    date: isoDate(createdAt),
    ...result,
    inputs,
  };
}

/** The drives come first, so that a merged time or medal always has its proof. */
export const OWNED = [
  owned(drives, {
    owner: "userId",
    quota: "`LIMITS`, for those that are unsent, expiring and kept",
    onMerge: "move",
    async onDelete(tx, drive) {
      await deleteInputs(tx, drive);
      await withdrawBeaten(tx, drive);
    },
    batchSize: BATCH,
    exported: { name: "drives", where: { state: "judged" }, by: "createdAt", view: toExported },
  }),
  owned(lapMarks, { owner: "userId", quota: "One for each drive that is kept", onMerge: "move" }),
  owned(attempts, { owner: "userId", quota: "A few for each entry in a contest", onMerge: "move" }),
  timeRanking.owned({ owner: "userId", onMerge: (tx, best, userId) => postTime(tx, { ...best, userId }) }),
  owned(userTracks, {
    owner: "userId",
    quota: trackQuota,
    onMerge: "drop",
    onDelete: dropMedalLaps,
    exported: {
      name: "tracks",
      by: "createdAt",
      view: ({ id, name, layout, medals, createdAt }) => ({
        id,
        name,
        layout,
        medals,
        date: isoDate(createdAt),
      }),
    },
  }),
  owned(trackMedals, {
    owner: "userId",
    quota: "One for each track",
    // The heir is paid for the medals that it did not have.
    onMerge: (tx, won, userId, services) => award(tx, services, { ...won, userId }),
    exported: { name: "medals", view: ({ trackId, medal, driveId }) => ({ track: trackId, medal, driveId }) },
  }),
];

/** Of those that were sent and are not kept for good, the oldest make room. */
export async function trimDrives(tx: Transaction, userId: string): Promise<void> {
  const where = { userId, state: "judged", expiresAt: { gt: 0 } } as const;
  const skip = LIMITS.expiringDrives;
  await deleteDrives(tx, await tx.find(drives, { where, by: "createdAt", sort: "desc", skip, limit: BATCH }));
}

async function deleteDrives(tx: Transaction, some: Drive[]): Promise<void> {
  for (const drive of some) await deleteInputs(tx, drive);
  await tx.deleteMany(
    drives,
    some.map(({ id }) => id),
  );
}

export async function deleteExpiredDrives({ store, clock }: Services): Promise<void> {
  async function deleteSome(tx: Transaction): Promise<boolean> {
    const some = await tx.find(drives, { where: { expiresAt: { lte: clock.now() } }, limit: BATCH });
    await deleteDrives(tx, some);
    return some.length === BATCH;
  }
  while (await store.transaction("expired-drives", deleteSome));
}
