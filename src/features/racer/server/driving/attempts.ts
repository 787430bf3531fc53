// An attempt in a contest: a window on one track, in which the best lap counts.

import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { contestCloseOf, type Standing } from "#play/public/server.ts";
import { publicUsers } from "#site/public/server.ts";
import type { AttemptView } from "../../driving/contract.ts";
import { attempts, type Drive, type TrialAttempt } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { standardTrack } from "./tracks.ts";

/** The score of a lap in the author's time. It is large enough for each millisecond to tell. */
const AUTHOR_SCORE = 1_000_000;

async function loadAttempt(reader: Reader, id: string): Promise<TrialAttempt> {
  const attempt = await reader.get(attempts, id);
  if (!attempt) throw refusal("racer/no-such-attempt");
  return attempt;
}

export async function loadOwnAttempt(reader: Reader, userId: string, id: string): Promise<TrialAttempt> {
  const attempt = await loadAttempt(reader, id);
  if (attempt.userId !== userId) throw refusal("racer/not-your-attempt");
  return attempt;
}

export async function endOf(reader: Reader, { endsAt = Infinity, contestId }: TrialAttempt): Promise<number> {
  return Math.min(endsAt, await contestCloseOf(reader, contestId));
}

/** More is better, as a contest wants it. The time itself breaks the ties. */
export function scoreOf(authorMs: number, timeMs: number): number {
  return Math.ceil((AUTHOR_SCORE * authorMs) / timeMs);
}

export function toStanding(attempt: TrialAttempt | undefined): Standing {
  const timeMs = attempt?.best?.timeMs ?? 0;
  const authorMs = attempt?.authorMs ?? standardTrack(attempt?.trackId ?? "")?.medals.author ?? 1;
  return {
    score: timeMs && scoreOf(authorMs, timeMs),
    tieBreak: timeMs,
    figures: { timeMs, laps: attempt?.laps ?? 0 },
  };
}

/** Gives nothing for a lap that came after the close, or that cannot have been finished before it. */
export async function countLap(
  tx: Transaction,
  { endings }: Services,
  { id: driveId, userId, state, createdAt, attemptId = "" }: Drive,
  timeMs: number,
): Promise<{ improved: boolean } | undefined> {
  const attempt = await tx.get(attempts, attemptId);
  if (!attempt || attempt.state === "over" || state !== "received") return undefined;
  if (createdAt + timeMs > (await endOf(tx, attempt))) return undefined;
  const improved = timeMs < (attempt.best?.timeMs ?? Infinity);
  await tx.put(attempts, {
    ...attempt,
    laps: attempt.laps + 1,
    best: improved ? { timeMs, driveId } : attempt.best,
  });
  await endings.progress(tx, { contestId: attempt.contestId, userId, gameId: attempt.id });
  return { improved };
}

export async function readAttempt(
  reader: Reader,
  now: number,
  userId: string | undefined,
  id: string,
): Promise<AttemptView> {
  const attempt = await loadAttempt(reader, id);
  if (attempt.isSecret && attempt.userId !== userId) throw refusal("racer/secret-drive");
  const leftMs = attempt.state === "open" ? Math.max(0, (await endOf(reader, attempt)) - now) : 0;
  return {
    ...attempt,
    track: attempt.trackId,
    user: (await publicUsers(reader, [attempt.userId])).get(attempt.userId) ?? null,
    over: leftMs === 0,
    leftMs,
    best: attempt.best ?? null,
  };
}
