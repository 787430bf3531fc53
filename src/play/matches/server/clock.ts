// A match's clock: deadlines, outages, the host's pause, and a room that is done early.
import type { Services } from "#platform/public/server.ts";
import { sweepEach } from "#platform/public/store.ts";
import { trySettling } from "../../contests/server/settling.ts";
import {
  acts,
  isFinalAct,
  loadMatch,
  type Match,
  matches,
  readActs,
  refusal,
  stepId,
  under,
} from "./collections.ts";
import { gameOf, rollOf } from "./loading.ts";
import { deadlineOf, endPhase, saveMatch } from "./phases.ts";

/** Ends the phase, and lets a round that has ended with it have its points. */
export async function moveOn(
  services: Services,
  match: Match,
  isDue?: (match: Match) => boolean,
): Promise<Match> {
  await endPhase(services, match, { isDue });
  const after = await loadMatch(services.store, match.id);
  if (after.endedAt !== undefined && !after.userId) await trySettling(services, after.contestId);
  return after;
}

async function giveOutagesBack(services: Services, match: Match): Promise<Match> {
  const { store, clock, downtime } = services;
  const { id, creditedUntil } = match;
  const lostMs = match.pausedAt === undefined ? await downtime.since(creditedUntil) : 0;
  if (lostMs === 0) return match;
  return store.transaction(id, async (tx) => {
    const current = await loadMatch(tx, id);
    if (current.creditedUntil !== creditedUntil || current.pausedAt !== undefined) return current;
    return saveMatch(tx, services, current, {
      clockStart: current.clockStart + lostMs,
      creditedUntil: clock.now(),
    });
  });
}

/** The match, once all that is overdue has happened. */
export async function loadCurrent(services: Services, id: string): Promise<Match> {
  const found = await loadMatch(services.store, id);
  if (found.endedAt !== undefined) return found;
  if (found.isEnding || !gameOf(services, found)) return moveOn(services, found);
  const match = await giveOutagesBack(services, found);
  const isDue = (current: Match): boolean => (deadlineOf(current) ?? Infinity) <= services.clock.now();
  return isDue(match) ? moveOn(services, match, isDue) : match;
}

/** How many acts the step has, which is at least how many players are done. */
export function countActs(
  { store }: Services,
  { id, step }: Pick<Match, "id" | "step">,
  cap: number,
): Promise<number> {
  return store.count(acts, { id: under(stepId(id, step)) }, cap);
}

/** Ends the phase if everyone who is present is done. With nobody done it waits, since the whole room may be offline. */
export async function endIfAllDone(services: Services, match: Match, isFresh = false): Promise<void> {
  if (match.endedAt !== undefined || match.pausedAt !== undefined) return;
  const awaited = [...(await rollOf(services, match, isFresh)).values()].filter(({ isPresent }) => isPresent);
  const needed = Math.max(1, awaited.length);
  if ((await countActs(services, match, needed)) < needed) return;
  if (!isFresh) return endIfAllDone(services, match, true);
  const done = new Set(
    (await readActs(services.store, match)).filter(isFinalAct).map(({ userId }) => userId),
  );
  if (done.size > 0 && awaited.every(({ userId }) => done.has(userId)))
    await moveOn(services, match, ({ pausedAt }) => pausedAt === undefined);
}

export async function setPaused(
  services: Services,
  { id, userId }: Match,
  isPaused: boolean,
): Promise<Match> {
  if (userId) throw refusal("matches/no-pause");
  return services.store.transaction(id, async (tx) => {
    const [match, now] = [await loadMatch(tx, id), services.clock.now()];
    if (match.endedAt !== undefined) throw refusal("matches/ended");
    const { pausedAt, clockStart } = match;
    if (isPaused) return pausedAt === undefined ? saveMatch(tx, services, match, { pausedAt: now }) : match;
    if (pausedAt === undefined) return match;
    return saveMatch(tx, services, match, {
      pausedAt: undefined,
      clockStart: clockStart + now - pausedAt,
      creditedUntil: now,
    });
  });
}

export function catchUpAll(services: Services): Promise<void> {
  const where = { dueAt: { lte: services.clock.now() } };
  return sweepEach(services, matches, { where, by: "dueAt" }, async ({ id }) =>
    endIfAllDone(services, await loadCurrent(services, id), true),
  );
}
