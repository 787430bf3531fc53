import { randomInt } from "node:crypto";
import { must } from "#kernel/must.ts";
import { seededRandom } from "#kernel/random.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { ChallengeRule } from "#play/public/server.ts";
import { holdAccount, pay } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";
import { levelOf } from "../rules/driver.ts";
import { fieldOf, hasHadFriendlies, isFriendly } from "../rules/pay.ts";
import { type Entrant, type Outcome, runRace, showMs } from "../rules/race.ts";
import { TUNING } from "../rules/tuning.ts";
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
  game: "Racer",
  title: "Finish on a podium",
  link: PAGES.paddock,
  goal: 1,
  reward: 200,
  progressOf: ({ result }) => Number(Number(result.figures.place) <= PODIUM),
  harder: [
    {
      title: "Finish first or second",
      goal: 1,
      reward: 250,
      progressOf: ({ result }) => Number(Number(result.figures.place) <= 2),
    },
    { title: "Win a race", goal: 1, reward: 300, progressOf: ({ result }) => Number(result.won) },
  ],
};

async function reward(
  { tx, now }: DriverAction,
  { calendar, endings }: Services,
  race: Race,
  driver: Driver,
  seat: RaceSeat,
  outcome: Outcome,
  isPaidFriendly: boolean,
): Promise<void> {
  const { place, prize, respect: gained, damage } = outcome;
  const userId = driver.id;
  const day = calendar.dayOfAllowance(now, driver.day);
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
    friendlyIds: [...friendlyIdsOn(day, driver), ...(isPaidFriendly ? [race.id] : [])],
    shows,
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
  await endings.announce(tx, {
    game: "racer",
    id: race.id,
    userId,
    at: now,
    link: `/races/${race.id}`,
    assisted: false,
    shownUntil: show.endsAt,
    result: { mode: "race", won: place === 1, score: gained, tieBreak: 0, figures },
  });
}

/** Runs the race and settles everything, in the action's one transaction. */
export async function runAndPay(action: DriverAction, services: Services, race: Race): Promise<Race> {
  const { tx, now } = action;
  const grid: { seat: RaceSeat; driver?: Driver }[] = [];
  for (const seat of race.seats) {
    if (seat.userId === undefined) grid.push({ seat });
    else if (await holdAccount(tx, seat.userId))
      grid.push({ seat, driver: await loadDriver(tx, seat.userId) });
  }
  if (grid.length < TUNING.seats.min) throw refusal("racer/too-few-cars");

  const seed = randomInt(2 ** 31);
  const seats = grid.map(({ seat }) => seat);
  const entrants: Entrant[] = [];
  for (const { seat, driver } of grid) {
    const day = services.calendar.dayOfAllowance(now, driver?.day);
    entrants.push({
      ...seat,
      isHouse: !driver,
      racesToday: driver ? racesOn(day, driver) : 0,
      isOutOfFriendlies:
        driver && hasHadFriendlies(await friendliesOn(tx, day, driver), rivalsOf(driver.id, seats)),
    });
  }
  const outcomes = runRace(race.map, entrants, seededRandom(seed));
  const field = fieldOf(entrants.map(({ isHouse }) => isHouse));
  for (const [at, { seat, driver }] of grid.entries()) {
    const isPaidFriendly = isFriendly(field) && !entrants[at]?.isOutOfFriendlies;
    if (driver) await reward(action, services, race, driver, seat, must(outcomes[at]), isPaidFriendly);
  }
  return saveRace(tx, {
    ...race,
    status: "finished",
    seats,
    startedAt: now,
    seed,
    outcomes,
  });
}
