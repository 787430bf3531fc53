import { msg } from "#kernel/messages.ts";
import { badInput, type Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { getInOrder, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit, publicUsers, users } from "#site/public/server.ts";
import { contests } from "../../contests/server/collections.ts";
import { winnersOf } from "../../contests/server/settling.ts";
import type { NewSeason, SeasonEdit, SeasonStanding, SeasonView } from "../contract.ts";
import { LIMITS, POINTS } from "../rules/limits.ts";
import { type SeasonRow, seasonTable } from "../rules/season.ts";
import { type Event, events, isFinal, refusal, type Season, seasons, statusOf } from "./collections.ts";

type Verb = "created" | "edited" | "ended";

const act = defineFacts({
  "seasons/created": "Created the season {title}",
  "seasons/edited": "Edited the season {title}",
  "seasons/ended": "Ended the season {title}",
});

export async function loadSeason(reader: Reader, id: string): Promise<Season> {
  const season = await reader.get(seasons, id);
  if (!season) throw refusal("events/no-such-season");
  return season;
}

/** In the order of their closing. */
export async function eventsOf(reader: Reader, { eventIds }: Season): Promise<Event[]> {
  return (await getInOrder(reader, events, eventIds)).sort((a, b) => a.closesAt - b.closesAt);
}

export async function toSeasonView(reader: Reader, season: Season, now: number): Promise<SeasonView> {
  const own = await eventsOf(reader, season);
  return {
    ...season,
    link: `/seasons/${season.id}`,
    status: season.isEnded ? "ended" : "running",
    endedAt: season.endedAt === undefined ? null : isoDate(season.endedAt),
    eventIds: own.map(({ id }) => id),
    events: own.map((event) => ({
      ...event,
      closesAt: isoDate(event.closesAt),
      status: statusOf(event, now),
      final: isFinal(event),
    })),
  };
}

/** It is worked out from the entries whenever it is read, so that a strike moves it. Not for a transaction. */
export async function tableOf(reader: Reader, season: Season): Promise<SeasonRow[]> {
  const own = await eventsOf(reader, season);
  const settled = await reader.getMany(
    contests,
    own.filter(isFinal).map(({ id }) => id),
  );
  async function placesIn({ id }: Event): Promise<Map<string, number>> {
    const winners = await winnersOf(reader, { id, leaders: settled.get(id)?.leaders }, POINTS.length);
    return new Map(winners.map(({ entry, place }) => [entry.userId, place]));
  }
  const places = await Promise.all(own.map(placesIn));
  const players = await reader.getMany(users, [...new Set(places.flatMap((each) => [...each.keys()]))]);
  // A suspension leaves alone the seasons that had ended before it.
  for (const { id, suspension } of players.values())
    if (suspension && suspension.at <= (season.endedAt ?? Infinity))
      for (const each of places) each.delete(id);
  return seasonTable(places);
}

export async function readSeasonStandings(reader: Reader, season: Season): Promise<SeasonStanding[]> {
  const rows = await tableOf(reader, season);
  const players = await publicUsers(
    reader,
    rows.map(({ userId }) => userId),
  );
  return rows.flatMap((row) => {
    const user = players.get(row.userId);
    return user ? { ...row, user } : [];
  });
}

/** One that is new to the season brings those of its series that have followed it. Everyone sees a season's table. */
async function chosenEvents(reader: Reader, ids: string[], before: string[] = []): Promise<string[]> {
  const found = await reader.getMany(events, ids);
  const unknown = ids.findIndex((id) => !found.has(id) || found.get(id)?.groupId);
  if (unknown !== -1)
    throw badInput({
      eventIds: msg("Item {number} of eventIds is not the id of an event for everyone.", {
        number: unknown + 1,
      }),
    });
  const chosen = new Set(ids);
  for (const id of ids.filter((each) => !before.includes(each))) {
    let nextId = found.get(id)?.nextId;
    while (nextId && !chosen.has(nextId) && chosen.size < LIMITS.eventsPerSeason) {
      const next = await reader.get(events, nextId);
      if (next && !next.groupId) chosen.add(next.id);
      nextId = next?.nextId;
    }
  }
  return [...chosen];
}

async function saveSeason(
  tx: Transaction,
  { clock }: Services,
  caller: Caller,
  season: Season,
  verb: Verb,
): Promise<SeasonView> {
  await tx.put(seasons, season);
  await audit(tx, caller, clock.now(), act(`seasons/${verb}`, { title: season.title }));
  return toSeasonView(tx, season, clock.now());
}

export function createSeason(
  services: Services,
  caller: Caller,
  { title, eventIds }: NewSeason,
): Promise<SeasonView> {
  return commitChange(services.store, "seasons", async (tx) => {
    const season = {
      id: newId(),
      version: 0,
      title,
      eventIds: await chosenEvents(tx, eventIds),
      createdAt: services.clock.now(),
      isEnded: false,
    };
    return saveSeason(tx, services, caller, season, "created");
  });
}

function changeSeason(
  services: Services,
  caller: Caller,
  id: string,
  verb: Verb,
  change: (tx: Transaction, season: Season) => Promise<Partial<Season>>,
): Promise<SeasonView> {
  return commitChange(services.store, "seasons", async (tx) => {
    const season = await loadSeason(tx, id);
    if (season.isEnded) throw refusal("events/season-ended");
    return saveSeason(
      tx,
      services,
      caller,
      { ...season, ...(await change(tx, season)), version: season.version + 1 },
      verb,
    );
  });
}

export function editSeason(
  services: Services,
  caller: Caller,
  id: string,
  edit: SeasonEdit,
): Promise<SeasonView> {
  return changeSeason(services, caller, id, "edited", async (tx, { title, eventIds, version }) => {
    if ((edit.version ?? version) !== version) throw refusal("events/stale-version");
    return {
      title: edit.title ?? title,
      eventIds: edit.eventIds ? await chosenEvents(tx, edit.eventIds, eventIds) : eventIds,
    };
  });
}

/** Its events that have not closed leave it, so that nothing played later can change its champion. */
export function endSeason(services: Services, caller: Caller, id: string): Promise<SeasonView> {
  return changeSeason(services, caller, id, "ended", async (tx, season) => {
    const endedAt = services.clock.now();
    const closed = (await eventsOf(tx, season)).filter((event) => statusOf(event, endedAt) === "closed");
    return { isEnded: true, endedAt, eventIds: closed.map((event) => event.id) };
  });
}

/** The next of a series joins each running season that the one before it is in. */
export async function followInSeasons(tx: Transaction, eventId: string, nextId: string): Promise<void> {
  for (const season of await tx.find(seasons, { where: { isEnded: false } })) {
    const { eventIds, version } = season;
    if (eventIds.includes(eventId) && eventIds.length < LIMITS.eventsPerSeason)
      await tx.put(seasons, { ...season, eventIds: [...eventIds, nextId], version: version + 1 });
  }
}

/** A season goes with its last event. */
export async function leaveSeasons(tx: Transaction, eventId: string): Promise<void> {
  for (const season of await tx.find(seasons, { by: "createdAt" })) {
    const eventIds = season.eventIds.filter((id) => id !== eventId);
    if (eventIds.length === season.eventIds.length) continue;
    await (eventIds.length > 0
      ? tx.put(seasons, { ...season, eventIds })
      : tx.delete(seasons, { id: season.id }));
  }
}
