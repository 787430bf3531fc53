// What becomes of drives, times and medals when an account changes hands or goes, or a drive has been kept long enough.
import type { Services } from "#platform/public/server.ts";
import { findOne, type Transaction, updateSome, type Where } from "#platform/public/store.ts";
import {
  attempts,
  bestTimes,
  type Drive,
  drives,
  lapMarks,
  recordingId,
  sentId,
  trackMedals,
} from "./collections.ts";
import { award } from "./medals.ts";
import { postTime } from "./times.ts";

const BATCH = 50;

/** The heir keeps the better of two times, and is paid for the medals that it did not have. */
export async function mergeDriving(
  tx: Transaction,
  guestId: string,
  heirId: string,
  services: Services,
): Promise<boolean> {
  const [where, change] = [{ userId: guestId }, { set: { userId: heirId } }];
  if (await updateSome(tx, drives, where, change)) return true;
  if (await updateSome(tx, lapMarks, where, change)) return true;
  if (await updateSome(tx, attempts, where, change)) return true;
  const best = await findOne(tx, bestTimes, { where });
  if (best) {
    await tx.delete(bestTimes, { id: best.id });
    await postTime(tx, { ...best, userId: heirId });
  }
  const won = await findOne(tx, trackMedals, { where });
  if (won) {
    await tx.delete(trackMedals, { id: won.id });
    await award(tx, services, { ...won, userId: heirId });
  }
  return best !== undefined || won !== undefined;
}

async function deleteDrives({ store }: Services, key: string, where: Where<Drive>): Promise<void> {
  async function deleteSome(tx: Transaction): Promise<boolean> {
    const some = await tx.find(drives, { where, limit: BATCH });
    for (const { id, state } of some)
      if (state !== "unsent") await tx.deleteBlob(state === "judged" ? recordingId(id) : sentId(id));
    await tx.deleteMany(
      drives,
      some.map(({ id }) => id),
    );
    return some.length === BATCH;
  }
  while (await store.transaction(key, deleteSome));
}

export async function deleteDriving(services: Services, userId: string): Promise<void> {
  await services.store.transaction(userId, async (tx) => {
    await tx.delete(bestTimes, { userId });
    await tx.delete(trackMedals, { userId });
    await tx.delete(attempts, { userId });
    await tx.delete(lapMarks, { userId });
  });
  await deleteDrives(services, userId, { userId });
}

export function deleteExpiredDrives(services: Services): Promise<void> {
  return deleteDrives(services, "expired-drives", { expiresAt: { lte: services.clock.now() } });
}
