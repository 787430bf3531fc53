import { users } from "../../accounts/server/collections.ts";
import type { Calendar } from "../../calendar.ts";
import type { Board } from "../../leaderboards/contract.ts";
import { postTotal } from "../../leaderboards/server/scores.ts";
import { readBest } from "../../leaderboards/server/standings.ts";
import { collection, type Reader, type Transaction } from "../../store/store.ts";
import type { Challenge } from "../contract.ts";

/** More than a lifetime's. */
const MOST_DONE = 1_000_000;

/** How far a member got with one challenge on one day. */
export interface Attempt {
  id: string;
  userId: string;
  day: string;
  key: string;
  progress: number;
  done: boolean;
  claimed: boolean;
  /** The game that did it, where its result is shown only some time after it is saved. */
  show?: { id: string; endsAt: number };
}

interface Progress extends Pick<Attempt, "userId" | "show"> {
  at: number;
  reached: number;
}

export const attempts = collection<Attempt>(
  "challengeAttempts",
  { fields: ["userId", "day"] },
  { fields: ["userId", "done"] },
);

export const CHAMPIONSHIP: Board = {
  id: "championship",
  game: "Championship",
  title: "Challenges done",
  play: "/challenges",
  membersOnly: false,
  columns: [],
};

export function challengeId(day: string, key: string): string {
  return `${day}-${key}`;
}

export function attemptId(userId: string, id: string): string {
  return `${userId}/${id}`;
}

export function countDone(reader: Reader, userId: string): Promise<number> {
  return reader.count(attempts, { userId, done: true }, MOST_DONE);
}

/** Call it in the transaction that saves the result, after holding the player's account. Guests take no part. */
export async function noteProgress(
  tx: Transaction,
  calendar: Calendar,
  { key, goal }: Challenge,
  { userId, at, reached, show }: Progress,
): Promise<void> {
  const day = calendar.day(at);
  const id = attemptId(userId, challengeId(day, key));
  const [before, progress] = [await tx.get(attempts, id), Math.min(reached, goal)];
  if (before?.done || progress <= (before?.progress ?? 0) || (await tx.get(users, userId))?.guest) return;
  const done = progress === goal;
  await tx.put(attempts, { id, userId, day, key, progress, done, claimed: false, show });
  if (!done) return;
  const total = {
    userId,
    score: 1 + (await readBest(tx, CHAMPIONSHIP.id, userId)),
    postedAt: at,
    link: CHAMPIONSHIP.play,
    columns: {},
  };
  await postTotal(tx, calendar, { board: CHAMPIONSHIP.id, ...total }, 1);
}
