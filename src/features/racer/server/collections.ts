import { dailyQuota } from "#platform/public/server.ts";
import { collection, totalled } from "#platform/public/store.ts";
import type { DriverView, Job, RaceView } from "../contract.ts";
import type { Car, OwnedCar } from "../rules/cars.ts";
import type { DrivenOutcome, RaceKind, Start } from "../rules/driven.ts";
import type { RaceMap } from "../rules/maps.ts";
import type { Outcome } from "../rules/race.ts";
import type { Style } from "../rules/tuning.ts";

export interface ShopCar extends Car {
  id: string;
  /** The folded model. */
  key: string;
  createdAt: number;
}

export interface GarageCar extends OwnedCar {
  /** The owner and the key, which allows one of each model. */
  id: string;
  userId: string;
  key: string;
  shopId: string;
  boughtAt: number;
}

export interface StoredMap extends RaceMap {
  id: string;
  /** The folded name. */
  key: string;
}

export interface Driver {
  /** The user's. */
  id: string;
  respect: number;
  job?: Job;
  busyUntil?: number;
  /** The race last entered. Whether the driver still waits in it is for the race to say. */
  raceId?: string;
  /** Of a Quick Race that they gave up. The next has it too, and so the same map and rivals. */
  retiredSeed?: number;
  /** The day of the last race, and how many there were on it. */
  day?: string;
  racesThatDay: number;
  /** The races of that day that were friendlies and paid in full. */
  friendlyIds?: string[];
  shows: (Omit<DriverView["onShow"][number], "leftMs"> & { endsAt: number })[];
}

/** One with neither a user nor a house name was a deleted player's. */
export interface RaceSeat {
  userId?: string;
  houseName?: string;
  car: RaceView["users"][number]["car"];
  style: Style;
  qualifying?: RaceView["users"][number]["qualifying"];
}

export interface Race {
  id: string;
  status: RaceView["status"];
  /** Absent for a simulated one. */
  kind?: Exclude<RaceKind, "simulated">;
  createdAt: number;
  creatorId?: string;
  map: StoredMap;
  seats: RaceSeat[];
  startedAt?: number;
  seed?: number;
  /** Of one that is driven or live. */
  start?: Start;
  /** Of a Quick Race's inputs, to recognise them when they are sent again. */
  fingerprint?: string;
  isVoid?: true;
  /** In the order of the seats. */
  outcomes: (Outcome | DrivenOutcome)[];
  rematchId?: string;
}

/** The blob with a Quick Race's inputs, as gzipped JSON. */
export function inputsId(raceId: string): string {
  return `race-inputs/${raceId}`;
}

/** Finds a driver's races. */
export interface RaceEntry {
  id: string;
  userId: string;
  raceId: string;
  enteredAt: number;
}

export const shopCars = collection<ShopCar>(
  "shopCars",
  { fields: ["key"], unique: true },
  { fields: ["price"] },
  { fields: ["engineLevel"] },
  { fields: ["wheelsLevel"] },
  { fields: ["turbo"] },
  { fields: ["levelRequired"] },
);
export const garageCars = collection<GarageCar>(
  "garageCars",
  { fields: ["userId", "boughtAt"] },
  { fields: ["userId", "key"] },
  { fields: ["userId", "price"] },
);
export const maps = collection<StoredMap>(
  "raceMaps",
  { fields: ["key"], unique: true },
  { fields: ["levelRequired"] },
);
export const drivers = collection<Driver>("drivers", { fields: ["busyUntil"] });
export const races = totalled(
  collection<Race>("races", { fields: ["createdAt"] }, { fields: ["status", "createdAt"] }),
);
export const raceEntries = collection<RaceEntry>("raceEntries", { fields: ["userId", "enteredAt"] });
export const raceQuota = dailyQuota(raceEntries, {
  owner: "userId",
  by: "enteredAt",
  most: 1000,
  what: "races",
});
/** Records that the starter content was added, so that a restart does not add again what an admin removed. */
export const stocked = collection<{ id: "starter" }>("racerStocked");
