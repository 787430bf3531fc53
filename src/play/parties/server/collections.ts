// What is stored of a party, how it is read, and the ways to say no.
import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { dailyQuota } from "#platform/public/server.ts";
import type { Sighting } from "#platform/public/sockets.ts";
import { collection, type Reader } from "#platform/public/store.ts";
import { groups } from "#site/public/server.ts";
import type { Game } from "../../contests/server/terms.ts";
import { LIMITS } from "../rules/limits.ts";

export interface RoundPlan extends Game {
  seconds: number;
  isPractice?: true;
}

/** It is played as the contest of `roundId`. */
export interface Round extends RoundPlan {
  number: number;
  startsAt: number;
  endsAt: number;
  /** It is in its briefing, or was skipped there. */
  isWaiting?: true;
  /** `endsAt` stays as it was until the round is resumed. A game that the room shares keeps its own pause. */
  pausedAt?: number;
  isSkipped?: true;
  /** Its format is a match today, but was played as a game for each player then. */
  hasNoMatch?: true;
  isOver: boolean;
  /** Its points are in the seats. */
  isFinal: boolean;
  /** As the teams were when it ended, so that points stay with a team whose members move. */
  teamPoints?: Record<string, number>;
}

/** Someone asks, from another browser, to be logged in as the guest of a seat. */
export interface Claim {
  /** The hash of the key that only that browser has. */
  id: string;
  userId: string;
  number: number;
  status: "waiting" | "refused" | "approved";
  expiresAt: number;
}

/** What the host has chosen. A party that is played again keeps it. */
export interface Choices {
  locked: boolean;
  admitGuests: boolean;
  groupId?: string;
  teams?: number;
  teamChoice?: boolean;
  nicknames?: "chosen" | "generated";
  ranking?: "all" | "top";
  allowRudeWords?: boolean;
  reactions?: boolean;
  inviteSignUp?: boolean;
  /** English, if absent. */
  language?: string;
}

/** The whole room shares it, so no move, start of an attempt or newcomer writes it, but for the first newcomer. */
export interface Party extends Choices {
  id: string;
  code: string;
  /** The code, until the party ends and another may have it. */
  openCode?: string;
  screenToken: string;
  /** The site's address as its host reached or picked it, for the links. */
  origin: string;
  /** Empty once that account is deleted. */
  hostId: string;
  curtain?: boolean;
  claims?: Claim[];
  /** The parties that this room played before, oldest first, the formats that it played there, and when it first met. */
  earlier?: { ids: string[]; formats: string[]; since: number };
  nextId?: string;
  /** From the moment that it is deleted until all that hangs on it is gone. */
  isDeleted?: true;
  createdAt: number;
  changedAt: number;
  /** Rises with every change to it or to its seats, except that a newcomer takes one. */
  revision?: number;
  endedAt?: number;
  /** Until it has ended and its last round is final. */
  isLive?: true;
  /** `pitstop demo` made it, and anyone may look at it. */
  isDemo?: true;
  playlist: RoundPlan[];
  rounds: Round[];
}

export interface RoundResult {
  round: number;
  /** Absent if nobody scored. */
  place?: number;
  points: number;
  result: Record<string, number>;
  scored: boolean;
  /** They sat through a match and did nothing. */
  isAbsent?: true;
  link?: string;
}

export interface PartySeat {
  id: string;
  partyId: string;
  userId: string;
  /** A host who has not joined is `watching`. */
  state: "playing" | "watching" | "left" | "removed";
  /** Among the party's seats. */
  order: number;
  takenAt: number;
  /** When its player came back, if they ever left. */
  retakenAt?: number;
  nickname?: string;
  /** Who chose the nickname, if not its player. */
  namedBy?: "host" | "generator";
  teamId?: string;
  /** The round in whose briefing they tapped Ready. It is written without the party, so a roster's may be old. */
  readyFor?: number;
  /** These three are held only while `playing`, and are unique in the party. The slots bound the number of players. */
  slot?: number;
  nicknameKey?: string;
  nicknameShape?: string;
  /** Of the `Idempotency-Key` that made its guest, who has no other proof if the reply was lost. */
  joinKeyHash?: string;
  results: RoundResult[];
}

