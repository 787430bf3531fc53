// What follows the close: every game ends, the leading places are fixed, and the contest's holder is told.

import { chunk } from "es-toolkit";
import { msg } from "#kernel/messages.ts";
import { type Services, WorkersBusy } from "#platform/public/server.ts";
import {
  BATCH,
  createKeyedQueue,
  findOne,
  logSetback,
  type Reader,
  StoreUnavailable,
  sweepEach,
  type Transaction,
} from "#platform/public/store.ts";
import { holdAccount, users } from "#site/public/server.ts";
import { downtimeAround, LAST_PART_GRACE_MS } from "../../runs/server/timing.ts";
import { bestOf, KEY_OF_NOTHING, keyOf, LEADING_PLACES, placeWon } from "../rules/ranking.ts";
import {
  type Contest,
  type ContestEntry,
  contests,
  entries,
  entryId,
  ranking,
  restrictedGames,
} from "./collections.ts";
import { announceContest, formatOf, loadContest, refusal } from "./context.ts";
import { ranked } from "./standings.ts";

/** Closed side by side. It is fewer than the workers' queue holds, since closing a game may check its replay. */
const ENTRIES_AT_ONCE = 16;

/** Whether a result may yet arrive. The players of a live contest or a duel are waiting, so its grace ends with their last game. */
async function isAwaitingResults(reader: Reader, services: Services, contest: Contest): Promise<boolean> {
  const now = services.clock.now();
  if (now < contest.closesAt) return true;
  const { graceMs, arrivesInParts } = formatOf(services, contest);
  if (!graceMs) return false;
  const [sinceClose, downMs] = [now - contest.closesAt, await downtimeAround(services, contest.closesAt)];
  if (sinceClose >= graceMs + downMs) return false;
  if (!contest.isLive && !contest.isDuel) return true;
  // After an outage, every phone needs the whole grace to find the server again.
  const arePartsIn = contest.isLive && downMs === 0 && sinceClose >= LAST_PART_GRACE_MS;
  const open = await reader.find(entries, { where: { contestId: contest.id, isClosed: false } });
  for (const { gameId, isOver } of open.flatMap(({ attempts, struckFor }) =>
    struckFor === undefined ? attempts : [],
  ))
    if (!isOver && !(arePartsIn && (await arrivesInParts?.(reader, gameId)))) return true;
  return false;
}

/** The contest, if it has closed for good. It is written, so that an edit which moves the close comes before this or fails. */
async function confirmClose(services: Services, found: Contest): Promise<Contest | undefined> {
  const { store } = services;
  if (found.isClosed) return found;
  if (await isAwaitingResults(store, services, found)) return undefined;
  return store.transaction(found.id, async (tx) => {
    const contest = await loadContest(tx, found.id);
    if (contest.closesAt !== found.closesAt) return undefined;
    await tx.put(contests, { ...contest, isClosed: true });
    return contest;
  });
}

async function closeEntry(
  services: Services,
  contest: Contest,
  { id, userId, attempts }: ContestEntry,
): Promise<void> {
  for (const { gameId } of attempts) {
    try {
      await formatOf(services, contest).close(services, gameId, contest.closesAt);
    } catch (err) {
      if (err instanceof StoreUnavailable || err instanceof WorkersBusy) throw err;
      // One damaged game must not keep everyone from their prizes.
      services.log.error({ err, gameId }, "A game could not be closed, and counts as it last stood");
    }
  }
  await services.store.transaction(userId, async (tx) => {
    const entry = await tx.get(entries, id);
    if (entry && !entry.isClosed)
      await tx.put(entries, {
        ...entry,
        isClosed: true,
        attempts: entry.attempts.map((each) => ({ ...each, isOver: true })),
      });
  });
}

async function saveLeaders(tx: Transaction, services: Services, contest: Contest): Promise<Contest> {
  const first = await tx.find(entries, { where: ranked(contest.id), by: "key", limit: LEADING_PLACES });
  const settled = { ...contest, leaders: first.flatMap(({ key }) => key ?? []) };
  await tx.put(contests, settled);
  announceContest(tx, services, contest.id);
  return settled;
}

/** A shared game's players have no entries while it runs. */
async function enterSharedResults(
  services: Services,
  { id: contestId, format, opensAt, isLive }: Contest,
): Promise<void> {
  const { shared } = formatOf(services, { format });
  if (!shared || !isLive) return;
  const link = shared.linkTo(contestId);
  for (const batch of chunk([...(await shared.close(services, contestId))], BATCH))
    await services.store.transaction(contestId, async (tx) => {
      const accounts = await tx.getMany(
        users,
        batch.map(([userId]) => userId),
      );
      const known = await tx.getMany(
        entries,
        batch.map(([userId]) => entryId(contestId, userId)),
      );
      const made = batch.flatMap(([userId, standing]): ContestEntry[] => {
        const id = entryId(contestId, userId);
        if (known.has(id) || accounts.get(userId)?.status !== "active") return [];
        const attempts = [{ gameId: contestId, link, isOver: true, standing }];
        return [
          { id, contestId, userId, enteredAt: opensAt, attempts, key: keyOf(standing), isClosed: true },
        ];
      });
      await ranking.putMany(tx, made);
    });
}

