// Trophies and seasons' tables are not stored, so what they follow from is checked.

import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import { checkDues, type Due } from "#site/public/server.ts";
import { placeWon } from "../../contests/rules/ranking.ts";
import { type ContestEntry, contests, entries } from "../../contests/server/collections.ts";
import { isSameGame } from "../../contests/server/terms.ts";
import { EVERYONE, type Event, events, type Season, seasons } from "./collections.ts";

function prizeDue(
  { prizes, paidBy, isCancelled, isSettled }: Event,
  { key, prize = 0 }: ContestEntry,
): number {
  // A struck entry keeps what it was paid, and a winner may be waiting for their turn.
  if (key === undefined || (!isSettled && prize === 0)) return prize;
  return isCancelled ? 0 : (prizes[(placeWon(paidBy, key) ?? 0) - 1] ?? 0);
}

async function prizesOf(reader: Reader, userId: string): Promise<Due[]> {
  const own = await reader.find(entries, { where: { userId } });
  const held = await reader.getMany(
    events,
    own.map(({ contestId }) => contestId),
  );
  return own.flatMap((entry) => {
    const event = held.get(entry.contestId);
    if (!event) return [];
    const amount = prizeDue(event, entry);
    return { what: `The entry ${entry.id}`, reference: event.id, isPaid: amount > 0, amount };
  });
}

async function checkEvent(reader: Reader, event: Event): Promise<string | false> {
  const { id, closesAt, isSettled } = event;
  const contest = await reader.get(contests, id);
  if (!contest || !isSameGame(contest, event) || contest.closesAt !== closesAt)
    return `The event ${id} has no contest on its terms.`;
  if (event.audience !== (event.groupId ?? EVERYONE))
    return `The event ${id} is listed for the wrong people.`;
  if (!isSettled) return contest.dueAt === undefined && `The event ${id} would never be settled.`;
  return (
    !(contest.leaders && event.paidBy) && `The event ${id} is final, but has no places for its trophies.`
  );
}

async function checkSeason(reader: Reader, { id, eventIds }: Season): Promise<string | false> {
  const found = await reader.getMany(events, eventIds);
  if ([...found.values()].some(({ groupId }) => groupId)) return `The season ${id} counts a group's event.`;
  return found.size < eventIds.length && `The season ${id} counts an event that is missing, or one twice.`;
}

export async function* checkEvents(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, events, checkEvent);
  yield* inspectEach(store, seasons, checkSeason);
  yield* checkDues(store, prizesOf);
}
