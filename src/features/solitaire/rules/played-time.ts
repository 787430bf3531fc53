/** A longer wait between two moves is taken for being away. */
export const LONGEST_THOUGHT_MS = 120_000;

/** The clock that leaves out pauses and absence. It starts when the wall clock does. */
export interface PlayedTime {
  startedAt?: number;
  /** When the last move was made. */
  changedAt: number;
  /** Up to that move. */
  playedMs?: number;
  /** The pauses since that move that are over. */
  pausedMs?: number;
  pausedAt?: number;
}

export function playedMsAt(
  { startedAt, changedAt, playedMs = 0, pausedMs = 0, pausedAt }: PlayedTime,
  now: number,
): number {
  if (startedAt === undefined) return 0;
  const thought = Math.min(now, pausedAt ?? now) - changedAt - pausedMs;
  return playedMs + Math.max(0, Math.min(thought, LONGEST_THOUGHT_MS));
}

/** A move also ends a pause. */
export function afterMove(time: PlayedTime, now: number): PlayedTime {
  return { changedAt: now, playedMs: playedMsAt(time, now), pausedMs: undefined, pausedAt: undefined };
}

export function paused({ pausedAt }: PlayedTime, now: number): Partial<PlayedTime> {
  return { pausedAt: pausedAt ?? now };
}

export function resumed({ pausedAt, pausedMs = 0 }: PlayedTime, now: number): Partial<PlayedTime> {
  return pausedAt === undefined
    ? {}
    : { pausedAt: undefined, pausedMs: pausedMs + Math.max(0, now - pausedAt) };
}
