// Who is there. Each process knows whom it hears from, and they pool that in the store every few seconds.

import { LRUCache } from "lru-cache";
import { perServer, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Sighting } from "#platform/public/sockets.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Attendance, attendances, type Party, type PartySeat, seatedAt } from "./collections.ts";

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

export function isHostAway({ hostId, endedAt }: Party, roll: Roll): boolean {
  return endedAt === undefined && (hostId === "" || roll.goneFor(hostId) >= LIMITS.hostGoneMs);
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
