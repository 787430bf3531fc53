// Starting an attempt, and following it.

import { Refusal, type Subject } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { SOURCE_LANGUAGE } from "#platform/public/shared.ts";
import { BATCH, createKeyedQueue, type Reader, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { GameInContest } from "../../endings.ts";
import type { AttemptReply } from "../contract.ts";
import { bestOf, keyOf, NOTHING } from "../rules/ranking.ts";
import {
  type Attempt,
  type Contest,
  type ContestEntry,
  contests,
  entries,
  entryId,
  entryQuota,
  ranking,
  restrictedGames,
  setupId,
  setups,
} from "./collections.ts";
import { announceContest, formatOf, loadContest, refusal } from "./context.ts";
import { placeOf } from "./standings.ts";
import { isSameGame } from "./terms.ts";

/** So that a class which starts at once waits for one setup, and does not make thirty. */
const oneMakerAtATime = createKeyedQueue();

export interface Started extends AttemptReply {
  /** false for an attempt that was in progress already. */
  isNew: boolean;
}

export function attemptInProgress(entry: ContestEntry | undefined): AttemptReply | undefined {
  const { gameId, link, isOver } = entry?.attempts.at(-1) ?? {};
  return gameId && link && !isOver ? { gameId, link } : undefined;
}

/** The player's entry as it is, if they may play now. */
async function requireTurn(
  reader: Reader,
  services: Services,
  contest: Contest,
  userId: string,
): Promise<ContestEntry | undefined> {
  const now = services.clock.now();
  if (contest.isClosed || now >= contest.closesAt) throw refusal("contests/closed");
  if (now < contest.opensAt) throw refusal("contests/not-open-yet");
  if (!services.formats.isOffered(contest.format)) throw refusal("contests/switched-off");
  const entry = await reader.get(entries, entryId(contest.id, userId));
  if (entry?.struckFor !== undefined) throw refusal("contests/struck");
  if (!attemptInProgress(entry) && contest.pausedWithMs !== undefined) throw refusal("contests/paused");
  if (!attemptInProgress(entry) && (entry?.attempts.length ?? 0) >= contest.attempts)
    throw refusal("contests/no-attempt-left");
  return entry;
}

/** Whoever needs a setup first has it made. If two processes do so at once, the store keeps one for both. */
async function provideSetup(
  services: Services,
  contest: Contest,
  id: string,
  holderId?: string,
): Promise<void> {
  const { store } = services;
  if (await store.get(setups, id)) return;
  const format = formatOf(services, contest);
  // What the holder chose may have been taken from them since.
  if (holderId !== undefined) await format.requireUsable?.(store, contest.options, holderId, services);
  const setup = await format.makeSetup(
    services,
    contest.options,
    undefined,
    undefined,
    contest.language ?? SOURCE_LANGUAGE,
  );
  await store.transaction(contest.id, async (tx) => {
    if (await tx.get(setups, id)) return;
    const current = await loadContest(tx, contest.id);
    if (!isSameGame(current, contest)) throw refusal("contests/changed");
    await tx.put(contests, { ...current, hasBegun: true });
    await tx.put(setups, { id, setup });
  });
}

async function saveEntry(
  tx: Transaction,
  services: Services,
  { isLive }: Contest,
  entry: ContestEntry,
): Promise<void> {
  const key = entry.struckFor === undefined ? keyOf(bestOf(entry.attempts).standing) : undefined;
  await ranking.put(tx, { ...entry, key });
  if (!isLive) announceContest(tx, services, entry.contestId);
}

/** Ends a transaction that found the player one attempt further than when its setup was chosen. */
class SetupMissing extends Error {}

/** `requireAdmission` may refuse a new attempt. One that is in progress always goes on. */
export async function startAttempt(
  services: Services,
  contestId: string,
  userId: string,
  holder: {
    id?: string;
    requireAdmission?(reader: Reader): Promise<void>;
    /** Whether the contest is kept from some people, and so its games too. */
    isRestricted?(reader: Reader): Promise<boolean>;
  } = {},
): Promise<Started> {
  const { store, clock } = services;
  const found = await loadContest(store, contestId);
  const known = await requireTurn(store, services, found, userId);
  if (!attemptInProgress(known)) {
    await holder.requireAdmission?.(store);
    const id = setupId(contestId, (known?.attempts.length ?? 0) + 1);
    if (!(await store.get(setups, id)))
      await oneMakerAtATime(id, () => provideSetup(services, found, id, holder.id));
  }

  async function start(tx: Transaction): Promise<Started> {
    await requireAccount(tx, userId);
    const contest = await loadContest(tx, contestId);
    const before = await requireTurn(tx, services, contest, userId);
    const running = attemptInProgress(before);
    if (running) return { ...running, isNew: false };
    await holder.requireAdmission?.(tx);
    if (!before) await entryQuota.require(tx, services, userId);

    const entry = before ?? {
      id: entryId(contestId, userId),
      contestId,
      userId,
      enteredAt: clock.now(),
      attempts: [],
      isClosed: false,
    };
    const stored = await tx.get(setups, setupId(contestId, entry.attempts.length + 1));
    if (!stored) throw new SetupMissing();
    const format = formatOf(services, contest);
    const game = await format.start(tx, services, {
      userId,
      contestId,
      isLive: contest.isLive === true,
      options: contest.options,
      setup: stored.setup,
      setupId: stored.id,
    });
    const attempt = { ...game, isOver: false, standing: await format.standingOf(tx, game.gameId) };
    await saveEntry(tx, services, contest, { ...entry, attempts: [...entry.attempts, attempt] });
    if (await holder.isRestricted?.(tx))
      await tx.insert(restrictedGames, { id: game.gameId, contestId, userId });
    return { ...game, isNew: true };
  }
  return commitChange(store, userId, start, statusOf).catch((error) => {
    if (!(error instanceof SetupMissing)) throw error;
    return startAttempt(services, contestId, userId, holder);
  });
}

/** A player keeps their own games. A match that one plays alone is asked for as a contest, under its game's id. */
export async function requireVisible(
  services: Services,
  subject: Subject,
  userId: string | undefined,
): Promise<void> {
  if (subject.kind !== "game" && subject.kind !== "contest") return;
  const game = await services.store.get(restrictedGames, subject.id);
  if (!game || game.userId === userId) return;
  await services.requireVisible({ kind: "contest", id: game.contestId }, userId).catch((error) => {
    throw error instanceof Refusal ? refusal("contests/no-such-game") : error;
  });
}

export function statusOf({ isNew }: Pick<Started, "isNew">): 200 | 201 {
  return isNew ? 201 : 200;
}

/** Among the user's latest few. */
export async function isAttempt(
  reader: Reader,
  userId: string,
  gameId: string,
  within?: readonly string[],
): Promise<boolean> {
  const own = await reader.find(entries, { where: { userId }, by: "enteredAt", sort: "desc", limit: BATCH });
  return own.some(
    ({ contestId, attempts }) =>
      (within?.includes(contestId) ?? true) && attempts.some((attempt) => attempt.gameId === gameId),
  );
}

/** A guest's entry follows their games to the account that they logged in to, unless that has one in the same contest. */
export async function mergeEntries(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  for (const entry of await tx.find(entries, { where: { userId: guestId } })) {
    const id = entryId(entry.contestId, heirId);
    if (await tx.get(entries, id)) continue;
    await ranking.remove(tx, [entry]);
    await ranking.put(tx, { ...entry, id, userId: heirId });
    return true;
  }
  return false;
}

interface Found {
  contest: Contest;
  entry: ContestEntry;
  /** The entry, with that game's attempt changed. */
  changed(change: Partial<Attempt>): ContestEntry;
}

async function findAttempt(
  tx: Transaction,
  { contestId, userId, gameId }: GameInContest,
): Promise<Found | undefined> {
  const entry = await tx.get(entries, entryId(contestId, userId));
  if (!entry?.attempts.some((attempt) => attempt.gameId === gameId)) return undefined;
  return {
    contest: await loadContest(tx, contestId),
    entry,
    changed: (change) => ({
      ...entry,
      attempts: entry.attempts.map((each) => (each.gameId === gameId ? { ...each, ...change } : each)),
    }),
  };
}

/** Takes the game's standing into its player's entry. Once a contest is settled, nothing moves it. */
export async function followGame(
  tx: Transaction,
  services: Services,
  game: GameInContest,
  isOver: boolean,
): Promise<void> {
  const found = await findAttempt(tx, game);
  if (!found || found.contest.leaders) return;
  const { contest, changed } = found;
  const entry = changed({ isOver, standing: await formatOf(services, contest).standingOf(tx, game.gameId) });
  const isRanked = isOver && services.clock.now() < contest.closesAt;
  const placeReached = isRanked
    ? await placeOf(tx, contest.id, keyOf(bestOf(entry.attempts).standing))
    : entry.placeReached;
  await saveEntry(tx, services, contest, { ...entry, placeReached });
}

/** A deleted game has spent its attempt. Its result stays only if the contest is settled, and places have been won. */
export async function forgetGame(tx: Transaction, services: Services, game: GameInContest): Promise<void> {
  const found = await findAttempt(tx, game);
  if (!found) return;
  await saveEntry(
    tx,
    services,
    found.contest,
    found.changed({ link: undefined, isOver: true, ...(!found.contest.leaders && { standing: NOTHING }) }),
  );
}
