// What becomes of a seat when its account changes hands, is suspended, or goes.

import { owned, type Services } from "#platform/public/server.ts";
import { findOne, type Transaction } from "#platform/public/store.ts";
import { deleteContest } from "../../contests/server/terms.ts";
import {
  attendances,
  type PartySeat,
  parties,
  partyQuota,
  roundId,
  seatId,
  seats,
  vacated,
} from "./collections.ts";
import { loadParty, saveParty } from "./context.ts";
import { toPartySummary } from "./views.ts";

/** Of two seats in one party, the one that is earlier here gives the joined seat its state and its nickname. */
const PRECEDENCE: PartySeat["state"][] = ["removed", "playing", "watching", "left"];
/** A host who counted as removed would be shut out of a party that nobody else can run. */
const HOSTS_PRECEDENCE: PartySeat["state"][] = ["playing", "watching", "left", "removed"];

function joinSeats(guest: PartySeat, own: PartySeat | undefined, isHost: boolean): PartySeat {
  if (!own) return guest;
  const order = isHost ? HOSTS_PRECEDENCE : PRECEDENCE;
  const kept = order.indexOf(own.state) <= order.indexOf(guest.state) ? own : guest;
  const added = guest.results.filter(({ round }) => !own.results.some((each) => each.round === round));
  return { ...kept, results: [...own.results, ...added] };
}

async function mergeSeat(
  tx: Transaction,
  seat: PartySeat,
  heirId: string,
  services: Services,
): Promise<void> {
  const [party, id] = [await loadParty(tx, seat.partyId), seatId(seat.partyId, heirId)];
  const hostId = party.hostId === seat.userId ? heirId : party.hostId;
  await tx.put(seats, {
    ...joinSeats(seat, await tx.get(seats, id), hostId === heirId),
    id,
    userId: heirId,
    joinKeyHash: undefined,
  });
  await saveParty(tx, services, { ...party, hostId });
}

/** A suspended player leaves each party that is going on. Once reinstated, they can come back with their points. */
export async function onSuspension(
  tx: Transaction,
  userId: string,
  isSuspended: boolean,
  services: Services,
): Promise<void> {
  if (!isSuspended) return;
  for (const seat of await tx.find(seats, { where: { userId } })) {
    const party = seat.state === "playing" && (await loadParty(tx, seat.partyId));
    if (!party || party.endedAt !== undefined) continue;
    await tx.put(seats, vacated(seat, userId === party.hostId ? "watching" : "left"));
    await saveParty(tx, services, party);
  }
}

/** A party outlasts its host for as long as anyone has a seat in it. The user's entries have gone before this. */
async function leaveParty(
  tx: Transaction,
  { partyId, userId }: PartySeat,
  services: Services,
): Promise<void> {
  const party = await loadParty(tx, partyId);
  const { id, hostId, rounds } = party;
  await saveParty(tx, services, { ...party, hostId: hostId === userId ? "" : hostId });
  if (await findOne(tx, seats, { where: { partyId } })) return;
  await tx.delete(parties, { id });
  await tx.delete(attendances, { id });
  for (const { number, format } of rounds) {
    await services.formats.all.get(format)?.shared?.remove(tx, roundId(id, number));
    await deleteContest(tx, roundId(id, number));
  }
}

async function toExported(seat: PartySeat, { store }: Services): Promise<object | undefined> {
  const party = await store.get(parties, seat.partyId);
  return party && toPartySummary(party, seat);
}

export const ownedSeats = owned(seats, {
  owner: "userId",
  quota: partyQuota,
  onMerge: mergeSeat,
  onDelete: leaveParty,
  exported: { name: "parties", by: "takenAt", view: toExported },
});
