// The table of every car. The page and the CSV file filter and rank it by these same rules.
import { msg } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";
import { CATEGORIES, type Category, DAILY, TOP_MARK, WEEKEND, WORDS } from "./marks.ts";
import { brandKeyOf, type CarName, searchWords } from "./names.ts";

export interface TableRow extends CarName {
  id: string;
  key: string;
  /** As `trimWords` gives them. */
  trims?: string;
  sortKey: string;
  count: number;
  /** Of its ratings' marks, in the order of `CATEGORIES`. */
  sums: number[];
}

export const TOP_WEIGHT = 5;
/** Weights are written as a digit for each category, in the order of `CATEGORIES`. */
export const WEIGHTS = /^[0-5]{10}$/;
export const EVEN_WEIGHTS = "3333333333";
export const PRESETS = {
  [msg("All alike")]: EVEN_WEIGHTS,
  [msg("Track day")]: "0554100101",
  [msg("Family car")]: "1010034554",
  [msg("Commuter")]: "1111145425",
  [msg("Head turner")]: "5212510100",
  [msg("Tight budget")]: "0001011435",
};

export const FIGURES = ["mine", "total", "weekend", ...WEEKEND, "daily", ...DAILY, "count"] as const;
export type Figure = (typeof FIGURES)[number];
export const TABLE_ORDERS = ["name", ...FIGURES] as const;
export type TableOrder = (typeof TABLE_ORDERS)[number];

export interface TableChoice {
  q?: string;
  brand?: string;
  minScore?: number;
  minCount?: number;
  weights?: string;
  by?: TableOrder;
  sort?: "asc" | "desc";
}

export interface TableColumn {
  key: Figure;
  label: string;
  /** The best that a car can get. Absent for a count. */
  most?: number;
  /** Not rounded, so that cars which show the same figure are still in their true order. */
  read(row: TableRow): number;
}

function weighted(key: Figure, label: string, most: number, weights: number[]): TableColumn {
  const full = sum(weights) * TOP_MARK;
  function read({ sums, count }: TableRow): number {
    let total = 0;
    for (let at = 0; at < weights.length; at++) total += (weights[at] ?? 0) * (sums[at] ?? 0);
    return (total * most) / (full * count);
  }
  return { key, label, most, read };
}

function totalling(key: Figure, label: string, categories: readonly Category[]): TableColumn {
  const weights = CATEGORIES.map((category) => Number(categories.includes(category)));
  return weighted(key, label, categories.length * TOP_MARK, weights);
}

const marksOf = (categories: readonly Category[]): TableColumn[] =>
  categories.map((key) => totalling(key, WORDS[key].label, [key]));

const CLUB_COLUMNS: TableColumn[] = [
  totalling("total", msg("Total"), CATEGORIES),
  totalling("weekend", msg("Weekend"), WEEKEND),
  ...marksOf(WEEKEND),
  totalling("daily", msg("Daily"), DAILY),
  ...marksOf(DAILY),
  { key: "count", label: msg("Ratings"), read: ({ count }) => count },
];

/** Weights that are all alike would only repeat the total, and add no column. */
export function columnsFor(weights = EVEN_WEIGHTS): TableColumn[] {
  if (new Set(weights).size === 1) return CLUB_COLUMNS;
  return [weighted("mine", msg("My score"), 100, [...weights].map(Number)), ...CLUB_COLUMNS];
}

/** Names run from A, and figures from the best. Without a choice, the first column decides. */
export function orderOf({ by, sort, weights }: TableChoice): { by: TableOrder; sort: "asc" | "desc" } {
  if (by === "name") return { by, sort: sort ?? "asc" };
  const columns = columnsFor(weights);
  return { by: (columns.find(({ key }) => key === by) ?? columns[0])?.key ?? "total", sort: sort ?? "desc" };
}

export function toTenths(figure: number): number {
  // A mean such as 4.35 must not lose its half to binary fractions.
  return Math.round(figure * 10 + 1e-9) / 10;
}

export function inNameOrder(rows: readonly TableRow[]): TableRow[] {
  return rows.toSorted((a, b) => (a.sortKey < b.sortKey ? -1 : Number(a.sortKey > b.sortKey)));
}

/** Takes the rows `inNameOrder`, which ties then keep. */
export function rank(rows: readonly TableRow[], choice: TableChoice): TableRow[] {
  const { q = "", brand, minScore = 0, minCount = 0, weights } = choice;
  const [words, start] = [searchWords(q), brand ? `${brandKeyOf(brand)} ` : ""];
  const kept = rows.filter(
    ({ key, trims = "", count, sums }) =>
      count >= minCount &&
      key.startsWith(start) &&
      words.every((word) => key.includes(word) || trims.includes(word)) &&
      (minScore === 0 || toTenths(sum(sums) / count) >= minScore),
  );
  const { by, sort } = orderOf(choice);
  const column = columnsFor(weights).find(({ key }) => key === by);
  if (!column) return sort === "asc" ? kept : kept.reverse();
  const sign = sort === "asc" ? 1 : -1;
  return kept
    .map((row) => ({ row, figure: sign * column.read(row) }))
    .sort((a, b) => a.figure - b.figure)
    .map(({ row }) => row);
}
