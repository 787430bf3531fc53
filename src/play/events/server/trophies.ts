// Trophies and notices are not stored. They follow from the entries, so each exists once, and a strike moves them.
import { ordinal } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { KEY_OF_NOTHING, placeWon } from "../../contests/rules/ranking.ts";
import { contests, entries, entryId } from "../../contests/server/collections.ts";
import { countPlayers, placeOf } from "../../contests/server/standings.ts";
import type { Notice, Trophy } from "../contract.ts";
import { TROPHY_PLACES } from "../rules/limits.ts";
import { type Event, events, isFinal, seasons } from "./collections.ts";
import { tableOf } from "./seasons.ts";
import { withStatus } from "./views.ts";

const NEWS_FOR = 7 * DAY;
const EVENTS_IN_THE_NEWS = 50;

/** The leading places that a player has won among these events, by the event's id. */
async function placesWon(reader: Reader, userId: string, among: Event[]): Promise<Map<string, number>> {
  const own = await reader.getMany(
    entries,
    among.filter(isFinal).map(({ id }) => entryId(id, userId)),
  );
  const settled = await reader.getMany(
    contests,
    [...own.values()].map(({ contestId }) => contestId),
  );
  return new Map(
    [...own.values()].flatMap(({ contestId, key }): [string, number][] => {
      const place = placeWon(settled.get(contestId)?.leaders, key);
      return place ? [[contestId, place]] : [];
    }),
  );
}

/** Oldest first. */
export async function trophiesOf(reader: Reader, userId: string): Promise<Trophy[]> {
  const played = (await reader.find(entries, { where: { userId } })).map(({ contestId }) => contestId);
  const own = [...(await reader.getMany(events, played)).values()];
  const places = await placesWon(reader, userId, own);
  const trophies: Trophy[] = [];
  for (const { id, title, link, closesAt, official, isTooSmall } of own) {
    const place = places.get(id) ?? Infinity;
    if (place > TROPHY_PLACES || isTooSmall) continue;
    const players = await countPlayers(reader, id);
    trophies.push({ place, title, link, eventId: id, at: isoDate(closesAt), players, official });
  }
  for (const season of await reader.find(seasons, { where: { isEnded: true } })) {
    const { id, title, eventIds, endedAt = 0 } = season;
    if (!eventIds.some((eventId) => places.has(eventId))) continue;
    const table = await tableOf(reader, season);
    const place = table.find((row) => row.userId === userId)?.place ?? Infinity;
    if (place > TROPHY_PLACES) continue;
    const [link, at] = [`/seasons/${id}`, isoDate(endedAt)];
    trophies.push({ place, title, link, seasonId: id, at, players: table.length, official: true });
  }
  return trophies.sort((a, b) => a.at.localeCompare(b.at));
}

async function noticesOfOpen({ store }: Services, userId: string, open: Event[]): Promise<Notice[]> {
  const own = await store.getMany(
    entries,
    open.map(({ id }) => entryId(id, userId)),
  );
  const [overtaken, opened]: [Notice[], Notice[]] = [[], []];
  for (const { id, title, link, holderId } of open) {
    const entry = own.get(entryId(id, userId));
    if (!entry && holderId !== userId)
      opened.push({ id: `opened/${id}`, kind: "opened", text: `${title} is open.`, link });
    if (!entry?.key || entry.key === KEY_OF_NOTHING || entry.placeReached === undefined) continue;
    const place = await placeOf(store, id, entry.key);
    // One notice for each attempt, and not for every player who goes past.
    if (place > entry.placeReached)
      overtaken.push({
        id: `overtaken/${id}/${entry.attempts.length}`,
        kind: "overtaken",
        text: `You were overtaken in ${title}, and are ${ordinal(place)} now.`,
        link,
      });
  }
  return [...overtaken, ...opened];
}

/** What a member would want to hear, the best news first. */
export async function noticesFor(services: Services, userId: string): Promise<Notice[]> {
  const { store, clock } = services;
  const [now, limit] = [clock.now(), EVENTS_IN_THE_NEWS];
  const lately = { isCancelled: false, closesAt: { gt: now - NEWS_FOR, lte: now } };
  const closed = await store.find(events, { where: lately, by: "closesAt", sort: "desc", limit });
  const places = await placesWon(store, userId, closed);
  const won = closed.flatMap(({ id, title, link }): Notice[] => {
    const place = places.get(id) ?? Infinity;
    const text = place === 1 ? `You won ${title}!` : `You came ${ordinal(place)} in ${title}.`;
    return place <= TROPHY_PLACES ? [{ id: `won/${id}/${place}`, kind: "won", text, link }] : [];
  });
  const open = await store.find(events, { where: withStatus("open", now), by: "closesAt", limit });
  return [...won, ...(await noticesOfOpen(services, userId, open))];
}
