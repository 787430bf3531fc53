import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { placeWon } from "../../contests/rules/ranking.ts";
import { contests, entries, entryId } from "../../contests/server/collections.ts";
import { countPlayers } from "../../contests/server/standings.ts";
import type { Trophy } from "../contract.ts";
import { TROPHY_PLACES } from "../rules/limits.ts";
import { isVisible } from "./audience.ts";
import { type Event, events, isFinal, seasons } from "./collections.ts";
import { tableOf } from "./seasons.ts";

/** The leading places that a player has won among these events, by the event's id. */
export async function placesWon(
  reader: Reader,
  userId: string,
  among: Event[],
): Promise<Map<string, number>> {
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

/** Those that the viewer may know of, oldest first. */
export async function trophiesOf(reader: Reader, userId: string, viewerId?: string): Promise<Trophy[]> {
  const played = (await reader.find(entries, { where: { userId } })).map(({ contestId }) => contestId);
  const own = [...(await reader.getMany(events, played)).values()];
  const places = await placesWon(reader, userId, own);
  const trophies: Trophy[] = [];
  for (const event of own) {
    const { id, title, link, closesAt, official, isTooSmall } = event;
    const place = places.get(id) ?? Infinity;
    if (place > TROPHY_PLACES || isTooSmall) continue;
    if (viewerId !== userId && !(await isVisible(reader, event, viewerId))) continue;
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
