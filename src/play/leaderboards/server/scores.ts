import type { Calendar } from "#platform/public/server.ts";
import { findOne, getInOrder, type Reader, type Transaction } from "#platform/public/store.ts";
import type { GameEnd } from "../../endings.ts";
import type { BoardRule } from "../../part.ts";
import { resultKey, timedKey } from "../../rankings/keys.ts";
import { rowId } from "../../rankings/server/ranking.ts";
import { PERIODS, type Period } from "../contract.ts";
import {
  type Best,
  type BoardEntry,
  bests,
  entries,
  ranking,
  referenceOf,
  samePeriod,
  tableOf,
} from "./collections.ts";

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
  columns: BoardEntry["columns"];
}

export function bestOf(entry: BoardEntry, period: Period): Best {
  const table = tableOf(entry, period);
  return { ...entry, id: rowId(table, entry.userId), table };
}

export async function saveEntry(tx: Transaction, entry: BoardEntry): Promise<void> {
  await tx.put(entries, entry);
  await ranking.postBest(
    tx,
    PERIODS.map((period) => bestOf(entry, period)),
  );
}

function toEntry(calendar: Calendar, { reference, tieBreak, ...score }: Score): BoardEntry {
  const { board, postedAt } = score;
  const key = timedKey(resultKey(score.score, tieBreak), postedAt, reference);
  const periods = { day: calendar.day(postedAt), week: calendar.week(postedAt) };
  return { id: `${board}/${reference}`, key, ...score, ...periods };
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
  const entryOf = (score: number): BoardEntry =>
    toEntry(calendar, { ...total, score, reference: total.userId, tieBreak: 0 });
  const rows: Best[] = [];
  for (const period of PERIODS) {
    const before = await tx.get(bests, bestOf(entryOf(0), period).id);
    rows.push(bestOf(entryOf(period === "all" ? total.score : (before?.score ?? 0) + gained), period));
  }
  await ranking.post(tx, rows);
}

/** Takes points off a row of a board that adds up. A row of no points goes. */
export async function lowerTotal(tx: Transaction, id: string, points: number): Promise<void> {
  const row = await tx.get(bests, id);
  if (!row) return;
  const score = row.score - points;
  if (score <= 0) return ranking.remove(tx, [row]);
  await ranking.put(tx, {
    ...row,
    score,
    key: timedKey(resultKey(score, 0), row.postedAt, referenceOf(row)),
  });
}

/** The best entry of this one's player and board, in the period that it lies in. */
function findBest(reader: Reader, entry: BoardEntry, period: Period): Promise<BoardEntry | undefined> {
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
    if (next) await ranking.post(tx, [bestOf(next, period)]);
    else await ranking.remove(tx, await getInOrder(tx, bests, [bestOf(entry, period).id]));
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
  for (const board of boards.filter(
    ({ takes, needsScore }) => (score > 0 || !needsScore) && (takes?.(end) ?? true),
  )) {
    const shown = Object.entries(figures).filter(([name]) => board.columns.some(({ key }) => key === name));
    const entry = { board: board.id, userId, postedAt, link, columns: Object.fromEntries(shown) };
    if (board.totalOf) await postTotal(tx, calendar, { ...entry, score: board.totalOf(end) }, score);
    else await postScore(tx, calendar, { ...entry, reference: end.id, score, tieBreak });
  }
}
