import type { Calendar, Services } from "#platform/public/server.ts";
import { deleteAll, findOne, type Reader, sortable, type Transaction } from "#platform/public/store.ts";
import { isSuspended, shelved } from "#site/public/server.ts";
import type { GameEnd } from "../../endings.ts";
import type { BoardRule } from "../../part.ts";
import { PERIODS, type Period } from "../contract.ts";
import { type Best, bests, type Entry, entries, samePeriod, tableOf } from "./collections.ts";

const MAX_SCORE = 999_999_999_999;
/** Each takes up to nine reads and writes. */
const ENTRIES_MOVED_AT_ONCE = 15;

export interface Score {
  board: string;
  /** What earned it, such as a game's id. One entry per board and reference. */
  reference: string;
  userId: string;
  score: number;
  /** A whole number; the lower one wins a tie. */
  tieBreak: number;
  postedAt: number;
  link: string;
  columns: Entry["columns"];
}

export function bestOf(entry: Entry, period: Period): Best {
  const table = tableOf(entry, period);
  return { ...entry, id: `${table}/${entry.userId}`, table };
}

/** A game may end, or a score be struck, while its player is suspended. */
async function saveBests(tx: Transaction, rows: Best[]): Promise<void> {
  if (rows[0]) await fileBests(tx, rows, await isSuspended(tx, rows[0].userId));
}

function fileBests(tx: Transaction, rows: Best[], isShelved: boolean): Promise<void> {
  return tx.putMany(
    bests,
    rows.map((row) => ({ ...row, table: shelved(row.table, isShelved) })),
  );
}

export async function shelveScores(tx: Transaction, userId: string, isShelved: boolean): Promise<void> {
  await fileBests(tx, await tx.find(bests, { where: { userId } }), isShelved);
}

async function saveEntry(tx: Transaction, entry: Entry): Promise<void> {
  await tx.put(entries, entry);
  const improved: Best[] = [];
  for (const period of PERIODS) {
    const best = bestOf(entry, period);
    const before = await tx.get(bests, best.id);
    if (!before || best.key < before.key) improved.push(best);
  }
  await saveBests(tx, improved);
}

function scoreKey(score: number): string {
  return sortable(MAX_SCORE - score, 12);
}

function toEntry(calendar: Calendar, { reference, tieBreak, ...score }: Score): Entry {
  const { board, postedAt } = score;
  const key = [scoreKey(score.score), sortable(tieBreak, 12), sortable(postedAt, 14), reference];
  const periods = { day: calendar.day(postedAt), week: calendar.week(postedAt) };
  return { id: `${board}/${reference}`, key: key.join("."), ...score, ...periods };
}

export function postScore(tx: Transaction, calendar: Calendar, score: Score): Promise<void> {
  return saveEntry(tx, toEntry(calendar, score));
}

/** For a board that adds up: `score` is the total of all time, and a shorter period shows what was gained in it. */
export async function postTotal(
  tx: Transaction,
  calendar: Calendar,
  total: Omit<Score, "reference" | "tieBreak">,
  gained: number,
): Promise<void> {
  const entryOf = (score: number): Entry =>
    toEntry(calendar, { ...total, score, reference: total.userId, tieBreak: 0 });
  const rows: Best[] = [];
  for (const period of PERIODS) {
    const before = await tx.get(bests, bestOf(entryOf(0), period).id);
    rows.push(bestOf(entryOf(period === "all" ? total.score : (before?.score ?? 0) + gained), period));
  }
  await saveBests(tx, rows);
}

/** Takes points off a row of a board that adds up. A row of no points goes. */
export async function lowerTotal(tx: Transaction, id: string, points: number): Promise<void> {
  const row = await tx.get(bests, id);
  if (!row || row.score <= points) return void (await tx.delete(bests, { id }));
  const score = row.score - points;
  await tx.put(bests, { ...row, score, key: row.key.replace(/^[^.]+/, scoreKey(score)) });
}

/** The best entry of this one's player and board, in the period that it lies in. */
function findBest(reader: Reader, entry: Entry, period: Period): Promise<Entry | undefined> {
  const { userId, board } = entry;
  return findOne(reader, entries, { where: { userId, board, ...samePeriod(entry, period) }, by: "key" });
}

/** Takes one entry off a board. In each period, the player's next best takes its place. */
export async function removeScore(tx: Transaction, board: string, reference: string): Promise<void> {
  const entry = await tx.get(entries, `${board}/${reference}`);
  if (!entry) return;
  await tx.delete(entries, { id: entry.id });
  for (const period of PERIODS) {
    const next = await findBest(tx, entry, period);
    if (next) await saveBests(tx, [bestOf(next, period)]);
    else await tx.delete(bests, { id: bestOf(entry, period).id });
  }
}

export async function removeGame(tx: Transaction, boards: readonly BoardRule[], id: string): Promise<void> {
  for (const board of boards) await removeScore(tx, board.id, id);
}

/** Puts the end of a game on each of its feature's boards that takes it. */
export async function postEnd(
  tx: Transaction,
  calendar: Calendar,
  boards: readonly BoardRule[],
  end: GameEnd,
): Promise<void> {
  const { userId, link, at: postedAt } = end;
  const { score, tieBreak, figures } = end.result;
  for (const board of boards.filter(({ takes }) => takes?.(end) ?? true)) {
    const shown = Object.entries(figures).filter(([name]) => board.columns.some(({ key }) => key === name));
    const entry = { board: board.id, userId, postedAt, link, columns: Object.fromEntries(shown) };
    if (board.totalOf) await postTotal(tx, calendar, { ...entry, score: board.totalOf(end) }, score);
    else await postScore(tx, calendar, { ...entry, reference: end.id, score, tieBreak });
  }
}

/** The guest's own rows in the tables go with the rest of the account. */
export async function moveScores(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  const batch = await tx.find(entries, { where: { userId: guestId }, limit: ENTRIES_MOVED_AT_ONCE });
  for (const entry of batch) await saveEntry(tx, { ...entry, userId: heirId });
  return batch.length > 0;
}

export async function deleteScores({ store }: Services, userId: string): Promise<void> {
  await deleteAll(store, userId, bests, { userId });
  await deleteAll(store, userId, entries, { userId });
}
