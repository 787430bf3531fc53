import { commitChange, type Services } from "#platform/public/server.ts";
import { newId, type Reader } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { DriveView, NewDrive } from "../../driving/contract.ts";
import { buildOf } from "../../rules/bodies.ts";
import { isBroken } from "../../rules/cars.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { garageCars } from "../collections.ts";
import { garageId, seatedCar } from "../garage.ts";
import { refusal as racerRefusal } from "../refusals.ts";
import { endOf, loadOwnAttempt } from "./attempts.ts";
import { type Drive, drives, LIMITS } from "./collections.ts";
import { loadRaceToQualifyFor } from "./qualifying.ts";
import { refusal } from "./refusals.ts";
import { editionOf, type FoundTrack, findTrack, requireNotRemoved, trackOfMap } from "./tracks.ts";

type Ride = Pick<Drive, "class" | "car">;

export const THE_HOUSE_CAR: Ride = { class: "house", car: { ...HOUSE_CAR, model: null, urlImage: null } };

async function rideOf(reader: Reader, userId: string, model: string | undefined): Promise<Ride> {
  if (model === undefined) return THE_HOUSE_CAR;
  const car = await reader.get(garageCars, garageId({ userId, model }));
  if (!car) throw racerRefusal("racer/car-not-owned");
  if (isBroken(car)) throw racerRefusal("racer/car-broken");
  return { class: "garage", car: { ...seatedCar(car), handling: buildOf(car).handling } };
}

/** A `track` beside an attempt or a race is taken if it is the one that they are on. */
async function trackFor(services: Services, userId: string, form: NewDrive): Promise<FoundTrack> {
  const { store, clock } = services;
  const { track, car, attempt: attemptId, race } = form;
  function agreed(found: FoundTrack): FoundTrack {
    if (car || (attemptId && race) || (track && track !== found.id)) throw refusal("racer/drive-of-what");
    return found;
  }
  if (attemptId) {
    const attempt = await loadOwnAttempt(store, userId, attemptId);
    if (attempt.state !== "open" || clock.now() >= (await endOf(store, attempt)))
      throw refusal("racer/attempt-over");
    return agreed(await findTrack(services, attempt.trackId));
  }
  if (race)
    return agreed(await trackOfMap(services, (await loadRaceToQualifyFor(services, userId, race)).map));
  if (!track) throw refusal("racer/drive-of-what");
  return requireNotRemoved(await findTrack(services, track));
}

export async function startDrive(services: Services, userId: string, form: NewDrive): Promise<DriveView> {
  const { store, clock } = services;
  // Before anything slow, so that a lap which began with the request is never too early.
  const createdAt = clock.now();
  const track = await trackFor(services, userId, form);
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const ride = await rideOf(tx, userId, form.car);
    const drive: Drive = {
      ...editionOf(track, ride.class),
      ...ride,
      id: newId(),
      userId,
      createdAt,
      attemptId: form.attempt,
      raceId: form.race,
      state: "unsent",
      expiresAt: createdAt + LIMITS.keptFor,
    };
    const where = { userId, state: "unsent" } as const;
    const skip = LIMITS.unsentDrives - 1;
    for (const { id } of await tx.find(drives, { where, by: "createdAt", sort: "desc", skip, limit: 10 }))
      await tx.delete(drives, { id });
    await tx.insert(drives, drive);
    return { ...drive, track: track.id };
  });
}
