import type { Services } from "#platform/public/server.ts";
import { findOne, type Transaction } from "#platform/public/store.ts";
import { announceRace } from "./broadcasts.ts";
import { drivers, garageCars, type Race, raceEntries, races } from "./collections.ts";
import { deleteDriving } from "./driving/account.ts";
import { leaveSeat, saveRace } from "./grid.ts";

/** A race is deleted only when the accounts of all its entrants are. */
async function forget(tx: Transaction, found: Race, userId: string): Promise<Race> {
  const race = found.status === "waiting" ? await leaveSeat(tx, found, userId) : found;
  const seats = race.seats.map((seat) => (seat.userId === userId ? { ...seat, userId: undefined } : seat));
  const after = { ...race, seats, creatorId: race.creatorId === userId ? undefined : race.creatorId };
  if (seats.some((seat) => seat.userId !== undefined)) return saveRace(tx, after);
  await tx.delete(races, { id: race.id });
  return after;
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  async function forgetOneRace(tx: Transaction): Promise<boolean> {
    const entry = await findOne(tx, raceEntries, { where: { userId } });
    if (!entry) return false;
    await tx.delete(raceEntries, { id: entry.id });
    const race = await tx.get(races, entry.raceId);
    const after = race && (await forget(tx, race, userId));
    if (after && race.status === "waiting") await announceRace(tx, services, after);
    return true;
  }
  await deleteDriving(services, userId);
  while (await services.store.transaction(userId, forgetOneRace));
  await services.store.transaction(userId, async (tx) => {
    await tx.delete(garageCars, { userId });
    await tx.delete(drivers, { id: userId });
  });
}
