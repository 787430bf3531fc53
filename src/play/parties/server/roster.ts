// Who is in a party, and who of them is there. Each process keeps the players and the table, and until the party's
// revision rises reads only the newcomers. It knows whom it hears from, and pools that in the store every few seconds.
import { memoize } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { perServer, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Sighting } from "#platform/public/sockets.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { seriesTable } from "../../contests/rules/series.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  type Attendance,
  attendances,
  CHANGED,
  type Party,
  type PartySeat,
  parties,
  playersOf,
  type RoundResult,
  seatedAt,
  seats,
} from "./collections.ts";

const SEATS_IN_MEMORY = 20_000;
/** Joins in two processes can share an `order`, or commit out of it. So a search that finds too few goes this far back. */
const OVERLAP = 50;

/** Requests share it, so nothing in it may be changed. */
export interface Roster {
  partyId: string;
  revision: number;
  /** As they joined. */
  players: PartySeat[];
  /** Best first. */
  table: { player: PartySeat; points: number; place: number }[];
  /** Of a round that is final, best first. */
  resultsOf(round: number): (RoundResult & { seat: PartySeat })[];
}

const rostersOf = perServer(
  () =>
    new LRUCache<string, Roster>({
      maxSize: SEATS_IN_MEMORY,
      sizeCalculation: ({ players }) => players.length + 1,
    }),
);

function rosterFrom({ id, revision = 0 }: Party, players: PartySeat[]): Roster {
  return {
    partyId: id,
    revision,
    players,
    table: seriesTable(players, ({ results }) => results.map(({ points }) => points)),
    resultsOf: memoize((round: number) =>
      players
        .flatMap((seat) =>
          seat.results.flatMap((result) => (result.round === round ? { ...result, seat } : [])),
        )
        .sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
    ),
  };
}

/** They have no points, so they go to the end of the table. */
export function withNewcomers(roster: Roster, newcomers: PartySeat[]): Roster {
  const { players, table } = roster;
  const last = table.at(-1);
  const place = last?.points === 0 ? last.place : table.length + 1;
  return {
    ...roster,
    players: players.concat(newcomers),
    table: table.concat(newcomers.map((player) => ({ player, points: 0, place }))),
  };
}

async function catchUp(reader: Reader, known: Roster): Promise<Roster | undefined> {
  const { partyId, players } = known;
  const missing = (await reader.count(seats, { partyId, state: "playing" }, LIMITS.seats)) - players.length;
  if (missing <= 0) return known;
  const last = players.reduce((most, { order }) => Math.max(most, order), 0);
  for (const gt of [last, last - OVERLAP]) {
    const held = new Set(players.filter(({ order }) => order > gt).map(({ id }) => id));
    const found = await reader.find(seats, { where: { partyId, order: { gt } }, by: "order" });
    const newcomers = found.filter(({ id, state }) => state === "playing" && !held.has(id));
    if (newcomers.length >= missing) return withNewcomers(known, newcomers);
  }
  return undefined;
}

/** All that it holds must have been committed. */
export function rememberRoster(services: Services, roster: Roster): void {
  const rosters = rostersOf(services);
  const known = rosters.peek(roster.partyId);
  if (!known || (roster.revision - known.revision || roster.players.length - known.players.length) > 0)
    rosters.set(roster.partyId, roster);
}

/** At least as new as `party`. A transaction that has changed seats saves the party first. */
export async function rosterOf(reader: Reader, services: Services, party: Party): Promise<Roster> {
  const known = rostersOf(services).get(party.id);
  const roster =
    (known?.revision === (party.revision ?? 0) && (await catchUp(reader, known))) ||
    rosterFrom(party, await playersOf(reader, party.id));
  if (reader === services.store) rememberRoster(services, roster);
  return roster;
}

const POOLED_EVERY = 5 * SECOND;
/** What was last read of each party's pool. The tick reads it every second. */
const lastReadOf = perServer(() => new LRUCache<string, Attendance["seen"]>({ max: 300, ttl: 2 * SECOND }));

/** A seat speaks for a player who has only just joined, at another process. */
type Person = PartySeat | string;

