// Who is there. Each process knows whom it hears from, and they pool that in the store every few seconds.

import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Sighting } from "#platform/public/sockets.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Attendance, attendances, type Party, type PartySeat, seatedAt } from "./collections.ts";

const POOLED_EVERY = 5 * SECOND;

export interface Roll {
  isConnected(userId: string): boolean;
  /** Time in which this process was not running does not count, since nobody could reach it. */
  goneFor(userId: string): number;
}

function latest({ realtime }: Services, seen: Attendance["seen"], userId: string): Sighting | undefined {
  const [pooled, own] = [seen[userId], realtime.presence.sightingOf(userId)];
  return own && (!pooled || own.at >= pooled.at) ? own : pooled;
}

async function readSeen(reader: Reader, partyId: string): Promise<Attendance["seen"]> {
  return (await reader.get(attendances, partyId))?.seen ?? {};
}

/** The seats of `players` speak for those who have only just joined, at another process. */
export async function callRoll(
  reader: Reader,
  services: Services,
  partyId: string,
  players: PartySeat[] = [],
): Promise<Roll> {
  const joins = players.map((seat) => [seat.userId, { at: seatedAt(seat), hasHungUp: false }] as const);
  const seen = { ...Object.fromEntries(joins), ...(await readSeen(reader, partyId)) };
  const now = services.clock.now();
  return {
    isConnected(userId) {
      const sighting = latest(services, seen, userId);
      return sighting !== undefined && !sighting.hasHungUp && now - sighting.at < LIMITS.goneMs;
    },
    goneFor: (userId) =>
      now - Math.max(latest(services, seen, userId)?.at ?? 0, services.realtime.presence.since),
  };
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
    const sighting = latest(services, before, userId);
    return sighting ? [[userId, sighting] as const] : [];
  });
  await tx.put(attendances, { id, seen: Object.fromEntries(seen) });
}

export async function hasNewsOf(services: Services, partyId: string, userIds: string[]): Promise<boolean> {
  const [seen, now] = [await readSeen(services.store, partyId), services.clock.now()];
  return userIds.some((userId) => {
    const [pooled, sighting] = [seen[userId], latest(services, seen, userId)];
    if (!pooled || !sighting) return sighting !== undefined;
    return (
      sighting.hasHungUp !== pooled.hasHungUp || (sighting.at > pooled.at && now - pooled.at >= POOLED_EVERY)
    );
  });
}
