import { collection, type Where } from "#platform/public/store.ts";
import { idIn } from "../../rankings/keys.ts";
import { Ranking } from "../../rankings/server/ranking.ts";
import type { Period } from "../contract.ts";

/** Every score ever posted, so that the next best can step up when one goes. */
export interface BoardEntry {
  id: string;
  board: string;
  userId: string;
  score: number;
  /** Sorts the best first: by score, then the tie-break, then who was earlier. No two are equal. */
  key: string;
  postedAt: number;
  day: string;
  week: string;
  link: string;
  columns: Record<string, string | number>;
}

/** A copy of one player's best entry in one table: a board in one period. */
export interface Best extends BoardEntry {
  table: string;
}

export const entries = collection<BoardEntry>("boardEntries", { fields: ["userId", "board", "key"] });

export const bests = collection<Best>("boardBests", { fields: ["table", "key"] }, { fields: ["userId"] });
export const ranking = new Ranking(bests, { table: "table", key: "key" });

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** Matches the entries or rows that lie in the same period as this one. */
export function samePeriod({ day, week }: BoardEntry, period: Period): Where<BoardEntry> {
  const month = { gte: `${monthOf(day)}-01`, lte: `${monthOf(day)}-31` };
  return { all: {}, month: { day: month }, week: { week }, day: { day } }[period];
}

export function tableOf(
  { board, day, week }: Pick<BoardEntry, "board" | "day" | "week">,
  period: Period,
): string {
  return `${board}/${period}/${{ all: "", month: monthOf(day), week, day }[period]}`;
}

/** What earned it, which ends its key. */
export function referenceOf({ key }: BoardEntry): string {
  return idIn(key);
}

export function allTime(board: string): string {
  return tableOf({ board, day: "", week: "" }, "all");
}
