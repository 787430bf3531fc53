// Deleting a party, and what becomes of a seat when its account changes hands, is suspended, or goes.

import { chunk } from "es-toolkit";
import { commitChange, owned, type Services } from "#platform/public/server.ts";
import { BATCH, createKeyedQueue, findOne, sweepEach, type Transaction } from "#platform/public/store.ts";
import { emptyContest } from "../../contests/server/settling.ts";
import { deleteContest } from "../../contests/server/terms.ts";
import { deleteRoom } from "../../live/server/collections.ts";
import { deleteMatch } from "../../matches/server/account.ts";
import { acts, under } from "../../matches/server/collections.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  attendances,
  loadAsHost,
  type Party,
  type PartySeat,
  parties,
  partyQuota,
  refusal,
  roundId,
  seatId,
  seats,
  vacated,
} from "./collections.ts";
import { saveParty } from "./roster.ts";
import { loadSettled } from "./scoring.ts";
import { toPartySummary } from "./views.ts";

/** Deleted side by side, so that they share their writes to disk. */
const GUESTS_AT_ONCE = 16;
/** Erasing a larger party would outlast the request, and is left to the sweep. */
const SEATS_IN_A_REQUEST = 200;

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

function withoutClaimsOn(party: Party, { userId }: PartySeat): Party {
  return { ...party, claims: party.claims?.filter((claim) => claim.userId !== userId) };
}

async function mergeSeat(
  tx: Transaction,
  seat: PartySeat,
  heirId: string,
  services: Services,
): Promise<void> {
  const [party, id] = [await tx.get(parties, seat.partyId), seatId(seat.partyId, heirId)];
  if (!party || party.isDeleted) return;
  const hostId = party.hostId === seat.userId ? heirId : party.hostId;
  await tx.put(seats, {
    ...joinSeats(seat, await tx.get(seats, id), hostId === heirId),
    id,
    userId: heirId,
    joinKeyHash: undefined,
  });
  await saveParty(tx, services, { ...withoutClaimsOn(party, seat), hostId });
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
    const party = seat.state === "playing" && (await tx.get(parties, seat.partyId));
    if (!party || party.endedAt !== undefined) continue;
    await tx.put(seats, vacated(seat, userId === party.hostId ? "watching" : "left"));
    await saveParty(tx, services, party);
  }
}

/** Its rounds have no entries left. A round's match goes even if its game is no longer on the site. */
async function removeParty(tx: Transaction, { id, rounds }: Party): Promise<void> {
  await tx.delete(parties, { id });
  await tx.delete(attendances, { id });
  for (const { number } of rounds) {
    await deleteMatch(tx, roundId(id, number));
    await deleteRoom(tx, roundId(id, number));
    await deleteContest(tx, roundId(id, number));
  }
}

/** A party outlasts its host for as long as anyone has a seat in it. The user's entries have gone before this. */
async function leaveParty(tx: Transaction, seat: PartySeat, services: Services): Promise<void> {
  const party = await tx.get(parties, seat.partyId);
  if (!party || party.isDeleted) return;
  const hostId = party.hostId === seat.userId ? "" : party.hostId;
  await saveParty(tx, services, { ...withoutClaimsOn(party, seat), hostId });
  if (!(await findOne(tx, seats, { where: { partyId: party.id } }))) await removeParty(tx, party);
}

const oneEraserAtATime = createKeyedQueue();

/** It may be cut short and run again. The games go first, so that whatever a guest still has was played elsewhere. */
function erase(services: Services, party: Party): Promise<void> {
  const [{ store }, { id }] = [services, party];
  async function deleteSomeActs(tx: Transaction, contestId: string): Promise<boolean> {
    const found = await tx.find(acts, { where: { id: under(contestId) }, by: "id", limit: 5 * BATCH });
    await tx.deleteMany(
      acts,
      found.map((act) => act.id),
    );
    return found.length > 0;
  }
  const deleteGuest = ({ userId }: PartySeat): Promise<void> =>
    services.deleteUnusedGuest(userId, async (reader) => {
      // Two parties that are erased at once must not each leave their guests to the other.
      for (const { partyId } of await reader.find(seats, { where: { userId } }))
        if (partyId !== id && !(await reader.get(parties, partyId))?.isDeleted) return true;
      return false;
    });
  return oneEraserAtATime(id, async () => {
    for (const { number, format } of party.rounds) {
      await emptyContest(services, { id: roundId(id, number), format });
      while (await store.transaction(id, (tx) => deleteSomeActs(tx, roundId(id, number))));
    }
    for (const some of chunk(await store.find(seats, { where: { partyId: id } }), GUESTS_AT_ONCE))
      await Promise.all(some.map(deleteGuest));
    await store.transaction(id, async (tx) => {
      await tx.delete(seats, { partyId: id });
      await removeParty(tx, party);
    });
    await store.noteErasure?.();
  });
}

/** One transaction takes it away from everyone. Should the process die after that, the sweep finishes the work. */
export async function deleteParty(services: Services, hostId: string, id: string): Promise<void> {
  const { store } = services;
  if ((await loadAsHost(store, id, hostId)).endedAt === undefined) throw refusal("parties/not-ended");
  await loadSettled(services, id);
  await commitChange(store, id, async (tx) => {
    const party = await loadAsHost(tx, id, hostId);
    await saveParty(tx, services, { ...party, isDeleted: true, groupId: undefined });
  });
  const party = await store.get(parties, id);
  const size = await store.count(seats, { partyId: id }, LIMITS.seats);
  if (party && size <= SEATS_IN_A_REQUEST) await erase(services, party);
}

export function finishDeletions(services: Services): Promise<void> {
  return sweepEach(services, parties, { where: { isDeleted: true } }, (party) => erase(services, party));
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
