import { Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { columnOf } from "../cells.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { type Grid, gridOf, Unreadable } from "./grid.ts";

/** Deflate packs about a thousand to one, so a step unpacks at most 8 MB. */
const STEP_BYTES = 8 * 1024;
const MOST_PARTS = 2000;
/** A cell holds at most 32,767 characters. */
const LONGEST_TEXT = 1024 * 1024;
/** The address of a row or a cell, and the rest of its tag. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)([^<>]*)/g;
const SHEET_TAG = /<(?:\w+:)?sheet\s[^<]*/g;
const HIDDEN = /\sstate\s*=\s*["'](?:hidden|veryHidden)["']/;

export interface Worksheet {
  name: string;
  grid: Grid;
}

/** The files with such names. It counts what comes out, since the sizes that an archive states may be false. */
export function unpack(bytes: Uint8Array, names: RegExp): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let failure: Error | null = null;
  const unzip = new Unzip((file) => {
    if (!names.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      failure ??= error;
      if (error) return;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (failure) throw failure;
    if (size > SHEET_LIMITS.unpackedBytes || parts.size > MOST_PARTS)
      throw new Unreadable("sheets/unpacks-too-large");
  }
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The parser reads an unfinished text again with each piece of it, which takes half a minute for a few megabytes. */
function requireShortTexts(xml: string): void {
  for (let at = 0; at + LONGEST_TEXT < xml.length; ) {
    const tag = xml.lastIndexOf("<", at + LONGEST_TEXT);
    if (tag <= at) throw new Unreadable("sheets/damaged");
    at = tag;
  }
}

/** The parser fills in every cell up to the last, so one far cell in a tiny file could take all the memory. */
function areaOf(sheet: string): number {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [, address = "", rest = ""] of sheet.matchAll(ADDRESS)) {
    const [, letters, digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (!digits) throw new Unreadable("sheets/damaged");
    rows = Math.max(rows, Number(digits));
    if (!letters || rest.endsWith("/")) continue;
    filledRows = Math.max(filledRows, Number(digits));
    columns = Math.max(columns, columnOf(letters) + 1);
  }
  if (filledRows > SHEET_LIMITS.lastRow) throw new Unreadable("sheets/too-many-rows");
  if (columns > SHEET_LIMITS.columns) throw new Unreadable("sheets/too-wide");
  return rows + filledRows * columns;
}

function textOf(cell: unknown): string {
  // A spreadsheet shows 15 digits, so a formula's 6.999999999999999 is 7 to its owner.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? (cell.toJSON() ?? "") : String(cell ?? "");
}

/** The sheets that its owner sees. */
export async function readSheets(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = unpack(bytes, /\.(xml|rels)$/);
    if (parts.has("content.xml")) throw new Unreadable("sheets/old-workbook");
    let area = 0;
    for (const part of parts.values()) {
      if (!part.includes("sheetData")) continue;
      const sheet = part.toString("latin1");
      requireShortTexts(sheet);
      area += areaOf(sheet);
    }
    if (area > SHEET_LIMITS.cells) throw new Unreadable("sheets/unpacks-too-large");
    // Packed anew, so that the parser gets exactly what was measured.
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]));
    // The parser lists every sheet in this order, but does not say which are hidden. A chart's has no data.
    const tags = String(parts.get("xl/workbook.xml")).match(SHEET_TAG) ?? [];
    return sheets
      .filter((_, at) => !HIDDEN.test(tags[at] ?? ""))
      .map(({ sheet, data = [] }) => ({ name: sheet, grid: gridOf(data.map((row) => row.map(textOf))) }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("sheets/damaged");
  }
}