export interface Roll {
  isConnected(person: Person): boolean;
  /** Time in which this process was not running does not count, since nobody could reach it. */
  goneFor(person: Person): number;
  /** Whether this process knows something of these people that is worth pooling. */
  hasNewsOf(userIds: string[]): boolean;
}

function later(pooled: Sighting | undefined, own: Sighting | undefined): Sighting | undefined {
  return own && (!pooled || own.at >= pooled.at) ? own : pooled;
}

async function readSeen(reader: Reader, partyId: string): Promise<Attendance["seen"]> {
  return (await reader.get(attendances, partyId))?.seen ?? {};
}

function rollFrom({ clock, realtime: { presence } }: Services, seen: Attendance["seen"]): Roll {
  const now = clock.now();
  const latest = (person: Person): Sighting | undefined =>
    typeof person === "string"
      ? later(seen[person], presence.sightingOf(person))
      : later(
          seen[person.userId] ?? { at: seatedAt(person), hasHungUp: false },
          presence.sightingOf(person.userId),
        );
  return {
    isConnected(person) {
      const sighting = latest(person);
      return sighting !== undefined && !sighting.hasHungUp && now - sighting.at < LIMITS.goneMs;
    },
    goneFor: (person) => now - Math.max(latest(person)?.at ?? 0, presence.since),
    hasNewsOf: (userIds) =>
      userIds.some((userId) => {
        const [pooled, sighting] = [seen[userId], latest(userId)];
        if (!pooled || !sighting) return sighting !== undefined;
        return (
          sighting.hasHungUp !== pooled.hasHungUp ||
          (sighting.at > pooled.at && now - pooled.at >= POOLED_EVERY)
        );
      }),
  };
}

export async function callRoll(reader: Reader, services: Services, partyId: string): Promise<Roll> {
  const seen = await readSeen(reader, partyId);
  lastReadOf(services).set(partyId, seen);
  return rollFrom(services, seen);
}

/** What other processes have heard may be a second older than in `callRoll`, and the store is seldom read. */
export async function recentRoll(reader: Reader, services: Services, partyId: string): Promise<Roll> {
  const seen = lastReadOf(services).get(partyId);
  return seen ? rollFrom(services, seen) : callRoll(reader, services, partyId);
}

/** A pupil who took over could see every place and lift every safeguard, so the host of such a party is never replaced. */
export function isHostAway({ hostId, endedAt, ranking, nicknames, groupId }: Party, roll: Roll): boolean {
  if (endedAt !== undefined || ranking === "top" || nicknames === "generated" || groupId) return false;
  return hostId === "" || roll.goneFor(hostId) >= LIMITS.hostGoneMs;
}

/** Saves what this process knows of these people, and forgets everyone else. */
export async function saveAttendance(
  tx: Transaction,
  services: Services,
  id: string,
  userIds: string[],
): Promise<void> {
  const before = await readSeen(tx, id);
  const seen = userIds.flatMap((userId) => {
    const sighting = later(before[userId], services.realtime.presence.sightingOf(userId));
    return sighting ? [[userId, sighting] as const] : [];
  });
  await tx.put(attendances, { id, seen: Object.fromEntries(seen) });
}

export function peopleOf({ hostId }: Party, players: PartySeat[]): string[] {
  return [hostId, ...players.map(({ userId }) => userId)];
}

/** Save the seats that change with it first. */
export async function saveParty(tx: Transaction, services: Services, party: Party): Promise<Party> {
  const { realtime, clock } = services;
  const isOpen = party.endedAt === undefined;
  const saved: Party = {
    ...party,
    changedAt: clock.now(),
    revision: (party.revision ?? 0) + 1,
    openCode: isOpen ? party.code : undefined,
    isLive: isOpen || party.rounds.some(({ isFinal }) => !isFinal) || undefined,
  };
  await tx.put(parties, saved);
  if (isOpen) await saveAttendance(tx, services, party.id, peopleOf(party, await playersOf(tx, party.id)));
  else await tx.delete(attendances, { id: party.id });
  realtime.signal(tx, CHANGED, [party.id]);
  return saved;
}
