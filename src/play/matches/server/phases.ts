// How a match begins, moves from phase to phase and ends. Every step may be cut short and run again, and run in two
// processes at once.
import { randomInt } from "node:crypto";
import type { MatchGame } from "#kernel/match-game.ts";
import { firstPosition, frozen, nextPosition, type Position, type Scored } from "#kernel/match-referee.ts";
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { createKeyedQueue, type Reader, type Transaction } from "#platform/public/store.ts";
import { holdAccount } from "#site/public/server.ts";
import { setups } from "../../contests/server/collections.ts";
import { closeContestAt } from "../../contests/server/terms.ts";
import { PAGES } from "../pages.ts";
import { loadMatch, type Match, matches, readActs, states, stepId, tallies, toAct } from "./collections.ts";
import { gameOf, logFault, readContext } from "./loading.ts";

/** The signal that names the matches which have changed. */
export const CHANGED = "matches:changed";

export function linkTo(id: string): string {
  return PAGES.match.replace(":id", id);
}

export function deadlineOf({ clockStart, lengthMs, pausedAt, endedAt }: Match): number | undefined {
  return lengthMs === undefined || pausedAt !== undefined || endedAt !== undefined
    ? undefined
    : clockStart + lengthMs;
}

/** A room's match is looked at every second, since the last player whom it waits for may leave. */
function dueAtOf(match: Match): number | undefined {
  if (match.endedAt !== undefined) return undefined;
  return match.isEnding || !match.userId ? 0 : deadlineOf(match);
}

/** Saves a change that its viewers are to see. */
export async function saveMatch(
  tx: Transaction,
  { realtime }: Services,
  before: Match,
  changes: Partial<Match> = {},
): Promise<Match> {
  const match = { ...before, ...changes, revision: before.revision + 1 };
  await tx.put(matches, { ...match, dueAt: dueAtOf(match) });
  realtime.signal(tx, CHANGED, [match.id]);
  return match;
}

/** Goes with the `saveMatch` that follows. */
export function saveState(
  tx: Transaction,
  { id, revision }: Match,
  { json, scores, unranked }: Scored,
): Promise<void> {
  return tx.put(states, { id, revision: revision + 1, json, scores, unranked });
}

export function random(bound: number): number {
  if (!Number.isInteger(bound) || bound < 1)
    throw new Error(`random(n) needs a whole number from 1 up, and got ${bound}.`);
  return randomInt(bound);
}

/** Nothing, if the game is at fault. */
function positionBy(
  services: Services,
  match: Pick<Match, "id" | "game">,
  work: () => Position,
): Position | undefined {
  try {
    return work();
  } catch (err) {
    logFault(services, match, err, "failed, and its match ends with no points");
    return undefined;
  }
}

async function playerIdsOf(
  reader: Reader,
  { rooms }: Services,
  { userId, contestId }: Pick<Match, "userId" | "contestId">,
): Promise<string[]> {
  return userId ? [userId] : (await rooms.playersOf(reader, contestId)).map((player) => player.userId);
}

/** Its first phase is open at once, and its clock runs from `startsAt`. */
export async function beginMatch(
  tx: Transaction,
  services: Services,
  game: MatchGame,
  {
    options,
    startsAt,
    ...facts
  }: Pick<Match, "id" | "contestId" | "setupId" | "userId"> & { options: object; startsAt: number },
): Promise<void> {
  const content = frozen((await tx.get(setups, facts.setupId))?.setup);
  const [players, isSelfPaced] = [await playerIdsOf(tx, services, facts), facts.userId !== undefined];
  const named = { ...facts, game: game.id, gameVersion: game.version };
  const position = positionBy(services, named, () =>
    firstPosition(game, { options, content, random, players, isSelfPaced }),
  );
  const match: Match = {
    ...named,
    revision: 0,
    step: 0,
    clockStart: startsAt,
    creditedUntil: startsAt,
    // Its contest may not be saved whole yet, so one that is over already is ended by whoever looks at it next.
    ...(position?.next ?? { phase: game.start, isEnding: true, hasNoPhase: true }),
    hasFailed: position ? undefined : true,
  };
  await saveState(tx, match, position ?? { json: "null", scores: {} });
  await saveMatch(tx, services, match);
}

async function saveAsEnded(tx: Transaction, services: Services, match: Match): Promise<void> {
  const { clock, endings, formats } = services;
  const [{ id, contestId, userId, game }, at] = [match, clock.now()];
  await saveMatch(tx, services, match, { endedAt: at, isEnding: undefined, pausedAt: undefined });
  if (!userId) return closeContestAt(tx, services, contestId, at);
  if (!(await holdAccount(tx, userId))) return;
  const score = (await tx.get(states, id))?.scores[userId] ?? 0;
  const result = { mode: game, won: false, score, tieBreak: 0, figures: {} };
  await endings.announce(tx, {
    game: formats.all.get(game)?.feature ?? game,
    id,
    userId,
    at,
    link: linkTo(id),
    contestId,
    assisted: false,
    result,
  });
}

/** The second half of ending a phase, with all acts that were acknowledged. */
async function advance(tx: Transaction, services: Services, match: Match, isLast: boolean): Promise<void> {
  const game = gameOf(services, match);
  if (!game || match.hasNoPhase) return saveAsEnded(tx, services, match);
  const [context, counted] = [await readContext(tx, match), await readActs(tx, match)];
  const players = await playerIdsOf(tx, services, match);
  const position = positionBy(services, match, () =>
    nextPosition(game, match.phase, context, { acts: counted.map(toAct), random, players, isLast }),
  );
  await saveState(tx, match, position ?? { json: must(await tx.get(states, match.id)).json, scores: {} });
  if (counted.length > 0)
    await tx.put(tallies, {
      id: stepId(match.id, match.step),
      phase: match.phase,
      tokens: counted.map(({ token }) => token),
    });
  if (!position?.next) return saveAsEnded(tx, services, position ? match : { ...match, hasFailed: true });
  const now = services.clock.now();
  await saveMatch(tx, services, match, {
    ...position.next,
    step: match.step + 1,
    clockStart: now,
    creditedUntil: now,
    isEnding: undefined,
    pausedAt: undefined,
  });
}

/** So that a thousand requests which find a phase due do not each open a transaction. */
const oneAtATime = createKeyedQueue();

/**
 * Ends that step unless it has ended, or `isDue` no longer holds. Acts are appended outside any transaction, so this takes
 * two. The first shuts the phase. An act is acknowledged only if the phase was still open after it was saved, so the
 * second finds all of those.
 */
export function endPhase(
  services: Services,
  { id, step }: Pick<Match, "id" | "step">,
  { isDue = () => true, isLast = false }: { isDue?(match: Match): boolean; isLast?: boolean } = {},
): Promise<void> {
  const { store } = services;
  const isAt = (match: Match): boolean => match.step === step && match.endedAt === undefined;
  return oneAtATime(id, async () => {
    if (!isAt(await loadMatch(store, id))) return;
    await store.transaction(id, async (tx) => {
      const match = await loadMatch(tx, id);
      if (isAt(match) && isDue(match)) await tx.put(matches, { ...match, isEnding: true, dueAt: 0 });
    });
    await store.transaction(id, async (tx) => {
      const match = await loadMatch(tx, id);
      if (isAt(match) && match.isEnding) await advance(tx, services, match, isLast);
    });
  });
}

/** The acts of the phase that it is in still count. */
export async function endMatch(services: Services, id: string): Promise<void> {
  for (;;) {
    const match = await services.store.get(matches, id);
    if (!match || match.endedAt !== undefined) return;
    await endPhase(services, match, { isLast: true });
  }
}
