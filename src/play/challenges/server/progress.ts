import { msg } from "#kernel/messages.ts";
import { type Calendar, owned, type Services } from "#platform/public/server.ts";
import { collection, type Reader, type Transaction } from "#platform/public/store.ts";
import { users } from "#site/public/server.ts";
import type { GameEnd } from "../../endings.ts";
import type { Board } from "../../leaderboards/contract.ts";
import { postTotal } from "../../leaderboards/server/scores.ts";
import { readBest } from "../../leaderboards/server/standings.ts";
import type { ChallengeRule, Task } from "../../part.ts";
import { PAGES } from "../pages.ts";

/** A cap for counting, which no player can reach. */
const MOST_DONE = 1_000_000;

/** How far a player got with one challenge on one day. */
export interface ChallengeProgress {
  id: string;
  userId: string;
  day: string;
  key: string;
  progress: number;
  done: boolean;
  claimed: boolean;
  /** What was asked and promised, once it is done. A later release may set other tasks on that day. */
  earned?: Pick<Task, "title" | "goal" | "reward">;
  /** The game that did it, where its result is shown only some time after it is saved. */
  show?: { id: string; endsAt: number };
}

export const attempts = collection<ChallengeProgress>(
  "challengeAttempts",
  { fields: ["userId", "day"] },
  { fields: ["userId", "done"] },
);

export const CHAMPIONSHIP: Board = {
  id: "championship",
  game: msg("Championship"),
  title: msg("Challenges done"),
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

async function addPoint(tx: Transaction, calendar: Calendar, userId: string, at: number): Promise<void> {
  const total = {
    userId,
    score: 1 + (await readBest(tx, CHAMPIONSHIP.id, userId)),
    postedAt: at,
    link: CHAMPIONSHIP.play,
    columns: {},
  };
  await postTotal(tx, calendar, { board: CHAMPIONSHIP.id, ...total }, 1);
}

/** Keeps the attempt if it got further than the day's best. A guest's point waits until they have an account. */
async function advance(
  tx: Transaction,
  calendar: Calendar,
  attempt: Omit<ChallengeProgress, "id">,
  at: number,
): Promise<void> {
  const { userId, day, key, progress, done } = attempt;
  const id = attemptId(userId, challengeId(day, key));
  const before = await tx.get(attempts, id);
  if (before?.done || progress <= (before?.progress ?? 0)) return;
  await tx.put(attempts, { ...attempt, id });
  if (done && !(await tx.get(users, userId))?.guest) await addPoint(tx, calendar, userId, at);
}

export async function noteProgress(
  tx: Transaction,
  calendar: Calendar,
  { key, title, goal, reward, progressOf }: ChallengeRule,
  end: GameEnd,
): Promise<void> {
  const { userId, at, shownUntil } = end;
  const day = calendar.day(at);
  const progress = Math.min(progressOf(end), goal);
  if (progress <= 0) return;
  const show = shownUntil === undefined ? undefined : { id: end.id, endsAt: shownUntil };
  const done = progress === goal;
  await advance(
    tx,
    calendar,
    {
      userId,
      day,
      key,
      progress,
      done,
      claimed: false,
      show,
      earned: done ? { title, goal, reward } : undefined,
    },
    at,
  );
}

/** Counts what a guest did today for the member that they have become, or logged in as. Their earlier days lapse. */
async function credit(
  tx: Transaction,
  attempt: ChallengeProgress,
  userId: string,
  { clock, calendar }: Services,
): Promise<void> {
  const now = clock.now();
  if (attempt.day === calendar.day(now)) await advance(tx, calendar, { ...attempt, userId }, now);
}

export async function creditGuest(tx: Transaction, services: Services, userId: string): Promise<void> {
  const day = services.calendar.day(services.clock.now());
  const todays = await tx.find(attempts, { where: { userId, day } });
  await tx.delete(attempts, { userId });
  for (const attempt of todays) await credit(tx, attempt, userId, services);
}

export const ownedAttempts = owned(attempts, {
  owner: "userId",
  quota: "One a day for each challenge",
  onMerge: credit,
  exported: { name: "challenges", by: "day", view: ({ id: _id, userId: _own, ...attempt }) => attempt },
});
