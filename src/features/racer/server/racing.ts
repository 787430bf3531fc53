import { randomInt } from "node:crypto";
import { pick, type Random, seededRandom } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { RaceView } from "../contract.ts";
import { startOf } from "../rules/driven.ts";
import { checkFree, levelOf } from "../rules/driver.ts";
import { bestCarFor } from "../rules/race.ts";
import { type Style, TUNING } from "../rules/tuning.ts";
import { announceRace } from "./broadcasts.ts";
import { maps, type Race, races, type StoredMap } from "./collections.ts";
import { retire } from "./driven-race.ts";
import { asDriver, type DriverAction, loadRace } from "./driver.ts";
import { loadGarage } from "./garage.ts";
import {
  type Choice,
  emptyRace,
  fillGrid,
  isHouse,
  leaveSeat,
  mapNamed,
  saveRace,
  takeSeat,
} from "./grid.ts";
import { startLive } from "./live-race.ts";
import { orThrow, refusal } from "./refusals.ts";
import { runAndPay } from "./start.ts";

export interface Visit {
  userId: string;
  raceId: string;
}

async function requireRace({ tx, now }: DriverAction, id: string): Promise<Race> {
  const race = await loadRace(tx, id, now);
  if (!race) throw refusal("racer/no-such-race");
  return race;
}

/** An action of a driver's that gives a race, which is then announced. */
function changeRace(
  services: Services,
  userId: string,
  act: (action: DriverAction) => Promise<Race>,
  raceId?: string,
): Promise<RaceView> {
  return asDriver(
    services,
    userId,
    async (action) => announceRace(action.tx, services, await act(action)),
    raceId,
  );
}

const NO_LOBBY = {
  running: "racer/race-running",
  finished: "racer/race-over",
  cancelled: "racer/race-cancelled",
} as const;

function inLobby(
  services: Services,
  { userId, raceId }: Visit,
  who: "anyone" | "creator",
  change: (action: DriverAction, race: Race) => Promise<Race>,
): Promise<RaceView> {
  async function act(action: DriverAction): Promise<Race> {
    const race = await requireRace(action, raceId);
    if (who === "creator" && race.creatorId !== userId) throw refusal("racer/not-creator");
    if (race.status !== "waiting") throw refusal(NO_LOBBY[race.status]);
    return change(action, race);
  }
  return changeRace(services, userId, act, raceId);
}

export function createRace(
  services: Services,
  userId: string,
  form: Choice & { map: string; live?: boolean },
): Promise<RaceView> {
  return changeRace(services, userId, async (action) =>
    takeSeat(
      action,
      services,
      emptyRace(action, await mapNamed(action.tx, form.map), form.live ? "live" : undefined),
      form,
    ),
  );
}

export function joinRace(services: Services, visit: Visit, choice: Choice): Promise<RaceView> {
  return inLobby(services, visit, "anyone", (action, race) => takeSeat(action, services, race, choice));
}

/** Leaving a Quick Race that is being driven gives it up. */
export async function leaveRace(services: Services, visit: Visit): Promise<RaceView> {
  const { kind, status, creatorId } = (await services.store.get(races, visit.raceId)) ?? {};
  if (kind === "driven" && status === "running" && creatorId === visit.userId)
    return retire(services, visit.userId, visit.raceId);
  return inLobby(services, visit, "anyone", ({ tx, waitingIn }, race) => {
    if (waitingIn?.id !== race.id) throw refusal("racer/not-entered");
    return leaveSeat(tx, race, visit.userId);
  });
}

export function addHouseDrivers(services: Services, visit: Visit): Promise<RaceView> {
  return inLobby(services, visit, "creator", fillGrid);
}

export function startRace(services: Services, visit: Visit): Promise<RaceView> {
  return inLobby(services, visit, "creator", (action, race) =>
    (race.kind === "live" ? startLive : runAndPay)(action, services, race),
  );
}

/** The two highest that are open, and every map that ties with them. */
async function highestMaps(reader: Reader, level: number): Promise<StoredMap[]> {
  const open = { lte: level };
  const two = await reader.find(maps, {
    where: { levelRequired: open },
    by: "levelRequired",
    sort: "desc",
    limit: 2,
  });
  const lower = two.at(-1);
  if (!lower) throw refusal("racer/no-open-map");
  return reader.find(maps, { where: { levelRequired: { ...open, gte: lower.levelRequired } } });
}

/** Against the house: on one of the highest maps that are open, and unless one is chosen, in the driver's best car for it. */
async function quickGrid(
  action: DriverAction,
  services: Services,
  { car, style, kind }: Partial<Choice> & Pick<Race, "kind">,
  random: Random,
): Promise<Race> {
  const { tx, driver, standing } = action;
  orThrow(checkFree(standing));
  const map = pick(await highestMaps(tx, levelOf(driver.respect)), random);
  const model = car ?? bestCarFor(map, await loadGarage(tx, driver.id))?.model;
  if (!model) throw refusal("racer/no-car");
  const entered = await takeSeat(action, services, emptyRace(action, map, kind), { car: model, style });
  return fillGrid(action, entered, TUNING.seats.withHouse - 1, random);
}

/** The simulated one, which is over at once. */
export function quickRace(services: Services, userId: string, style: Style | undefined): Promise<RaceView> {
  return changeRace(services, userId, async (action) =>
    runAndPay(action, services, await quickGrid(action, services, { style }, randomInt)),
  );
}

export function startDrivenRace(
  services: Services,
  userId: string,
  car: string | undefined,
): Promise<RaceView> {
  return changeRace(services, userId, async (action) => {
    const seed = action.driver.retiredSeed ?? randomInt(2 ** 31);
    const race = await quickGrid(action, services, { car, kind: "driven" }, seededRandom(seed));
    // The driver, who sat down first, starts last.
    const seats = race.seats.toReversed();
    const start = startOf("driven", race.map, seats.map(isHouse), seed);
    return saveRace(action.tx, { ...race, status: "running", seats, start, startedAt: action.now });
  });
}

/** The first entrant to ask sets the race up again, and the others join that one. */
export function rematch(
  services: Services,
  { userId, raceId }: Visit,
  style: Style | undefined,
): Promise<RaceView> {
  async function act(action: DriverAction): Promise<Race> {
    const { tx, now, waitingIn } = action;
    const before = await requireRace(action, raceId);
    const seat = before.seats.find((each) => each.userId === userId);
    if (!seat) throw refusal("racer/not-entered");
    if (before.status === "waiting" || before.status === "running") throw refusal("racer/race-not-run");
    if (waitingIn && waitingIn.id === before.rematchId) return waitingIn;

    const choice = { car: seat.car.model, style: style ?? seat.style };
    const offered = before.rematchId === undefined ? undefined : await loadRace(tx, before.rematchId, now);
    if (offered?.status === "waiting") return takeSeat(action, services, offered, choice);
    const created = await takeSeat(
      action,
      services,
      emptyRace(action, await mapNamed(tx, before.map.name), before.kind && "live"),
      choice,
    );
    const next = before.seats.some(isHouse)
      ? await fillGrid(action, created, before.seats.filter(isHouse).length)
      : created;
    await announceRace(tx, services, await saveRace(tx, { ...before, rematchId: next.id }));
    return next;
  }
  return changeRace(services, userId, act, raceId);
}
