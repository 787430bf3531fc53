import { randomInt } from "node:crypto";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { seededRandom } from "#kernel/random.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { ChallengeRule } from "#play/public/server.ts";
import { holdAccount, pay } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";
import { type DrivenOutcome, drivenOutcomes } from "../rules/driven.ts";
import { levelOf } from "../rules/driver.ts";
import { fieldOf, hasHadFriendlies, isFriendly } from "../rules/pay.ts";
import { type Entrant, type Outcome, runRace, showMs } from "../rules/race.ts";
import type { CarResult } from "../rules/racing/state.ts";
import { TUNING } from "../rules/tuning.ts";
import { announceDriver } from "./broadcasts.ts";
import { type Driver, drivers, garageCars, type Race, type RaceSeat } from "./collections.ts";
import { type DriverAction, friendliesOn, friendlyIdsOn, loadDriver, racesOn, rivalsOf } from "./driver.ts";
import { garageId } from "./garage.ts";
import { saveRace } from "./grid.ts";
import { refusal } from "./refusals.ts";

const reasonOf = defineFacts({
  "racer/placed": "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} at {map}",
});

const PODIUM = 3;

export const challenge: ChallengeRule = {
  key: "racer",
  game: msg("Racer"),
  title: msg("Finish on a podium"),
  link: PAGES.paddock,
  goal: 1,
  reward: 200,
  progressOf: ({ result }) => Number(Number(result.figures.place) <= PODIUM),
  harder: [
    {
      title: msg("Finish first or second"),
      goal: 1,
      reward: 250,
      progressOf: ({ result }) => Number(Number(result.figures.place) <= 2),
    },
    { title: msg("Win a race"), goal: 1, reward: 300, progressOf: ({ result }) => Number(result.won) },
  ],
};

/** A seat, as it stands when the race is settled. A house driver's has no `driver`, and neither has a deleted player's. */
interface Starter extends Entrant {
  seat: RaceSeat;
  driver?: Driver;
}

async function loadStarters(
  tx: Transaction,
  { calendar }: Services,
  { seats }: Race,
  now: number,
): Promise<Starter[]> {
  const people: (Driver | undefined)[] = [];
  for (const { userId } of seats)
    people.push(
      userId !== undefined && (await holdAccount(tx, userId)) ? await loadDriver(tx, userId) : undefined,
    );
  const present = seats.filter((_, at) => people[at]);
  const starters: Starter[] = [];
  for (const [at, seat] of seats.entries()) {
    const driver = people[at];
    const day = calendar.dayOfAllowance(now, driver?.day);
    starters.push({
      ...seat,
      seat,
      driver,
      isHouse: !driver,
      racesToday: driver ? racesOn(day, driver) : 0,
      isOutOfFriendlies:
        driver && hasHadFriendlies(await friendliesOn(tx, day, driver), rivalsOf(driver.id, present)),
    });
  }
  return starters;
}

async function reward(
  tx: Transaction,
  services: Services,
  race: Race,
  { driver, seat }: Starter,
  outcome: Outcome | DrivenOutcome,
  { now, isPaidFriendly }: { now: number; isPaidFriendly: boolean },
): Promise<void> {
  if (!driver) return;
  const { place, prize, respect: gained, damage } = outcome;
  const userId = driver.id;
  const day = services.calendar.dayOfAllowance(now, driver.day);
  const respect = driver.respect + gained;
  const isOut = "timeMs" in outcome && outcome.timeMs === null;
  // Those who drive see the result as it happens.
  const show = race.kind
    ? undefined
    : { raceId: race.id, endsAt: now + showMs(race.map), prize, respect: gained };
  const shows = [...driver.shows.filter(({ endsAt }) => endsAt > now), ...(show ? [show] : [])];
  await tx.put(drivers, {
    ...driver,
    raceId: undefined,
    respect,
    day,
    racesThatDay: racesOn(day, driver) + 1,
    friendlyIds: [...friendlyIdsOn(day, driver), ...(isPaidFriendly ? [race.id] : [])],
    shows: shows.slice(-TUNING.racesThatCountPerDay),
    ...(race.kind === "driven" && { retiredSeed: isOut ? race.start?.seed : undefined }),
  });
  await pay(tx, {
    userId,
    amount: prize,
    reason: reasonOf("racer/placed", { place, map: race.map.name }),
    reference: race.id,
    at: now,
  });
  await tx.update(garageCars, { id: garageId({ userId, model: seat.car.model }) }, { increment: { damage } });
  const figures = { place, respect, level: levelOf(respect) };
  await services.endings.announce(tx, {
    game: "racer",
    id: race.id,
    userId,
    at: now,
    link: `/races/${race.id}`,
    assisted: false,
    ...(isOut && { paysNothing: true }),
    shownUntil: show?.endsAt,
    result: { mode: "race", won: place === 1 && !isOut, score: gained, tieBreak: 0, figures },
  });
  announceDriver(tx, services, userId);
}

async function settle(
  tx: Transaction,
  services: Services,
  race: Race,
  starters: Starter[],
  now: number,
): Promise<Race> {
  const field = fieldOf(starters.map(({ isHouse }) => isHouse));
  for (const [at, starter] of starters.entries()) {
    const isPaidFriendly = isFriendly(field) && !starter.isOutOfFriendlies;
    await reward(tx, services, race, starter, must(race.outcomes[at]), { now, isPaidFriendly });
  }
  return saveRace(tx, { ...race, status: "finished" });
}

/** Those who can start. An account that is being deleted cannot. */
export async function gridOf({ tx, now }: DriverAction, services: Services, race: Race): Promise<Starter[]> {
  const all = await loadStarters(tx, services, race, now);
  const starters = all.filter(({ seat, driver }) => driver || seat.userId === undefined);
  if (starters.length < TUNING.seats.min) throw refusal("racer/too-few-cars");
  return starters;
}

/** Runs a simulated race and settles everything, in the action's one transaction. */
export async function runAndPay(action: DriverAction, services: Services, race: Race): Promise<Race> {
  const { tx, now } = action;
  const starters = await gridOf(action, services, race);
  const seed = randomInt(2 ** 31);
  const outcomes = runRace(race.map, starters, seededRandom(seed));
  const seats = starters.map(({ seat }) => seat);
  return settle(tx, services, { ...race, seats, startedAt: now, seed, outcomes }, starters, now);
}

/** Settles a race that was driven or live. */
export async function payForResults(
  tx: Transaction,
  services: Services,
  race: Race,
  results: readonly CarResult[],
): Promise<Race> {
  const now = services.clock.now();
  const starters = await loadStarters(tx, services, race, now);
  const outcomes = drivenOutcomes(must(race.kind), race.map, starters, results);
  return settle(tx, services, { ...race, outcomes }, starters, now);
}

/** Nothing is charged before the result, so there is nothing to give back. */
export function saveAsVoid(tx: Transaction, race: Race): Promise<Race> {
  return saveRace(tx, { ...race, status: "cancelled", isVoid: true });
}
