import { msg, nested } from "#kernel/messages.ts";
import type { Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { DAY, isoDate } from "#platform/public/shared.ts";
import { DiskFull, getInOrder, type Reader, type Transaction } from "#platform/public/store.ts";
import { type BoardRule, readRank } from "#play/public/server.ts";
import { holdAccount, pay, readBalance, requireAccount, type Spoiler } from "#site/public/server.ts";
import type { DriverView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { levelOf, respectFor, type Standing } from "../rules/driver.ts";
import { TUNING } from "../rules/tuning.ts";
import { announceDriver } from "./broadcasts.ts";
import { type Driver, drivers, type Race, type RaceSeat, races } from "./collections.ts";

const reasonOf = defineFacts({
  "racer/job": "Job: {job}",
});

export const RESPECT_BOARD: BoardRule = {
  id: "racer-respect",
  game: msg("Racer"),
  title: msg("Respect"),
  play: PAGES.paddock,
  membersOnly: false,
  columns: [{ key: "level", label: msg("Level"), kind: "number" }],
  takes: ({ result }) => result.mode === "race" && result.score > 0,
  totalOf: ({ result }) => Number(result.figures.respect),
};

export const RACE_WAITS_FOR = DAY;

/** A driver inside a transaction, which no other action of theirs overlaps. */
export interface DriverAction {
  tx: Transaction;
  now: number;
  driver: Driver;
  standing: Standing;
  /** Or runs in. */
  waitingIn?: Race;
}

export async function loadDriver(reader: Reader, id: string): Promise<Driver> {
  return (await reader.get(drivers, id)) ?? { id, respect: 0, racesThatDay: 0, shows: [] };
}

export function racesOn(day: string, driver: Driver): number {
  return driver.day === day ? driver.racesThatDay : 0;
}

export function rivalsOf(userId: string, seats: readonly RaceSeat[]): string[] {
  return seats.flatMap((seat) => (seat.userId === undefined || seat.userId === userId ? [] : seat.userId));
}

export function friendlyIdsOn(day: string, driver: Driver): string[] {
  return driver.day === day ? (driver.friendlyIds ?? []) : [];
}

/** The rivals in each of that day's friendlies. They are read from the races, which forget a deleted account. */
export async function friendliesOn(reader: Reader, day: string, driver: Driver): Promise<string[][]> {
  const run = await getInOrder(reader, races, friendlyIdsOn(day, driver));
  return run.map(({ seats }) => rivalsOf(driver.id, seats));
}

export async function readShows(reader: Reader, userId: string): Promise<Spoiler[]> {
  const { shows } = await loadDriver(reader, userId);
  return shows.map(({ raceId, endsAt, prize }) => ({
    id: raceId,
    link: `/races/${raceId}`,
    secret: msg("how your race ends"),
    endsAt,
    money: prize,
  }));
}

export function isOverdue({ status, createdAt }: Race, now: number): boolean {
  return status === "waiting" && createdAt + RACE_WAITS_FOR <= now;
}

/** A race that has waited too long is cancelled by whoever finds it. */
export async function loadRace(tx: Transaction, id: string, now: number): Promise<Race | undefined> {
  const race = await tx.get(races, id);
  if (!race || !isOverdue(race, now)) return race;
  const cancelled = { ...race, status: "cancelled" } as const;
  await tx.put(races, cancelled);
  return cancelled;
}

function modelWaitingIn(race: Race | undefined, driver: Driver): string | undefined {
  return race?.status === "waiting" || race?.status === "running"
    ? race.seats.find(({ userId }) => userId === driver.id)?.car.model
    : undefined;
}

export function offWork(driver: Driver): Driver {
  return { ...driver, job: undefined, busyUntil: undefined };
}

async function payIfDue(tx: Transaction, driver: Driver, now: number): Promise<Driver> {
  const { id, job, busyUntil = Infinity } = driver;
  if (!job || busyUntil > now) return driver;
  await pay(tx, {
    userId: id,
    amount: job.money,
    reason: reasonOf("racer/job", { job: nested(job.name) }),
    reference: job.id,
    at: busyUntil,
  });
  await tx.put(drivers, offWork(driver));
  return offWork(driver);
}

/** Runs one action of a driver's, after settling whatever of theirs is overdue. Actions that compete, as for a seat, share `key`. */
export function asDriver<Result>(
  services: Services,
  userId: string,
  act: (action: DriverAction) => Promise<Result>,
  key = userId,
): Promise<Result> {
  return commitChange(services.store, key, async (tx) => {
    const now = services.clock.now();
    await requireAccount(tx, userId);
    const driver = await payIfDue(tx, await loadDriver(tx, userId), now);
    const race = driver.raceId === undefined ? undefined : await loadRace(tx, driver.raceId, now);
    const waitingWith = modelWaitingIn(race, driver);
    const standing = { respect: driver.respect, isAtWork: driver.job !== undefined, waitingWith };
    announceDriver(tx, services, userId);
    return act({ tx, now, driver, standing, waitingIn: waitingWith === undefined ? undefined : race });
  });
}

/** The driver, with a job that is done paid. */
export async function settleDriver(services: Services, userId: string): Promise<Driver> {
  const { store, clock } = services;
  const driver = await loadDriver(store, userId);
  if ((driver.busyUntil ?? Infinity) > clock.now()) return driver;
  return store.transaction(userId, async (tx) => {
    if (!(await holdAccount(tx, userId))) return driver;
    announceDriver(tx, services, userId);
    return payIfDue(tx, await loadDriver(tx, userId), clock.now());
  });
}

/** A full disk stops no reading. The job's pay waits for room. */
export async function settleBeforeReading(services: Services, userId: string): Promise<void> {
  try {
    await settleDriver(services, userId);
  } catch (error) {
    if (!(error instanceof DiskFull)) throw error;
  }
}

export async function readDriver(services: Services, caller: Caller): Promise<DriverView> {
  await settleBeforeReading(services, caller.id);
  return toDriverView(services.store, services, caller);
}

export async function toDriverView(
  reader: Reader,
  { clock, calendar }: Services,
  { id, username }: Caller,
): Promise<DriverView> {
  const driver = await loadDriver(reader, id);
  const { respect, job, busyUntil, raceId, shows } = driver;
  const money = await readBalance(reader, id);
  const rank = await readRank(reader, RESPECT_BOARD.id, id);
  const race = raceId === undefined ? undefined : await reader.get(races, raceId);
  const now = clock.now();
  const day = calendar.dayOfAllowance(now, driver.day);
  const model = race && !isOverdue(race, now) && modelWaitingIn(race, driver);
  return {
    username,
    money,
    respect,
    level: levelOf(respect),
    nextLevelAt: respectFor(levelOf(respect) + 1),
    rank,
    busyUntil: busyUntil === undefined ? null : isoDate(busyUntil),
    job: job && busyUntil !== undefined ? { ...job, leftMs: Math.max(0, busyUntil - now) } : null,
    waitingIn: model
      ? { raceId: race.id, model, ...(race.status === "running" && { isRunning: true }) }
      : null,
    racesLeftToday: Math.max(0, TUNING.racesThatCountPerDay - racesOn(day, driver)),
    friendlies: await friendliesOn(reader, day, driver),
    onShow: shows
      .filter(({ endsAt }) => endsAt > now)
      .map((show) => ({ ...show, leftMs: show.endsAt - now })),
  };
}

export async function scoreBehind(reader: Reader, userId: string): Promise<number | undefined> {
  return (await reader.get(drivers, userId))?.respect;
}
