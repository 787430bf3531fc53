import { randomInt } from "node:crypto";
import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/services.ts";
import type { RaceView } from "../contract.ts";
import { checkFree, levelOf } from "../rules/driver.ts";
import { bestCarFor } from "../rules/race.ts";
import type { Style } from "../rules/tuning.ts";
import { maps, type Race } from "./collections.ts";
import { asDriver, loadRace, type Turn } from "./driver.ts";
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
import { announceRace } from "./news.ts";
import { orThrow, refusal } from "./refusals.ts";
import { runAndPay } from "./start.ts";

export interface Visit {
  userId: string;
  raceId: string;
}

async function requireRace({ tx, now }: Turn, id: string): Promise<Race> {
  const race = await loadRace(tx, id, now);
  if (!race) throw refusal("racer/no-such-race");
  return race;
}

async function inLobby(
  services: Services,
  { userId, raceId }: Visit,
  who: "anyone" | "creator",
  change: (turn: Turn, race: Race) => Promise<Race>,
): Promise<RaceView> {
  async function act(turn: Turn): Promise<Race> {
    const race = await requireRace(turn, raceId);
    if (who === "creator" && race.creatorId !== userId) throw refusal("racer/not-creator");
    if (race.status !== "waiting")
      throw refusal(race.status === "finished" ? "racer/race-over" : "racer/race-cancelled");
    return change(turn, race);
  }
  return announceRace(services, await asDriver(services, userId, act, raceId));
}

export async function createRace(
  services: Services,
  userId: string,
  form: Choice & { map: string },
): Promise<RaceView> {
  const race = await asDriver(services, userId, async (turn) =>
    takeSeat(turn, emptyRace(turn, await mapNamed(turn.tx, form.map)), form),
  );
  return announceRace(services, race);
}

export function joinRace(services: Services, visit: Visit, choice: Choice): Promise<RaceView> {
  return inLobby(services, visit, "anyone", (turn, race) => takeSeat(turn, race, choice));
}

export function leaveRace(services: Services, visit: Visit): Promise<RaceView> {
  return inLobby(services, visit, "anyone", ({ tx, waitingIn }, race) => {
    if (waitingIn?.id !== race.id) throw refusal("racer/not-entered");
    return leaveSeat(tx, race, visit.userId);
  });
}

export function addHouseDrivers(services: Services, visit: Visit): Promise<RaceView> {
  return inLobby(services, visit, "creator", fillGrid);
}

export function startRace(services: Services, visit: Visit): Promise<RaceView> {
  return inLobby(services, visit, "creator", (turn, race) => runAndPay(turn, services.calendar, race));
}

/** Against the house at once: on one of the highest maps that are open, in the driver's best car for it. */
export async function quickRace(
  services: Services,
  userId: string,
  style: Style | undefined,
): Promise<RaceView> {
  const race = await asDriver(services, userId, async (turn) => {
    orThrow(checkFree(turn.standing));
    const open = { levelRequired: { lte: levelOf(turn.driver.respect) } };
    const highest = await turn.tx.find(maps, { where: open, by: "levelRequired", sort: "desc", limit: 2 });
    if (highest.length === 0) throw refusal("racer/no-open-map");
    const map = pick(highest, randomInt);
    const car = bestCarFor(map, await loadGarage(turn.tx, userId));
    if (!car) throw refusal("racer/no-car");
    const entered = await takeSeat(turn, emptyRace(turn, map), { car: car.model, style });
    return runAndPay(turn, services.calendar, await fillGrid(turn, entered));
  });
  return announceRace(services, race);
}

/** The first entrant to ask sets the race up again, and the others join that one. */
export async function rematch(
  services: Services,
  { userId, raceId }: Visit,
  style: Style | undefined,
): Promise<RaceView> {
  async function act(turn: Turn): Promise<{ next: Race; before?: Race }> {
    const { tx, now, waitingIn } = turn;
    const before = await requireRace(turn, raceId);
    const seat = before.seats.find((each) => each.userId === userId);
    if (!seat) throw refusal("racer/not-entered");
    if (before.status === "waiting") throw refusal("racer/race-not-run");
    if (waitingIn && waitingIn.id === before.rematchId) return { next: waitingIn };

    const choice = { car: seat.car.model, style: style ?? seat.style };
    const offered = before.rematchId === undefined ? undefined : await loadRace(tx, before.rematchId, now);
    if (offered?.status === "waiting") return { next: await takeSeat(turn, offered, choice) };
    const created = await takeSeat(turn, emptyRace(turn, await mapNamed(tx, before.map.name)), choice);
    const next = before.seats.some(isHouse)
      ? await fillGrid(turn, created, before.seats.filter(isHouse).length)
      : created;
    return { next, before: await saveRace(tx, { ...before, rematchId: next.id }) };
  }
  const { next, before } = await asDriver(services, userId, act, raceId);
  if (before) await announceRace(services, before);
  return announceRace(services, next);
}
