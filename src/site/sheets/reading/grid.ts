import { SHEET_LIMITS } from "../limits.ts";

/** A row that is not empty. */
export interface GridRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
  /** A comma in it may be part of a name or a number, and no separator. */
  mayBeSplit?: boolean;
}

export type Grid = GridRow[];

export type SheetFault =
  | "sheets/empty"
  | "sheets/unsupported"
  | "sheets/old-workbook"
  | "sheets/damaged"
  | "sheets/unknown-encoding"
  | "sheets/wrong-encoding"
  | "sheets/open-quote"
  | "sheets/too-many-rows"
  | "sheets/too-wide"
  | "sheets/unpacks-too-large";

export class Unreadable extends Error {
  constructor(
    readonly fault: SheetFault,
    readonly row?: number,
  ) {
    super(fault);
  }
}

export function gridOf(records: readonly string[][]): Grid {
  if (records.length > SHEET_LIMITS.lastRow) throw new Unreadable("sheets/too-many-rows");
  return records.flatMap((record, at) => {
    const last = record.findLastIndex((cell) => cell.trim());
    if (last >= SHEET_LIMITS.columns) throw new Unreadable("sheets/too-wide");
    const cells = record.slice(0, SHEET_LIMITS.columns).map((cell) => cell.trim());
    return last < 0 ? [] : { number: at + 1, cells };
  });
}

export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