async function fixPlaces(services: Services, contest: Contest): Promise<void> {
  await enterSharedResults(services, contest);
  const [{ store }, { id }] = [services, contest];
  const where = { contestId: id, isClosed: false };
  for (;;) {
    const batch = await store.find(entries, { where, limit: ENTRIES_AT_ONCE });
    const outcomes = await Promise.allSettled(batch.map((entry) => closeEntry(services, contest, entry)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    if (batch.length > 0) continue;
    const settled = await store.transaction(id, async (tx) => {
      const current = await loadContest(tx, id);
      if (current.leaders) return current;
      return (await findOne(tx, entries, { where })) ? undefined : saveLeaders(tx, services, current);
    });
    if (settled) return;
  }
}

/** So that a hundred readers do not each close the same games. */
const oneSettlerAtATime = createKeyedQueue();

/** Does whatever is due. It may be cut short and run again, and run in two processes at once. */
export function settleIfDue(services: Services, id: string): Promise<void> {
  const { store, endings } = services;
  return oneSettlerAtATime(id, async () => {
    const found = await store.get(contests, id);
    const contest = found?.dueAt !== undefined && (await confirmClose(services, found));
    if (!contest) return;
    if (!contest.leaders) await fixPlaces(services, contest);
    await endings.settled(id);
    await store.transaction(id, (tx) => tx.update(contests, { id }, { set: { dueAt: undefined } }));
  });
}

/** For a reply that should show the outcome of a contest that has just closed. The tick makes up for a failure. */
export function trySettling(services: Services, id: string): Promise<void> {
  return settleIfDue(services, id).catch((err) =>
    logSetback(services.log, err, "A contest could not be settled at once"),
  );
}

export function settleAllDue(services: Services): Promise<void> {
  const where = { dueAt: { lte: services.clock.now() } };
  return sweepEach(services, contests, { where, by: "dueAt" }, ({ id }) => settleIfDue(services, id));
}

/** The entries that hold one of the first `places` among these leaders, each with its place. */
export async function winnersOf(
  reader: Reader,
  { id, leaders }: Pick<Contest, "id" | "leaders">,
  places: number,
): Promise<{ entry: ContestEntry; place: number }[]> {
  const last = leaders?.slice(0, places).at(-1);
  if (last === undefined) return [];
  const found = await reader.find(entries, {
    where: { contestId: id, key: { lte: last, lt: KEY_OF_NOTHING } },
    by: "key",
  });
  return found.flatMap((entry) => {
    const place = placeWon(leaders, entry.key);
    return place ? { entry, place } : [];
  });
}

/** After an entry has left the standings, or returned. The contest is written in any case, so that this conflicts with its settling. */
async function closeRanks(tx: Transaction, services: Services, contestId: string): Promise<void> {
  const contest = await loadContest(tx, contestId);
  if (contest.leaders) return void (await saveLeaders(tx, services, contest));
  await tx.put(contests, { ...contest, departures: (contest.departures ?? 0) + 1 });
  announceContest(tx, services, contestId);
}

/** Takes an entry out of the standings. Those behind it move up. */
export async function strikeEntry(
  tx: Transaction,
  services: Services,
  contestId: string,
  userId: string,
  reason: string,
): Promise<void> {
  const entry = await tx.get(entries, entryId(contestId, userId));
  if (entry?.key === undefined || !(await holdAccount(tx, userId))) throw refusal("contests/no-such-entry");
  await ranking.put(tx, { ...entry, key: undefined, struckFor: reason });
  await closeRanks(tx, services, contestId);
}

/** A suspended player leaves the contests that are still running, and returns to those that run yet. */
export async function suspendEntries(
  tx: Transaction,
  userId: string,
  isSuspended: boolean,
  services: Services,
): Promise<void> {
  for (const entry of await tx.find(entries, { where: { userId } })) {
    const isConcerned = isSuspended ? !entry.isClosed && entry.key !== undefined : entry.isSuspended;
    if (!isConcerned || (await loadContest(tx, entry.contestId)).leaders) continue;
    const place: Partial<ContestEntry> = isSuspended
      ? { key: undefined, struckFor: msg("The account was suspended."), isSuspended: true }
      : { key: keyOf(bestOf(entry.attempts).standing), struckFor: undefined, isSuspended: undefined };
    await ranking.put(tx, { ...entry, ...place });
    await closeRanks(tx, services, entry.contestId);
  }
}

/** Deletes a contest's entries with their games. It may be cut short and run again. */
export async function emptyContest(
  services: Services,
  contest: Pick<Contest, "id" | "format">,
): Promise<void> {
  const format = formatOf(services, contest);
  async function deleteSome(tx: Transaction): Promise<boolean> {
    const found = await tx.find(entries, { where: { contestId: contest.id }, limit: ENTRIES_AT_ONCE });
    await ranking.remove(tx, found);
    const games = found.flatMap(({ userId, attempts }) => attempts.map(({ gameId }) => ({ gameId, userId })));
    for (const game of games) await format.remove?.(tx, services, game);
    await tx.deleteMany(
      restrictedGames,
      games.map(({ gameId }) => gameId),
    );
    return found.length > 0;
  }
  while (await services.store.transaction(contest.id, deleteSome));
}

export async function deleteEntries(services: Services, userId: string): Promise<void> {
  async function deleteOne(tx: Transaction): Promise<boolean> {
    const entry = await findOne(tx, entries, { where: { userId } });
    if (!entry) return false;
    await ranking.remove(tx, [entry]);
    await closeRanks(tx, services, entry.contestId);
    return true;
  }
  while (await services.store.transaction(userId, deleteOne));
}
