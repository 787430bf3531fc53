// A race whose drivers all take the wheel at once. It runs in a live room that has the race's id.
import { randomInt } from "node:crypto";
import { shuffled } from "#kernel/random.ts";
import { requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Transaction } from "#platform/public/store.ts";
import { defineLiveRooms } from "#play/public/server.ts";
import { setupOf, startOf } from "../rules/driven.ts";
import { LIVE_RACE } from "../rules/racing/live.ts";
import { announceRace } from "./broadcasts.ts";
import { type Race, type RaceSeat, races } from "./collections.ts";
import type { DriverAction } from "./driver.ts";
import { isHouse, saveRace } from "./grid.ts";
import { gridOf, payForResults, saveAsVoid } from "./start.ts";

/** Before the lights, for a driver who is elsewhere on the site to get to the grid. */
const CALL_MS = 6 * SECOND;

async function endIfRunning(
  tx: Transaction,
  services: Services,
  id: string,
  end: (race: Race) => Promise<Race>,
): Promise<void> {
  const race = await tx.get(races, id);
  if (race?.status === "running") await announceRace(tx, services, await end(race));
}

export const liveRaces = defineLiveRooms(LIVE_RACE, {
  onEnd: (tx, services, { id, outcome }) =>
    endIfRunning(tx, services, id, (race) => payForResults(tx, services, race, outcome)),
  onVoid: (tx, services, { id }) => endIfRunning(tx, services, id, (race) => saveAsVoid(tx, race)),
  requireWatcher: async (_services, _id, caller) => requireAccess(caller, "user"),
});

/** Those who qualified come first, by their laps. The rest are placed by lot. */
function inGridOrder(seats: readonly RaceSeat[]): RaceSeat[] {
  const lapOf = ({ qualifying }: RaceSeat): number => qualifying?.timeMs ?? Number.MAX_SAFE_INTEGER;
  return shuffled(seats, randomInt).sort((a, b) => lapOf(a) - lapOf(b));
}

export async function startLive(action: DriverAction, services: Services, race: Race): Promise<Race> {
  const { tx, now, driver } = action;
  const seats = inGridOrder((await gridOf(action, services, race)).map(({ seat }) => seat));
  const start = startOf("live", race.map, seats.map(isHouse), randomInt(2 ** 31));
  await liveRaces.open(tx, services, {
    id: race.id,
    setup: setupOf(race.map, start, seats),
    seats: seats.map(({ userId, houseName = "" }) => ({ userId, name: houseName })),
    startsAt: now + CALL_MS,
    holderId: driver.id,
  });
  return saveRace(tx, { ...race, status: "running", seats, start, startedAt: now });
}
