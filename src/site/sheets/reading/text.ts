import { CsvError, type Options, parse } from "csv-parse/sync";
import { SHEET_LIMITS } from "../limits.ts";
import { bestOf, type Grid, type GridRow, gridOf, Unreadable } from "./grid.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 64 * 1024;
const BARE_COMMA = /,(?! )/;
const FENCE = /^(?:`{3,}|~{3,}) ?\w*$/;
const RULE = /^:?-+:?$/;
const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** Excel saves every row that was ever formatted, which may be a million. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t \r\n\x1a".includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

/** The right delimiter shows known names. Failing that, it gives many rows of one width. */
function delimiterOf(text: string, knownNames: (grid: Grid) => number): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return bestOf(DELIMITERS, (delimiter) => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true, to: 2 * SHEET_LIMITS.topRows };
    const grid = parse(sample, options).map((cells, at) => ({ number: at + 1, cells }));
    const widths = grid.map(({ cells }) => Math.min(cells.length - 1, SHEET_LIMITS.columns));
    const agreement = widths.map((width) => width * widths.filter((other) => other === width).length ** 2);
    const known = knownNames(grid);
    // Under one heading, the comma of "Field, Nora" separates nothing.
    const isProse = delimiter === "," && known > 0 && !BARE_COMMA.test(sample);
    return known * 1e6 + (isProse ? -1 : Math.max(0, ...agreement));
  });
}

/** As in `Fox, Fay,7b`, or where a decimal comma has pushed a small number off the end. */
function markingSplits(grid: Grid, text: string): Grid {
  const lines = text.replace(/"[^"]*"/g, "_").split(/\r\n?|\n/, SHEET_LIMITS.lastRow);
  return grid.map((row) => {
    const line = lines[row.number - 1] ?? "";
    const mayBeSplit = (line.includes(", ") && BARE_COMMA.test(line)) || /\d,(?:\d|10)$/.test(line);
    return { ...row, mayBeSplit };
  });
}

function holdsOnly({ cells }: GridRow, pattern: RegExp): boolean {
  return cells.every((cell) => !cell || pattern.test(cell));
}

/** A table that was copied from a chat may have a code fence around it, words around that, and a rule under its header. */
function withoutMarkdown(grid: Grid, delimiter?: string): Grid {
  const fences = new Set(grid.filter((row) => holdsOnly(row, FENCE)));
  const arePaired = fences.size > 0 && fences.size % 2 === 0;
  let isInside = false;
  return grid.filter((row) => {
    if (!fences.has(row)) return (isInside || !arePaired) && !(delimiter === "|" && holdsOnly(row, RULE));
    isInside = !isInside;
    return false;
  });
}

export function readText(decoded: string, knownNames: (grid: Grid) => number): Grid {
  const whole = withoutEmptyEnd(decoded);
  // Excel obeys such a first line, and does not show it as a row.
  const [hint = "", hinted] = /^"?sep=(.)"?\r?\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = hinted ?? delimiterOf(text, knownNames);
  const read = (options: Options): Grid =>
    gridOf(parse(text, { ...LENIENT, ...options, delimiter, to: SHEET_LIMITS.lastRow + 1 }));
  try {
    // A space after each comma would otherwise hide the quotes that follow it.
    const grid = withoutMarkdown(read({ ltrim: delimiter !== "\t" }), delimiter);
    return delimiter === "," ? markingSplits(grid, text) : grid;
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable("sheets/open-quote", Number(error.records) + 1) : error;
  }
}
