import { dailyQuota } from "#platform/public/server.ts";
import type { Sighting } from "#platform/public/sockets.ts";
import { collection } from "#platform/public/store.ts";
import type { Game } from "../../contests/server/terms.ts";

export interface RoundPlan extends Game {
  seconds: number;
}

/** It is played as the contest of `roundId`. */
export interface Round extends RoundPlan {
  number: number;
  startsAt: number;
  endsAt: number;
  isOver: boolean;
  /** Its points are in the seats. */
  isFinal: boolean;
}

/** The whole room shares it, so no move, start of an attempt or newcomer writes it, but for the first newcomer. */
export interface Party {
  id: string;
  code: string;
  /** The code, until the party ends and another may have it. */
  openCode?: string;
  screenToken: string;
  /** The site's address as its host reached or picked it, for the links. */
  origin: string;
  /** Empty once that account is deleted. */
  hostId: string;
  locked: boolean;
  admitGuests: boolean;
  createdAt: number;
  changedAt: number;
  /** Rises with every change to it or to its seats, except that a newcomer takes one. */
  revision?: number;
  endedAt?: number;
  /** Until it has ended and its last round is final. */
  isLive?: true;
  playlist: RoundPlan[];
  rounds: Round[];
}

export interface RoundResult {
  round: number;
  place: number;
  points: number;
  result: Record<string, number>;
  scored: boolean;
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
);
export const seats = collection<PartySeat>(
  "partySeats",
  { fields: ["partyId", "state"] },
  { fields: ["partyId", "nicknameKey"], unique: true },
  { fields: ["partyId", "nicknameShape"], unique: true },
  { fields: ["partyId", "slot"], unique: true },
  { fields: ["partyId", "order"] },
  { fields: ["partyId", "joinKeyHash"] },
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
export const partyQuota = dailyQuota(seats, { owner: "userId", by: "takenAt", most: 200, what: "parties" });
