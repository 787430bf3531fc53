import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { seededRandom } from "#kernel/random.ts";
import { holdAccount } from "#platform/accounts/server/users.ts";
import type { Calendar } from "#platform/calendar.ts";
import type { Challenge } from "#platform/challenges/contract.ts";
import { noteProgress } from "#platform/challenges/server/progress.ts";
import { postTotal } from "#platform/leaderboards/server/scores.ts";
import { pay } from "#platform/wallet/server/wallet.ts";
import { levelOf } from "../rules/driver.ts";
import { type Outcome, ordinal, runRace, showMs } from "../rules/race.ts";
import { TUNING } from "../rules/tuning.ts";
import { type Driver, drivers, garageCars, type Race, type Seat } from "./collections.ts";
import { loadDriver, RESPECT_BOARD, racesOn, type Turn } from "./driver.ts";
import { garageId } from "./garage.ts";
import { saveRace } from "./grid.ts";
import { refusal } from "./refusals.ts";

const PODIUM = 3;

export const challenge: Challenge = {
  key: "racer",
  game: "Racer",
  title: "Finish on a podium",
  link: "/racer",
  goal: 1,
  reward: 200,
};

async function reward(
  { tx, now }: Turn,
  calendar: Calendar,
  race: Race,
  driver: Driver,
  seat: Seat,
  outcome: Outcome,
): Promise<void> {
  const { place, prize, respect: gained, damage } = outcome;
  const userId = driver.id;
  const day = calendar.day(now);
  const respect = driver.respect + gained;
  const show = { raceId: race.id, endsAt: now + showMs(race.map), prize, respect: gained };
  const shows = [...driver.shows.filter(({ endsAt }) => endsAt > now), show].slice(
    -TUNING.racesThatCountPerDay,
  );
  await tx.put(drivers, {
    ...driver,
    raceId: undefined,
    respect,
    day,
    racesThatDay: racesOn(day, driver) + 1,
    shows,
  });
  await pay(tx, {
    userId,
    amount: prize,
    reason: `${ordinal(place)} at ${race.map.name}`,
    reference: race.id,
    at: now,
  });
  await tx.update(garageCars, { id: garageId({ userId, model: seat.car.model }) }, { increment: { damage } });
  if (place <= PODIUM) {
    const podium = { userId, at: now, reached: 1, show: { id: race.id, endsAt: show.endsAt } };
    await noteProgress(tx, calendar, challenge, podium);
  }
  if (gained === 0) return;
  const total = { board: RESPECT_BOARD.id, userId, score: respect, postedAt: now, link: `/races/${race.id}` };
  await postTotal(tx, calendar, { ...total, columns: { level: levelOf(respect) } }, gained);
}

/** Runs the race and settles everything, in the turn's one transaction. */
export async function runAndPay(turn: Turn, calendar: Calendar, race: Race): Promise<Race> {
  const { tx, now } = turn;
  const grid: { seat: Seat; driver?: Driver }[] = [];
  for (const seat of race.seats) {
    if (seat.userId === undefined) grid.push({ seat });
    else if (await holdAccount(tx, seat.userId))
      grid.push({ seat, driver: await loadDriver(tx, seat.userId) });
  }
  if (grid.length < TUNING.seats.min) throw refusal("racer/too-few-cars");

  const seed = randomInt(2 ** 31);
  const entrants = grid.map(({ seat, driver }) => ({
    ...seat,
    isHouse: !driver,
    racesToday: driver ? racesOn(calendar.day(now), driver) : 0,
  }));
  const outcomes = runRace(race.map, entrants, seededRandom(seed));
  for (const [at, { seat, driver }] of grid.entries()) {
    if (driver) await reward(turn, calendar, race, driver, seat, must(outcomes[at]));
  }
  return saveRace(tx, {
    ...race,
    status: "finished",
    seats: grid.map(({ seat }) => seat),
    startedAt: now,
    seed,
    outcomes,
  });
}
