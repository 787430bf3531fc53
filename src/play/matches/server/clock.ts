// A match's clock: deadlines, outages, the host's pause, and a room that is done early.
import type { Phase } from "#kernel/match-game.ts";
import { awaitedOf, isOver, ownOf } from "#kernel/match-referee.ts";
import type { Services } from "#platform/public/server.ts";
import { sweepEach } from "#platform/public/store.ts";
import { trySettling } from "../../contests/server/settling.ts";
import { actId, acts, loadMatch, type Match, matches, refusal, stepId, under } from "./collections.ts";
import { admitLatecomers } from "./latecomers.ts";
import { gameOf, logFault, type Roll, rollOf, withState } from "./loading.ts";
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

/** Who is done with the phase. Where it has repeated actions, only the place of each player's last act is read. */
async function readDone(services: Services, match: Match, players: string[]): Promise<Set<string>> {
  const ids = players.map((userId) => actId(match.id, match.step, userId, 0));
  return new Set([...(await services.store.getMany(acts, ids)).values()].map(({ userId }) => userId));
}

/** Those whom the phase is meant for. A fault of the game leaves the phase to its clock. */
async function readAwaited(
  services: Services,
  match: Match,
  phase: Phase<unknown, unknown>,
  { players }: Roll,
): Promise<string[]> {
  const [everyone, { context, match: current }] = [[...players.keys()], await withState(services, match)];
  try {
    return current.step === match.step ? awaitedOf(phase, context, everyone) : everyone;
  } catch (err) {
    logFault(services, match, err, "failed to say whom it waits for");
    return everyone;
  }
}

export interface Count {
  done: number;
  of: number;
}

/** Ends the phase if everyone who is awaited and present is done. With nobody done it waits, since the whole room may be offline. */
export async function endIfAllDone(services: Services, match: Match, isFresh = false): Promise<Count> {
  const phase = match.endedAt === undefined ? ownOf(gameOf(services, match)?.phases, match.phase) : undefined;
  const actions = Object.values(phase?.actions ?? {});
  if (!phase || actions.every((action) => typeof action !== "function" && !action.isDone))
    return { done: 0, of: 0 };
  if (!phase.waitsFor && actions.every((action) => typeof action === "function")) {
    // Each act is one player's only one, so a count shows that a large room is not done yet.
    const done = await services.store.count(
      acts,
      { id: under(stepId(match.id, match.step)) },
      Number.MAX_SAFE_INTEGER,
    );
    const { present, players } = await rollOf(services, match, isFresh && done > 0);
    if (done === 0 || done < present.length) return { done, of: players.size };
  }
  const roll = await rollOf(services, match, true);
  const [awaited, done] = [
    await readAwaited(services, match, phase, roll),
    await readDone(services, match, [...roll.players.keys()]),
  ];
  const isDone =
    done.size > 0 && awaited.every((userId) => done.has(userId) || !roll.players.get(userId)?.isPresent);
  if (isDone && match.pausedAt === undefined)
    await moveOn(services, match, ({ pausedAt }) => pausedAt === undefined);
  return { done: awaited.filter((userId) => done.has(userId)).length, of: awaited.length };
}

/** Ends a phase that says it is over. A fault of the game leaves the phase to its clock. */
export async function endIfOver(services: Services, found: Match): Promise<Match> {
  const phase = ownOf(gameOf(services, found)?.phases, found.phase);
  if (!phase?.isOver || found.endedAt !== undefined || found.pausedAt !== undefined) return found;
  const { match, context } = await withState(services, found);
  try {
    if (match.revision !== found.revision || !isOver(phase, context)) return match;
  } catch (err) {
    logFault(services, match, err, "failed to say whether its phase is over");
    return match;
  }
  return moveOn(services, match, ({ revision }) => revision === match.revision);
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
  return sweepEach(services, matches, { where, by: "dueAt" }, async ({ id }) => {
    const match = await admitLatecomers(services, await loadCurrent(services, id));
    return endIfAllDone(services, await endIfOver(services, match), true);
  });
}
