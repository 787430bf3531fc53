import { must } from "#kernel/must.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { EntrantView, OwnedCarView, Placing, RaceView } from "../contract.ts";
import { nextUpgrade, type Part, repairCost, salePrice, upgradeCap } from "../rules/cars.ts";
import { lapsOf } from "../rules/driven.ts";
import { finishMs, showMs } from "../rules/race.ts";
import type { GarageCar, Race } from "./collections.ts";

const DELETED = "deleted player";

export function toOwnedCarView(car: GarageCar): OwnedCarView {
  const next = (part: Part): OwnedCarView["upgrades"][Part] => nextUpgrade(car, part) ?? null;
  return {
    ...car,
    id: car.shopId,
    dateCreated: isoDate(car.boughtAt),
    repairCost: repairCost(car),
    salePrice: salePrice(car),
    upgrades: { engine: next("engine"), wheels: next("wheels"), turbo: next("turbo") },
    caps: {
      engineLevel: upgradeCap(car, "engine"),
      wheelsLevel: upgradeCap(car, "wheels"),
      turbo: upgradeCap(car, "turbo"),
    },
  };
}

function timesOf(outcome: Race["outcomes"][number]): Pick<Placing, "time" | "laps"> {
  if ("splits" in outcome) return { time: finishMs(outcome) / 1000 };
  const { timeMs, lapsMs } = outcome;
  return { time: timeMs === null ? null : timeMs / 1000, laps: lapsMs.map((ms) => ms / 1000) };
}

function toRanking({ outcomes }: Race, users: EntrantView[]): Placing[] {
  return outcomes
    .map((outcome, seat) => {
      const { username, house, car } = must(users[seat]);
      const { place, prize, respect, damage } = outcome;
      return {
        place,
        seat,
        username,
        house,
        model: car.model,
        ...timesOf(outcome),
        prize,
        respect,
        damage,
      };
    })
    .sort((a, b) => a.place - b.place);
}

/** Names are looked up, not stored, so that a race follows a change of name. */
export async function toRaceViews(reader: Reader, all: Race[], now: number): Promise<RaceView[]> {
  const people = await publicUsers(
    reader,
    all.flatMap(({ seats }) => seats.flatMap(({ userId }) => userId ?? [])),
  );
  return all.map((race) => {
    const { id, status, kind, map, start, startedAt } = race;
    const creator = people.get(race.creatorId ?? "");
    const users = race.seats.map(({ userId = "", houseName, car, style, qualifying }) => {
      const person = people.get(userId);
      return {
        userId: person?.id ?? null,
        username: houseName ?? person?.username ?? DELETED,
        house: houseName !== undefined,
        car,
        style,
        qualifying,
      };
    });
    return {
      id,
      link: `/races/${id}`,
      dateCreated: isoDate(race.createdAt),
      status,
      kind: kind ?? "simulated",
      live: kind === "live",
      laps: start?.laps ?? (kind ? lapsOf(map) : map.laps),
      void: race.isVoid ?? false,
      start: start ?? null,
      creator: creator?.username ?? DELETED,
      creatorId: creator?.id ?? null,
      map,
      users,
      ranking: toRanking(race, users),
      showLeftMs: kind || startedAt === undefined ? 0 : Math.max(0, startedAt + showMs(map) - now),
      rematchId: race.rematchId ?? null,
      replay: race.outcomes.flatMap((run) =>
        "splits" in run ? { splits: run.splits, spins: run.spins } : [],
      ),
    };
  });
}

export async function toRaceView(reader: Reader, race: Race, now: number): Promise<RaceView> {
  return must((await toRaceViews(reader, [race], now))[0]);
}
