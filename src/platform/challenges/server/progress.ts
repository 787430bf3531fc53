import { users } from "../../accounts/server/collections.ts";
import type { Calendar } from "../../calendar.ts";
import type { GameEnd } from "../../endings.ts";
import type { Board } from "../../leaderboards/contract.ts";
import { postTotal } from "../../leaderboards/server/scores.ts";
import { readBest } from "../../leaderboards/server/standings.ts";
import type { ChallengeRule } from "../../part.ts";
import { collection, type Reader, type Transaction } from "../../store/store.ts";
import { PAGES } from "../pages.ts";

/** A cap for counting, which no player can reach. */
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

export const attempts = collection<Attempt>(
  "challengeAttempts",
  { fields: ["userId", "day"] },
  { fields: ["userId", "done"] },
);

export const CHAMPIONSHIP: Board = {
  id: "championship",
  game: "Championship",
  title: "Challenges done",
  play: PAGES.challenges,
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

/** Guests take no part. */
export async function noteProgress(
  tx: Transaction,
  calendar: Calendar,
  { key, goal, progressOf }: ChallengeRule,
  end: GameEnd,
): Promise<void> {
  const { userId, at, shownUntil } = end;
  const progress = Math.min(progressOf(end), goal);
  if (progress <= 0) return;
  const day = calendar.day(at);
  const id = attemptId(userId, challengeId(day, key));
  const before = await tx.get(attempts, id);
  if (before?.done || progress <= (before?.progress ?? 0) || (await tx.get(users, userId))?.guest) return;
  const show = shownUntil === undefined ? undefined : { id: end.id, endsAt: shownUntil };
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
