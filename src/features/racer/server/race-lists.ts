import type { List, ListQuery } from "#platform/public/contract.ts";
import { mapList, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { getInOrder, sweepEach } from "#platform/public/store.ts";
import type { OfferedMap, RaceForm, RaceView } from "../contract.ts";
import { levelOf } from "../rules/driver.ts";
import { announceRace } from "./broadcasts.ts";
import { maps, type Race, raceEntries, races, type StoredMap } from "./collections.ts";
import { listMaps } from "./content.ts";
import { isOverdue, loadDriver, loadRace, RACE_WAITS_FOR } from "./driver.ts";
import { loadGarage } from "./garage.ts";
import { refusal } from "./refusals.ts";
import { toOwnedCarView, toRaceView, toRaceViews } from "./views.ts";

const RECENT_RACES = 8;

async function settleRace(services: Services, race: Race): Promise<Race> {
  const { store, clock } = services;
  if (!isOverdue(race, clock.now())) return race;
  return store.transaction(race.id, async (tx) => {
    const settled = (await loadRace(tx, race.id, clock.now())) ?? race;
    await announceRace(tx, services, settled);
    return settled;
  });
}

export function cancelOverdueRaces(services: Services): Promise<void> {
  const where = { status: "waiting", createdAt: { lte: services.clock.now() - RACE_WAITS_FOR } } as const;
  return sweepEach(services, races, { where }, (race) => settleRace(services, race));
}

export async function readRace(services: Services, id: string): Promise<RaceView> {
  const race = await services.store.get(races, id);
  if (!race) throw refusal("racer/no-such-race");
  return toRaceView(services.store, await settleRace(services, race), services.clock.now());
}

export async function listRaces(
  services: Services,
  { status, ...query }: ListQuery<"date"> & { status?: Race["status"] },
): Promise<List<RaceView>> {
  await cancelOverdueRaces(services);
  const list = await readList(services.store, races, status ? { status } : {}, { ...query, by: "createdAt" });
  return { ...list, items: await toRaceViews(services.store, list.items, services.clock.now()) };
}

export async function recentRaces(services: Services, userId: string): Promise<RaceView[]> {
  const { store } = services;
  const entries = await store.find(raceEntries, {
    where: { userId },
    by: "enteredAt",
    sort: "desc",
    limit: RECENT_RACES,
  });
  const ordered = await getInOrder(
    store,
    races,
    entries.map(({ raceId }) => raceId),
  );
  const settled = await Promise.all(ordered.map((race) => settleRace(services, race)));
  return toRaceViews(store, settled, services.clock.now());
}

function offerAt(level: number): (map: StoredMap) => OfferedMap {
  return (map) => ({ ...map, locked: level < map.levelRequired });
}

export async function browseMaps(
  { store }: Services,
  userId: string,
  query: ListQuery<"name" | "level">,
): Promise<List<OfferedMap>> {
  const { respect } = await loadDriver(store, userId);
  return mapList(await listMaps(store, query), offerAt(levelOf(respect)));
}

export async function readRaceForm({ store }: Services, userId: string): Promise<RaceForm> {
  const level = levelOf((await loadDriver(store, userId)).respect);
  const all = (await store.find(maps, { by: "key" })).sort((a, b) => a.levelRequired - b.levelRequired);
  return {
    maps: all.map(offerAt(level)),
    cars: (await loadGarage(store, userId)).map(toOwnedCarView),
  };
}