/** When each of a party's people was last heard from, by any process. It has the party's id. */
export interface Attendance {
  id: string;
  seen: Record<string, Sighting>;
}

export const parties = collection<Party>(
  "parties",
  { fields: ["openCode"], unique: true },
  { fields: ["screenToken"], unique: true },
  { fields: ["isLive", "hostId"] },
  { fields: ["isDeleted"] },
  { fields: ["isDemo"] },
  { fields: ["groupId", "createdAt"] },
);
export const seats = collection<PartySeat>(
  "partySeats",
  { fields: ["partyId", "nicknameKey"], unique: true },
  { fields: ["partyId", "nicknameShape"], unique: true },
  { fields: ["partyId", "slot"], unique: true },
  { fields: ["partyId", "order"] },
  { fields: ["partyId", "joinKeyHash"] },
  { fields: ["partyId", "state", "readyFor"] },
  { fields: ["userId", "takenAt"] },
);
export const attendances = collection<Attendance>("partyAttendance");

export function seatId(partyId: string, userId: string): string {
  return `${partyId}/${userId}`;
}

export function seatedAt({ takenAt, retakenAt }: PartySeat): number {
  return retakenAt ?? takenAt;
}

/** Its player no longer plays, so their slot and nickname are free. */
export function vacated(seat: PartySeat, state: Exclude<PartySeat["state"], "playing">): PartySeat {
  return { ...seat, state, slot: undefined, nicknameKey: undefined, nicknameShape: undefined };
}

export function roundId(partyId: string, number: number): string {
  return `${partyId}-${number}`;
}

/** The party and the round that a contest is, if it is one. No other contest's id has a dash. */
export function roundOfContest(contestId: string): { partyId: string; number: number } | undefined {
  const [partyId = "", number] = contestId.split("-");
  return number ? { partyId, number: Number(number) } : undefined;
}

/** Only opening a party is refused: a party has a limit of its own on the seats that it gives out. */
export const partyQuota = dailyQuota(seats, {
  owner: "userId",
  by: "takenAt",
  most: 200,
  what: msg("parties"),
});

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
  "parties/no-such-team": [404, "This party has no such team."],
  "parties/no-such-claim": [404, "That request for a seat has run out. Ask again."],
  "parties/nickname-refused": [
    400,
    "That name could upset someone, or be taken for the host's. Please pick another.",
  ],
  "parties/not-in": [403, "You are not in this party. Join it with its code."],
  "parties/not-host": [403, "Only the host can do this."],
  "parties/staff-only": [403, "Only staff can let guests into this site."],
  "parties/members-only": [
    403,
    "This party is for the site's members. Log in, or ask staff to admit guests.",
  ],
  "parties/removed": [403, "The host has removed you from this party."],
  "parties/locked": [403, "The host has locked the door."],
  "parties/full": [
    409,
    msg("This party is full. It holds {limit, number} players.", { limit: LIMITS.players }),
  ],
  "parties/nickname-taken": [409, "Someone in the room has that nickname. Pick another."],
  "parties/seat-in-use": [409, "That player is connected. If it is you, close the other page and try again."],
  "parties/members-seat": [
    409,
    "That seat belongs to an account from before this party. Log in, or go back to the browser that you joined with.",
  ],
  "parties/claim-as-member": [409, "You are logged in as a member. Log out to claim a guest's seat."],
  "parties/too-many-claims": [409, "Too many seats have been asked for. Try again in a few minutes."],
  "parties/not-all-in-group": [409, "Someone in the room is not in that group. Remove them first."],
  "parties/teams-fixed": [403, "The host decides the teams."],
  "parties/team-in-round": [409, "You can change your team once this round has ended."],
  "parties/reactions-off": [409, "The host has turned reactions off."],
  "parties/no-briefing": [409, "No round is waiting to start."],
  "parties/not-started": [409, "This round has not started yet."],
  "parties/cannot-pause": [409, "This game runs in each player's browser, so it cannot be paused."],
  "parties/not-ended": [409, "End the party before you delete it."],
  "parties/cannot-repeat": [
    409,
    "This room has been over for too long, or has played too often. Host a new party.",
  ],
  "parties/ended": [409, "This party has ended."],
  "parties/round-running": [409, "A round is running. End it first."],
  "parties/no-round": [409, "No round is running."],
  "parties/too-many-rounds": [
    409,
    msg("A party has at most {limit} rounds. End it, and host another.", { limit: LIMITS.rounds }),
  ],
  "parties/too-many": [
    409,
    msg("You host {limit} parties that have not ended. End one first.", { limit: LIMITS.openParties }),
  ],
});

