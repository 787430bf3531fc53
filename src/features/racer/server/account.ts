import type { Services } from "#platform/services.ts";
import { findOne, type Transaction } from "#platform/store/store.ts";
import { drivers, garageCars, type Race, raceEntries, races } from "./collections.ts";
import { leaveSeat, saveRace } from "./grid.ts";
import { announceRace } from "./news.ts";

/** A race stays for as long as one of its people does. */
async function forget(tx: Transaction, found: Race, userId: string): Promise<Race> {
  const race = found.status === "waiting" ? await leaveSeat(tx, found, userId) : found;
  const seats = race.seats.map((seat) => (seat.userId === userId ? { ...seat, userId: undefined } : seat));
  const after = { ...race, seats, creatorId: race.creatorId === userId ? undefined : race.creatorId };
  if (seats.some((seat) => seat.userId !== undefined)) return saveRace(tx, after);
  await tx.delete(races, { id: race.id });
  return after;
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  async function forgetOneRace(tx: Transaction): Promise<{ news?: Race } | undefined> {
    const entry = await findOne(tx, raceEntries, { where: { userId } });
    if (!entry) return undefined;
    await tx.delete(raceEntries, { id: entry.id });
    const race = await tx.get(races, entry.raceId);
    const after = race && (await forget(tx, race, userId));
    return { news: race?.status === "waiting" ? after : undefined };
  }
  for (;;) {
    const step = await services.store.transaction(userId, forgetOneRace);
    if (!step) break;
    if (step.news) await announceRace(services, step.news);
  }
  await services.store.transaction(userId, async (tx) => {
    await tx.delete(garageCars, { userId });
    await tx.delete(drivers, { id: userId });
  });
}
