import { defineRefusals } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { LIMITS } from "../rules/limits.ts";
import { saveAttendance } from "./attendance.ts";
import {
  attendances,
  type Party,
  type PartySeat,
  parties,
  type Round,
  seatId,
  seats,
} from "./collections.ts";

/** The signal that names the parties which have changed. */
export const CHANGED = "parties:changed";

export const { refusal } = defineRefusals({
  "auth/party-only": [403, "You are here as a party's guest. The rest of this site needs an account."],
  "parties/not-found": [404, "There is no such party."],
  "parties/no-such-code": [404, "No party has that code. Check it against the big screen."],
  "parties/no-such-screen": [
    401,
    "This is not the link of a party's screen. Open it again from the host's page.",
  ],
  "parties/no-such-address": [409, "The site has no such address now. Reload the page, and pick another."],
  "parties/no-such-player": [404, "That player is not in this party."],
  "parties/not-in": [403, "You are not in this party. Join it with its code."],
  "parties/not-host": [403, "Only the host can do this."],
  "parties/staff-only": [403, "Only staff can let guests into this site."],
  "parties/members-only": [
    403,
    "This party is for the site's members. Log in, or ask staff to admit guests.",
  ],
  "parties/removed": [403, "The host has removed you from this party."],
  "parties/locked": [403, "The host has locked the door."],
  "parties/full": [409, `This party is full. It holds ${LIMITS.players.toLocaleString("en")} players.`],
  "parties/nickname-taken": [409, "Someone in the room has that nickname. Pick another."],
  "parties/ended": [409, "This party has ended."],
  "parties/round-running": [409, "A round is running. End it first."],
  "parties/no-round": [409, "No round is running."],
  "parties/too-many-rounds": [409, `A party has at most ${LIMITS.rounds} rounds. End it, and host another.`],
  "parties/too-many": [409, `You host ${LIMITS.openParties} parties that have not ended. End one first.`],
});

export async function loadParty(reader: Reader, id: string): Promise<Party> {
  const party = await reader.get(parties, id);
  if (!party) throw refusal("parties/not-found");
  return party;
}

export function requireOpen(party: Party): Party {
  if (party.endedAt !== undefined) throw refusal("parties/ended");
  return party;
}

export async function loadAsHost(reader: Reader, id: string, userId: string): Promise<Party> {
  const party = await loadParty(reader, id);
  if (party.hostId !== userId) throw refusal("parties/not-host");
  return requireOpen(party);
}

/** The seat of a player or a host. */
export async function requireSeat(reader: Reader, partyId: string, userId: string): Promise<PartySeat> {
  const seat = await reader.get(seats, seatId(partyId, userId));
  if (seat?.state === "playing" || seat?.state === "watching") return seat;
  await loadParty(reader, partyId);
  throw refusal(seat?.state === "removed" ? "parties/removed" : "parties/not-in");
}

/** As they joined. */
export async function playersOf(reader: Reader, partyId: string): Promise<PartySeat[]> {
  return (await reader.find(seats, { where: { partyId, state: "playing" } })).sort(
    (a, b) => a.order - b.order,
  );
}

export function isRunning({ isOver, endsAt }: Round, now: number): boolean {
  return !isOver && now < endsAt;
}

export function runningRound({ rounds }: Party, now: number): Round | undefined {
  return rounds.find((round) => isRunning(round, now));
}

export function withRound(party: Party, round: Round): Party {
  return { ...party, rounds: party.rounds.with(round.number - 1, round) };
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
