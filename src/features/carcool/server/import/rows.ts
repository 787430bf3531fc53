import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { msg, type Text } from "#kernel/messages.ts";
import type { Translator } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import type { SheetProblem } from "#site/public/contract.ts";
import { isDateCell, type UploadedSheet, wholeInCell } from "#site/public/server.ts";
import { ratingFields } from "../../contract.ts";
import { MAX_DESCRIPTION, MAX_TITLE, type Marks, marksFrom, TOP_MARK } from "../../rules/marks.ts";
import { type CarName, carKey, nameKey } from "../../rules/names.ts";
import { NO_YEAR } from "../../rules/tally.ts";
import { underCurrentNames } from "../cars.ts";
import type { Field } from "./fields.ts";

const MOST_PROBLEMS_IN_A_ROW = 3;
const ROWS_IN_A_TURN = 100;
const NOT_KNOWN = /^(#?n\/?a|null|none|unknown|[-–—?]+)$/i;
const { shape } = ratingFields;
const moment = z.iso.datetime();

/** A good row of a sheet. */
export interface ImportedRating extends CarName {
  row: number;
  year: number;
  trim?: string;
  title?: string;
  description?: string;
  /** For a new rating that has none, in its author's language. */
  defaultDescription: string;
  marks: Marks;
  ratedAt?: number;
}

type Problem = Omit<SheetProblem, "message"> & { message: Text };
type Sheet = UploadedSheet<Field>;

const quoted = (cell: string): string => `"${cell.slice(0, 30).toWellFormed()}"`;

function readRow(
  { number: row, cells, overflow }: Sheet["rows"][number],
  { columnNames }: Sheet,
  defaultDescription: string,
): ImportedRating | Problem[] {
  if (overflow)
    return [
      {
        row,
        column: overflow,
        message: msg(
          "This row has more cells than the header. Put a text or a number that holds the separator in quotes.",
        ),
      },
    ];
  const problems: Problem[] = [];
  function complain(field: Field, message: Text): undefined {
    problems.push({ row, column: columnNames[field] ?? field, message });
  }
  function text(field: Field, schema: z.ZodType<string | undefined>, message: Text): string | undefined {
    if (cells[field] === undefined) return undefined;
    const { success, data } = schema.safeParse(cells[field]);
    return success ? data : complain(field, message);
  }
  function name(field: "brand" | "model" | "trim"): string | undefined {
    if (isDateCell(cells[field] ?? ""))
      return complain(
        field,
        msg(
          "The spreadsheet has made a date of this {field, select, brand {brand} model {model} other {trim}}, as it does of 9-3. Format the column as text, and type it again.",
          { field },
        ),
      );
    return text(
      field,
      shape[field],
      msg(
        "{field, select, brand {A brand} model {A model} other {A trim}} has a letter or a digit, and at most 80 characters.",
        { field },
      ),
    );
  }
  function requiredName(field: "brand" | "model"): string {
    const before = problems.length;
    const found = name(field);
    if (!found && problems.length === before)
      complain(field, field === "brand" ? msg("The brand is missing.") : msg("The model is missing."));
    return found ?? "";
  }
  function year(cell = "-"): number | undefined {
    if (NOT_KNOWN.test(cell)) return NO_YEAR;
    // A spreadsheet may have grouped its thousands.
    const { data } = shape.year.safeParse(wholeInCell(cell.replace(/^([12])[.,\s'’](?=\d{3})/, "$1")));
    return data ?? complain("year", msg("{cell} is not a year from 1885 to 2100.", { cell: quoted(cell) }));
  }
  function mark(field: Field): number | undefined {
    const cell = cells[field];
    if (cell === undefined) return complain(field, msg("The mark is missing."));
    const value = wholeInCell(cell.replace(/ ?\/ ?10$/, ""));
    if (value !== undefined && value <= TOP_MARK) return value;
    return complain(
      field,
      msg("{cell} is not a whole mark from 0 to {most}.", { cell: quoted(cell), most: TOP_MARK }),
    );
  }

  const entry = {
    row,
    brand: requiredName("brand"),
    model: requiredName("model"),
    trim: /^[-–—]$/.test(cells.trim ?? "") ? undefined : name("trim"),
    year: year(cells.year) ?? NO_YEAR,
    marks: marksFrom((category) => mark(category) ?? 0),
    title: text("title", shape.title, msg("A title has 1 to {most} characters.", { most: MAX_TITLE })),
    description: text(
      "description",
      shape.description,
      msg("A description has 1 to {most} characters.", { most: MAX_DESCRIPTION }),
    ),
    defaultDescription,
    ratedAt: cells.date && moment.safeParse(cells.date).success ? Date.parse(cells.date) : undefined,
  };
  return problems.length > 0 ? problems.slice(0, MOST_PROBLEMS_IN_A_ROW) : entry;
}

/** The sheet's good rows, in the order of their cars' keys, and what is wrong with the others. */
export async function readEntries(
  reader: Reader,
  sheet: Sheet,
  translator: Translator,
): Promise<{ entries: ImportedRating[]; problems: SheetProblem[] }> {
  const problems: Problem[] = [];
  const bySlot = new Map<string, ImportedRating>();
  const good: ImportedRating[] = [];
  const defaultDescription = translator.t(msg("Imported from a spreadsheet."));
  for (let at = 0; at < sheet.rows.length; at += ROWS_IN_A_TURN) {
    await nextTurn();
    const read = sheet.rows
      .slice(at, at + ROWS_IN_A_TURN)
      .map((row) => readRow(row, sheet, defaultDescription));
    problems.push(...read.flatMap((each) => (Array.isArray(each) ? each : [])));
    good.push(
      ...(await underCurrentNames(
        reader,
        read.flatMap((each) => (Array.isArray(each) ? [] : each)),
      )),
    );
  }
  for (const [at, entry] of good.entries()) {
    if (at % ROWS_IN_A_TURN === 0) await nextTurn();
    const slot = `${carKey(entry)} ${entry.year} ${nameKey(entry.trim ?? "")}`;
    const first = bySlot.get(slot);
    if (first) {
      const message = msg(
        "Row {row} already rates this car and year. Give one of them a trim to keep both.",
        { row: first.row },
      );
      problems.push({ row: entry.row, column: sheet.columnNames.model ?? "model", message });
    } else bySlot.set(slot, entry);
  }
  const sorted = [...bySlot].sort(([one], [other]) => (one < other ? -1 : 1));
  return {
    entries: sorted.map(([, entry]) => entry),
    problems: problems
      .sort((one, other) => one.row - other.row)
      .map((problem) => ({ ...problem, message: translator.t(problem.message) })),
  };
}
