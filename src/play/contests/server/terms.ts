// Making a contest, and changing its terms.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { badInput, parseInput } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type Contest, contests, entries, setupId, setups, type Terms } from "./collections.ts";
import { announceContest, formatOf, loadContest, refusal } from "./context.ts";

export type Game = Pick<Terms, "format" | "options">;

/** The format that a request names, with its options checked and their defaults filled in. */
export function chooseGame({ formats }: Services, id: string, options: object = {}): Game {
  const format = formats.isOffered(id) ? formats.all.get(id) : undefined;
  if (!format)
    throw badInput({
      format: msg("format must be one of {formats}.", {
        formats: [...formats.all.keys()].filter(formats.isOffered).join(", "),
      }),
    });
  return { format: id, ...parseInput(z.object({ options: format.options }), { options }) };
}

export function isSameGame(a: Game, b: Game): boolean {
  return a.format === b.format && isDeepStrictEqual(a.options, b.options);
}

/** Creates the contest, or changes it as far as is fair to those who have played. */
export async function saveTerms(
  tx: Transaction,
  services: Services,
  id: string,
  terms: Terms,
): Promise<Contest> {
  const before = await tx.get(contests, id);
  const isFair =
    !before?.hasBegun ||
    (isSameGame(before, terms) && terms.opensAt === before.opensAt && terms.attempts >= before.attempts);
  if (!isFair) throw refusal("contests/begun");
  if (before?.isClosed && terms.closesAt !== before.closesAt) throw refusal("contests/closed");
  const { title, link, format, options, language, attempts, opensAt, closesAt, isLive, isDuel } = terms;
  const contest = {
    id,
    hasBegun: false,
    ...before,
    title,
    link,
    format,
    options,
    language,
    attempts,
    opensAt,
    closesAt,
    isLive,
    isDuel,
    isCancelled: terms.isCancelled || undefined,
    dueAt: before?.isClosed ? before.dueAt : closesAt,
  };
  await tx.put(contests, contest);
  announceContest(tx, services, id);
  return contest;
}

/** For a contest of one attempt whose players all start at once, and must not wait for `makeSetup`. */
export async function saveWithSetup(
  tx: Transaction,
  id: string,
  terms: Terms,
  setup: unknown,
): Promise<void> {
  await tx.insert(contests, { ...terms, id, hasBegun: true, dueAt: terms.closesAt });
  await tx.insert(setups, { id: setupId(id, 1), setup });
}

/** Brings its close forward. */
export async function closeContestAt(
  tx: Transaction,
  services: Services,
  id: string,
  time: number,
): Promise<void> {
  const contest = await loadContest(tx, id);
  if (time < contest.closesAt) await saveTerms(tx, services, id, { ...contest, closesAt: time });
}

/** Moves the times of a live contest that has not closed, as when its room has waited. */
export async function retimeContest(
  tx: Transaction,
  services: Services,
  id: string,
  times: Pick<Contest, "opensAt" | "closesAt" | "pausedWithMs">,
): Promise<void> {
  const contest = await loadContest(tx, id);
  if (contest.isClosed) throw refusal("contests/closed");
  await tx.put(contests, { ...contest, pausedWithMs: undefined, ...times, dueAt: times.closesAt });
  announceContest(tx, services, id);
}

/** Tells each of its games that is still going. */
export async function pauseGames(
  tx: Transaction,
  services: Services,
  id: string,
  pause: { isPaused: boolean; pausedMs: number },
): Promise<void> {
  const format = formatOf(services, await loadContest(tx, id));
  for (const { attempts } of await tx.find(entries, { where: { contestId: id, isClosed: false } }))
    for (const { gameId, isOver } of attempts)
      if (!isOver) await format.setPaused?.(tx, services, gameId, pause);
}

/** For one that has no entries. */
export async function deleteContest(tx: Transaction, id: string): Promise<void> {
  await tx.delete(contests, { id });
  await tx.delete(setups, { id: { gt: `${id}/`, lt: `${id}0` } });
}
