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

/** How many players are done with the phase. */
export async function countDone(services: Services, match: Match): Promise<number> {
  const actions = Object.values(gameOf(services, match)?.phases[match.phase]?.actions ?? {});
  const final = actions.filter((action) => typeof action === "function");
  if (final.length === 0) return 0;
  if (final.length < actions.length) return (await readActs(services.store, match)).filter(isFinalAct).length;
  return services.store.count(acts, { id: under(stepId(match.id, match.step)) }, Number.MAX_SAFE_INTEGER);
}

/**
 * Ends the phase if everyone who is present is done. With nobody done it waits, since the whole room may be offline.
 * Gives how many are done.
 */
export async function endIfAllDone(services: Services, match: Match, isFresh = false): Promise<number> {
  const count = match.endedAt === undefined ? await countDone(services, match) : 0;
  if (count === 0 || match.pausedAt !== undefined) return count;
  if (!isFresh && count < (await rollOf(services, match)).present.length) return count;
  const { present } = await rollOf(services, match, true);
  if (count < present.length) return count;
  const done = new Set(
    (await readActs(services.store, match)).filter(isFinalAct).map(({ userId }) => userId),
  );
  if (present.every(({ userId }) => done.has(userId)))
    await moveOn(services, match, ({ pausedAt }) => pausedAt === undefined);
  return count;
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
