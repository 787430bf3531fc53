// What becomes of a driver, a garage and races when an account goes, or is exported.

import { owned, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { announceRace } from "./broadcasts.ts";
import {
  drivers,
  garageCars,
  inputsId,
  type Race,
  type RaceEntry,
  raceEntries,
  raceQuota,
  races,
} from "./collections.ts";
import { leaveSeat, saveRace } from "./grid.ts";
import { liveRaces } from "./live-race.ts";
import { toOwnedCarView, toRaceView } from "./views.ts";

/** A race is deleted only when the accounts of all its entrants are. */
async function forget(tx: Transaction, found: Race, userId: string): Promise<Race> {
  const race = found.status === "waiting" ? await leaveSeat(tx, found, userId) : found;
  const seats = race.seats.map((seat) => (seat.userId === userId ? { ...seat, userId: undefined } : seat));
  const after = { ...race, seats, creatorId: race.creatorId === userId ? undefined : race.creatorId };
  if (seats.some((seat) => seat.userId !== undefined)) return saveRace(tx, after);
  await tx.delete(races, { id: race.id });
  if (race.kind === "driven") await tx.deleteBlob(inputsId(race.id));
  if (race.kind === "live") await liveRaces.remove(tx, race.id);
  return after;
}

async function leaveRace(tx: Transaction, { userId, raceId }: RaceEntry, services: Services): Promise<void> {
  const race = await tx.get(races, raceId);
  const after = race && (await forget(tx, race, userId));
  if (after && race.status === "waiting") await announceRace(tx, services, after);
}

async function toExported({ raceId }: RaceEntry, { store, clock }: Services): Promise<object | undefined> {
  const race = await store.get(races, raceId);
  return race && toRaceView(store, race, clock.now());
}

/** Only members race, so a guest has none of these. */
export const OWNED = [
  owned(raceEntries, {
    owner: "userId",
    quota: raceQuota,
    endedAt: async ({ raceId }, reader) => (await reader.get(races, raceId))?.startedAt,
    onMerge: "drop",
    onDelete: leaveRace,
    exported: { name: "races", by: "enteredAt", view: toExported },
  }),
  owned(garageCars, {
    owner: "userId",
    quota: "One of each model in the shop",
    onMerge: "drop",
    exported: { name: "garage", by: "boughtAt", view: toOwnedCarView },
  }),
  owned(drivers, {
    owner: "id",
    quota: "One",
    onMerge: "drop",
    exported: { name: "driver", view: ({ respect, job = null }) => ({ respect, job }) },
  }),
];
