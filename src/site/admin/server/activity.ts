// How much is played each day. A game's end writes only its player's own count, and the sweep adds up past days.
import { setImmediate as nextTurn } from "node:timers/promises";
import { range } from "#kernel/numbers.ts";
import { owned, ownershipsOf, type Services } from "#platform/public/server.ts";
import { DAY, HOUR, isoDate } from "#platform/public/shared.ts";
import {
  BATCH,
  collection,
  findOne,
  type Migration,
  NOTHING_TO_CONVERT,
  type Transaction,
} from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import type { Overview } from "../contract.ts";

const DAYS_SHOWN = 30;
const PAGE = 500;

/** Its id is `day/userId`. */
interface PlayerDay {
  id: string;
  day: string;
  userId: string;
  games: number;
}

const playerDays = collection<PlayerDay>("playerDays", { fields: ["userId"] });
/** By day. It names nobody. */
const dayTotals = collection<{ id: string; players: number; games: number }>("dayTotals");

/** Holds a document from an upgrade until the games that were stored before the counting began have been counted. */
const backlog = collection<{ id: "backlog"; firstDay?: string }>("activityBacklog");

const noteBacklog: Migration = {
  async step(tx) {
    const total = await findOne(tx, dayTotals, { by: "id" });
    const firstDay = total?.id ?? (await findOne(tx, playerDays, { by: "id" }))?.day;
    await tx.put(backlog, { id: "backlog", firstDay });
    return undefined;
  },
};

/** Fills the charts from the games themselves. */
async function countBacklog({ store, clock, calendar }: Services, games: readonly SitePart[]): Promise<void> {
  const due = await store.get(backlog, "backlog");
  if (!due) return;
  const [since, today] = [clock.now() - (DAYS_SHOWN + 1) * DAY, calendar.day(clock.now())];
  const counts = new Map<string, PlayerDay>();
  for (const { endings } of games.flatMap(ownershipsOf)) {
    for await (const { userId, at } of endings(store)) {
      const day = at >= since && calendar.day(at);
      if (!day || day > today || (due.firstDay && day >= due.firstDay)) continue;
      const id = `${day}/${userId}`;
      counts.set(id, { id, day, userId, games: (counts.get(id)?.games ?? 0) + 1 });
    }
  }
  await store.transaction(backlog.name, async (tx) => {
    // Of two processes that start together, one writes.
    if ((await tx.delete(backlog, { id: "backlog" })) > 0) await tx.putMany(playerDays, [...counts.values()]);
  });
}

async function addGames(tx: Transaction, day: string, userId: string, games: number): Promise<void> {
  const id = `${day}/${userId}`;
  if ((await tx.update(playerDays, { id }, { increment: { games } })) === 0)
    await tx.put(playerDays, { id, day, userId, games });
}

/** Moves a batch of the counts from before that day into the totals. Gives whether there may be more. */
async function addUpSome(tx: Transaction, before: string): Promise<boolean> {
  const counts = await tx.find(playerDays, { where: { id: { lt: before } }, by: "id", limit: BATCH });
  const totals = await tx.getMany(dayTotals, [...new Set(counts.map(({ day }) => day))]);
  for (const { day, games } of counts) {
    const total = totals.get(day) ?? { players: 0, games: 0 };
    totals.set(day, { id: day, players: total.players + 1, games: total.games + games });
  }
  await tx.putMany(dayTotals, [...totals.values()]);
  await tx.deleteMany(
    playerDays,
    counts.map(({ id }) => id),
  );
  return counts.length === BATCH;
}

/** The last 30 days, ending with today. */
export function readDays({ store, clock, calendar }: Services): Promise<Overview["days"]> {
  const today = Date.parse(calendar.day(clock.now()));
  const names = range(DAYS_SHOWN).map((at) => isoDate(today + (at + 1 - DAYS_SHOWN) * DAY).slice(0, 10));
  return store.atOneMoment(async (reader) => {
    const totals = await reader.getMany(dayTotals, names);
    const days = new Map(names.map((day) => [day, { day, players: 0, games: 0, ...totals.get(day) }]));
    for (let after = names[0]; after !== undefined; await nextTurn()) {
      const counts = await reader.find(playerDays, { where: { id: { gt: after } }, by: "id", limit: PAGE });
      for (const count of counts) {
        const day = days.get(count.day);
        if (!day) continue;
        day.players++;
        day.games += count.games;
      }
      after = counts[PAGE - 1]?.id;
    }
    return [...days.values()];
  });
}

/** All that it needs to hear from the floor above. */
interface CountsGames {
  onGameEnd(tx: Transaction, services: Services, end: { at: number; userId: string }): Promise<void>;
}

export function activityPart(games: readonly SitePart[]): SitePart & CountsGames {
  return {
    name: "activity",
    collections: [
      owned(playerDays, {
        owner: "userId",
        quota: "One a day, until the day is added up",
        onMerge: (tx, { day, games }, heirId) => addGames(tx, day, heirId, games),
      }),
      dayTotals,
      backlog,
    ],
    migrations: [NOTHING_TO_CONVERT, noteBacklog],
    starter: (services) => countBacklog(services, games),
    onGameEnd: (tx, { calendar }, { at, userId }) => addGames(tx, calendar.day(at), userId, 1),
    async sweep({ store, clock, calendar }) {
      // The hour allows for a game whose end is saved a little after it.
      const before = calendar.day(clock.now() - HOUR);
      if ((await store.count(playerDays, { id: { lt: before } }, 1)) === 0) return;
      while (await store.transaction(dayTotals.name, (tx) => addUpSome(tx, before)));
    },
  };
}