export async function loadParty(reader: Reader, id: string): Promise<Party> {
  const party = await reader.get(parties, id);
  if (!party || party.isDeleted) throw refusal("parties/not-found");
  return party;
}

export function requireOpen(party: Party): Party {
  if (party.endedAt !== undefined) throw refusal("parties/ended");
  return party;
}

/** To those outside its group there is no such party. Its host keeps it, even if the group is deleted. */
export async function isAdmitted(
  reader: Reader,
  { groupId, hostId }: Party,
  userId?: string,
): Promise<boolean> {
  return groupId === undefined || hostId === userId || groups.has(reader, groupId, userId);
}

export async function loadAs(reader: Reader, id: string, userId: string | undefined): Promise<Party> {
  const party = await loadParty(reader, id);
  if (!(await isAdmitted(reader, party, userId))) throw refusal("parties/not-found");
  return party;
}

export async function loadAsHost(reader: Reader, id: string, userId: string): Promise<Party> {
  const party = await loadAs(reader, id, userId);
  if (party.hostId !== userId) throw refusal("parties/not-host");
  return party;
}

export function isPresent(
  seat: PartySeat | undefined,
): seat is PartySeat & { state: "playing" | "watching" } {
  return seat?.state === "playing" || seat?.state === "watching";
}

/** For a player or a host. */
export async function loadSeated(
  reader: Reader,
  id: string,
  userId: string,
): Promise<{ party: Party; seat: PartySeat }> {
  const party = await loadAs(reader, id, userId);
  const seat = await reader.get(seats, seatId(id, userId));
  const isRemoved = seat?.state === "removed";
  if (!isPresent(seat)) throw refusal(isRemoved ? "parties/removed" : "parties/not-in");
  return { party, seat };
}

/** As they joined. */
export async function playersOf(reader: Reader, partyId: string): Promise<PartySeat[]> {
  return (await reader.find(seats, { where: { partyId, state: "playing" } })).sort(
    (a, b) => a.order - b.order,
  );
}

/** Those who left of their own accord, and can come back. */
export function leaversOf(reader: Reader, partyId: string): Promise<PartySeat[]> {
  return reader.find(seats, { where: { partyId, state: "left" } });
}

/** It may be in its briefing, or paused. */
export function isRunning({ isOver, endsAt, pausedAt }: Round, now: number): boolean {
  return !isOver && (pausedAt ?? now) < endsAt;
}

export function runningRound({ rounds }: Party, now: number): Round | undefined {
  return rounds.find((round) => isRunning(round, now));
}

export function withRound(party: Party, round: Round): Party {
  return { ...party, rounds: party.rounds.with(round.number - 1, round) };
}

export function openClaims({ claims = [] }: Party, now: number): Claim[] {
  return claims.filter(({ expiresAt }) => now < expiresAt);
}
