import { randomInt } from "node:crypto";
import type { Random } from "#kernel/random.ts";
import { fold } from "#kernel/text.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { checkEntry, levelOf } from "../rules/driver.ts";
import { houseDrivers } from "../rules/house.ts";
import { type Style, TUNING } from "../rules/tuning.ts";
import {
  drivers,
  garageCars,
  maps,
  type Race,
  type RaceSeat,
  raceEntries,
  raceQuota,
  races,
  type StoredMap,
} from "./collections.ts";
import type { DriverAction } from "./driver.ts";
import { garageId, seatedCar } from "./garage.ts";
import { orThrow, refusal } from "./refusals.ts";

export interface Choice {
  /** The model. */
  car: string;
  style?: Style;
}

export function isHouse({ houseName }: RaceSeat): boolean {
  return houseName !== undefined;
}

export async function mapNamed(reader: Reader, name: string): Promise<StoredMap> {
  const map = await findOne(reader, maps, { where: { key: fold(name) } });
  if (!map) throw refusal("racer/no-such-map");
  return map;
}

export function emptyRace({ driver, now }: DriverAction, map: StoredMap, kind?: Race["kind"]): Race {
  return {
    id: newId(),
    status: "waiting",
    kind,
    createdAt: now,
    creatorId: driver.id,
    map,
    seats: [],
    outcomes: [],
  };
}

export async function saveRace(tx: Transaction, race: Race): Promise<Race> {
  await tx.put(races, race);
  return race;
}

/** On a full grid, a house driver makes way for a person. */
export async function takeSeat(
  { tx, now, driver, standing }: DriverAction,
  services: Services,
  race: Race,
  choice: Choice,
): Promise<Race> {
  const userId = driver.id;
  const car = await tx.get(garageCars, garageId({ userId, model: choice.car }));
  if (!car) throw refusal("racer/car-not-owned");
  orThrow(checkEntry(standing, car, race.map));
  const leaver = race.seats.length < TUNING.seats.max ? undefined : race.seats.findLast(isHouse);
  const others = race.seats.filter((seat) => seat !== leaver);
  if (others.length >= TUNING.seats.max) throw refusal("racer/race-full");
  await raceQuota.require(tx, services, userId);

  await tx.put(drivers, { ...driver, raceId: race.id });
  await tx.insert(raceEntries, { id: `${userId}/${race.id}`, userId, raceId: race.id, enteredAt: now });
  return saveRace(tx, {
    ...race,
    seats: [...others, { userId, car: seatedCar(car), style: choice.style ?? "normal" }],
  });
}

/** The creator's leaving cancels the race. */
export async function leaveSeat(tx: Transaction, race: Race, userId: string): Promise<Race> {
  if (race.creatorId === userId) return saveRace(tx, { ...race, status: "cancelled" });
  await tx.delete(raceEntries, { id: `${userId}/${race.id}` });
  return saveRace(tx, { ...race, seats: race.seats.filter((seat) => seat.userId !== userId) });
}

export function fillGrid(
  { tx, driver }: DriverAction,
  race: Race,
  count = TUNING.seats.withHouse - race.seats.length,
  random: Random = randomInt,
): Promise<Race> {
  const taken = race.seats.flatMap(({ houseName }) => houseName ?? []);
  const added = houseDrivers(levelOf(driver.respect), count, taken, random);
  const seats = added.map(({ name, car, style }) => ({ houseName: name, car: seatedCar(car), style }));
  return saveRace(tx, { ...race, seats: [...race.seats, ...seats] });
}
