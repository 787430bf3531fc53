import { fold } from "#kernel/text.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { bestOf, type Grid, type GridRow } from "./grid.ts";

export interface Header {
  /** 0 when the columns have no names. */
  row: number;
  headings: string[];
  /** The rows above this one are no data. */
  firstDataRow: number;
}

/** The same for `Fun Factor` and `fun_factor`. */
export function headingKey(heading: string): string {
  return fold(heading.slice(0, 200)).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Likewise, but without a remark at its end, as in `Comfort (1-10)`, `Comfort /10` or `Comfort - up to 10`. */
export function bareHeadingKey(heading: string): string {
  return headingKey(heading.replace(/([([/]|\s[-–—]\s).*/s, ""));
}

const isNumber = (cell: string): boolean => /^-?\d[\d.,]*$/.test(cell);

/** A name that spans a header's two rows stands in the upper one. */
function headingsAt(grid: Grid, at: number): string[] {
  const [above = [], own = []] = [grid[at - 1]?.cells, grid[at]?.cells];
  const isTitle = above.filter(Boolean).length < 2;
  return isTitle
    ? own
    : Array.from(
        { length: Math.max(own.length, above.length) },
        (_, column) => own[column] || (above[column] ?? ""),
      );
}

function scoreAt(grid: Grid, at: number, known: ReadonlySet<string>): number {
  const count = (cells: string[]): number =>
    cells
      .slice(0, SHEET_LIMITS.columns)
      .filter((cell) => known.has(headingKey(cell)) || known.has(bareHeadingKey(cell))).length;
  const own = grid[at]?.cells ?? [];
  return count(own) > own.filter(isNumber).length ? count(headingsAt(grid, at)) : 0;
}

/** Such as `Class:` beside `7b`, above a list. It loses to a header with as many known names. */
function isCaption(cells: readonly string[] = []): boolean {
  return cells.some((cell, at) => cell.endsWith(":") && /[^:]$/.test(cells[at + 1] ?? ""));
}

function topOf(grid: Grid): number[] {
  return [...grid.slice(0, SHEET_LIMITS.topRows).keys()];
}

/** How many known names its likeliest header has. */
export function knownNamesIn(grid: Grid, known: ReadonlySet<string>): number {
  return Math.max(0, ...topOf(grid).map((at) => scoreAt(grid, at, known)));
}

export function headerAt(grid: Grid, row: number): Header {
  const at = grid.findIndex(({ number }) => number === row);
  return { row, headings: at < 0 ? [] : headingsAt(grid, at), firstDataRow: row + 1 };
}

/** The row with the most known names, if it has `enough`, or else the last full row of words above the first one with a number. */
export function findHeader(grid: Grid, known: ReadonlySet<string>, enough: number): Header {
  const rank = (at: number): number => 2 * scoreAt(grid, at, known) - Number(isCaption(grid[at]?.cells));
  const named = grid[bestOf(topOf(grid), rank) ?? 0];
  if (named && knownNamesIn(grid, known) >= Math.min(enough, named.cells.length))
    return headerAt(grid, named.number);

  const top = grid.slice(0, SHEET_LIMITS.topRows);
  const filled = ({ cells }: GridRow): number => cells.filter(Boolean).length;
  const most = Math.max(...top.map(filled));
  const full = top.filter((row) => filled(row) * 2 > most);
  const words = full[full.findIndex(({ cells }) => cells.some(isNumber)) - 1];
  if (words) return headerAt(grid, words.number);
  return {
    row: 0,
    headings: [],
    firstDataRow: top.find((row) => filled(row) >= Math.min(2, most))?.number ?? 1,
  };
}

/** How many cells a row may have. The last column may lack a name, if every row has it and no stray comma explains that. */
export function widthUnder({ headings: { length: named } }: Header, data: Grid): number {
  if (named === 0) return SHEET_LIMITS.columns;
  const isOneShort =
    data.every(({ cells }) => cells.length > named) &&
    data.some(({ cells, mayBeSplit }) => cells.length === named + 1 && !mayBeSplit);
  return isOneShort ? named + 1 : named;
}
