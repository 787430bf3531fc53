import { CsvError, type Options, parse } from "csv-parse/sync";
import { SHEET_LIMITS } from "../limits.ts";
import { bestOf, type Grid, gridOf, Unreadable } from "./grid.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 64 * 1024;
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
  return bestOf(DELIMITERS, (delimiter) => {
    const options = { ...LENIENT, delimiter, skip_records_with_error: true, to: 2 * SHEET_LIMITS.topRows };
    const grid = parse(text.slice(0, SAMPLE_LENGTH), options).map((cells, at) => ({ number: at + 1, cells }));
    const widths = grid.map(({ cells }) => Math.min(cells.length - 1, SHEET_LIMITS.columns));
    const agreement = widths.map((width) => width * widths.filter((other) => other === width).length ** 2);
    return knownNames(grid) * 1e6 + Math.max(0, ...agreement);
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
    return read({ ltrim: delimiter !== "\t" });
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable("sheets/open-quote", Number(error.records) + 1) : error;
  }
}
