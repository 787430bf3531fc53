import { type Message, msg } from "#kernel/messages.ts";
import { letterOf, unguardedText } from "./cells.ts";
import type { SheetEncoding, SheetOptions, SheetView } from "./contract.ts";
import { SHEET_LIMITS } from "./limits.ts";
import { assignColumns, namesOf, type SheetField, type Unnamed } from "./reading/columns.ts";
import { decode, type EncodingHints, encodingChoices, encodingNamed } from "./reading/encoding.ts";
import { bestOf, type Grid, type SheetFault, Unreadable } from "./reading/grid.ts";
import { findHeader, headerAt, headingKey, knownNamesIn, widthUnder } from "./reading/header.ts";
import { readText } from "./reading/text.ts";
import { readSheets } from "./reading/workbook.ts";

const SHOWN_ROWS = 5;
/** So many rows tell what a column without a name holds. */
const SAMPLED_ROWS = 100;

export interface SheetRow<Key extends string = string> {
  /** As a spreadsheet shows it. */
  number: number;
  /** Trimmed, and absent where the cell is empty. */
  cells: Partial<Record<Key, string>>;
  /** The letter of a cell beyond the header's last. Its row's cells have probably shifted. */
  overflow?: string;
}

export interface Sheet<Key extends string = string> {
  view: SheetView;
  rows: SheetRow<Key>[];
  /** How to name each field's column to the sheet's owner. */
  columnNames: Partial<Record<Key, string>>;
  doubts: Message[];
  /** The workbook has no sheet like the one that was asked for, so this is the likeliest. */
  lacksSheet?: boolean;
  /** Empty for a workbook. */
  decoding: SheetEncoding;
}

/** An upload, and how its sender wants it read. */
export interface SheetFile extends Omit<SheetOptions, "dryRun">, EncodingHints {
  bytes: Uint8Array;
}

interface Order extends SheetFile {
  fields: readonly SheetField[];
}

export interface Unread {
  fault: SheetFault;
  row?: number;
}

async function gridIn(
  bytes: Buffer,
  known: ReadonlySet<string>,
  hints: EncodingHints,
  wanted: string | undefined,
): Promise<SheetEncoding & Pick<SheetView, "sheets"> & Pick<Sheet, "lacksSheet"> & { grid: Grid }> {
  const knownNames = (grid: Grid): number => knownNamesIn(grid, known);
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0") throw new Unreadable("sheets/old-workbook");
  if (signature === "25504446") throw new Unreadable("sheets/unsupported");
  if (signature !== "504b0304") {
    const { text, ...decoding } = decode(bytes, hints);
    return { grid: readText(text, knownNames), ...decoding };
  }
  const visible = await readSheets(bytes);
  const filled = visible.filter(({ grid }) => grid.length > 0);
  const meant = visible.find(({ name }) => name === wanted) ?? visible[Number(wanted) - 1];
  const used = meant?.grid.length ? meant : bestOf(filled, ({ grid }) => knownNames(grid));
  return {
    grid: used?.grid ?? [],
    lacksSheet: wanted !== undefined && used !== meant,
    sheets:
      filled.length > 1 ? filled.map((each) => ({ name: each.name, isUsed: each === used })) : undefined,
  };
}

/** By the header's own row, since a title above it may stand over such a column. */
function unnamedColumns(names: readonly string[], data: Grid, width: number): Unnamed {
  const sample = data.slice(0, SAMPLED_ROWS);
  const unnamed = new Map<number, string[]>();
  for (let at = 0; at < width; at++)
    if (!names[at])
      unnamed.set(
        at,
        sample.flatMap(({ cells }) => cells[at] || []),
      );
  return unnamed;
}

async function read(order: Order): Promise<Sheet> {
  const { fields, columns: given, headerRow, language } = order;
  const bytes = Buffer.from(order.bytes);
  const hints = { language, encoding: order.encoding ? encodingNamed(order.encoding) : undefined };
  const givenNames = Object.values(given ?? {}).flatMap(
    (name) => (typeof name === "string" && headingKey(name)) || [],
  );
  const known = new Set([...fields.flatMap(namesOf), ...givenNames]);
  const { grid, sheets, lacksSheet, ...decoding } = await gridIn(bytes, known, hints, order.sheet);
  const { encoding } = decoding;
  if (grid.length === 0) throw new Unreadable("sheets/empty");
  const enough = fields.some(({ isRequired }) => isRequired) ? 2 : 1;
  const header = headerRow === undefined ? findHeader(grid, known, enough) : headerAt(grid, headerRow);
  const data = grid.filter(({ number }) => number >= header.firstDataRow);
  if (data.length > SHEET_LIMITS.rows) throw new Unreadable("sheets/too-many-rows");

  const width = Math.max(...grid.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const headings = Array.from({ length: width }, (_, at) => header.headings[at] ?? "");
  const names = grid.find(({ number }) => number === header.row)?.cells ?? [];
  const { columns, doubts } = assignColumns(headings, fields, given, unnamedColumns(names, data, width));
  const mostCells = Math.max(widthUnder(header, data), ...[...columns.values()].map((at) => at + 1));
  const assigned = [...columns];
  const cut = (text: string): string => text.slice(0, SHEET_LIMITS.shownCharacters).toWellFormed();
  const above = Math.min(grid.length - data.length, SHEET_LIMITS.topRows);
  return {
    doubts: lacksSheet ? [msg('There is no sheet "{name}".', { name: order.sheet })] : doubts,
    lacksSheet,
    decoding,
    columnNames: Object.fromEntries(assigned.map(([key, at]) => [key, cut(headings[at] || letterOf(at))])),
    rows: data.map(({ number, cells }) => {
      const last = cells.findLastIndex(Boolean);
      return {
        number,
        cells: Object.fromEntries(
          assigned.flatMap(([key, at]) => (cells[at] ? [[key, unguardedText(cells[at])]] : [])),
        ),
        overflow: last >= mostCells ? letterOf(last) : undefined,
      };
    }),
    view: {
      headerRow: header.row,
      fields: fields.map(({ key, label, isRequired = false }) => ({ key, label, isRequired })),
      columns: headings.map((heading, at) => ({
        letter: letterOf(at),
        heading: cut(heading),
        field: assigned.find(([, column]) => column === at)?.[0] ?? null,
      })),
      firstRows: grid
        .slice(0, above + SHOWN_ROWS)
        .map(({ number, cells }) => ({ number, cells: cells.slice(0, width).map(cut) })),
      encodings: encoding ? encodingChoices(bytes, { encoding, language }, header.firstDataRow) : undefined,
      sheets,
    },
  };
}

/** A CSV file or a workbook as numbered rows, with the cells of these fields. */
export async function readSheet(order: Order): Promise<Sheet | Unread> {
  return read(order).catch((error) => {
    if (error instanceof Unreadable) return { fault: error.fault, row: error.row };
    throw error;
  });
}
