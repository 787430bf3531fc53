// Tells a file's format from its content, and reads it. This runs in a worker.
import { zipSync } from "fflate";
import {
  readSheet,
  type Sheet,
  type SheetFile,
  type Unread,
  Unreadable,
  unpack,
} from "#site/public/tasks.ts";
import type { ImportReport } from "../contract.ts";
import { sortOut } from "./entries.ts";
import { FIELDS, sheetEntries } from "./sheet.ts";

export type QuizFile = ReturnType<typeof sortOut> &
  Pick<ImportReport, "format" | "sheet" | "encoding" | "encodingGuessed"> & { title?: string };

/** `refused` is a file that cannot be read, or a sheet whose columns are in doubt. */
type Read = QuizFile | { refused: Unread | Sheet };

async function readAsSheet(file: SheetFile, pictures?: Map<string, Uint8Array>): Promise<Read> {
  const sheet = await readSheet({ ...file, fields: FIELDS });
  if ("fault" in sheet) return { refused: sheet };
  if (sheet.doubts.length > 0) return { refused: { ...sheet, rows: [] } };
  return {
    ...sortOut(sheetEntries(sheet, pictures)),
    ...sheet.decoding,
    format: pictures ? "zip" : "sheet",
    sheet: sheet.view,
    title: sheet.rows.find(({ cells }) => cells.title)?.cells.title,
  };
}

/** An export has a CSV file in it, and a workbook has none. */
function readArchive(file: SheetFile): Promise<Read> | Read {
  let files: Map<string, Uint8Array>;
  try {
    const found = unpack(file.bytes, /(^|\/)[^./][^/]*\.(csv|webp|png|jpe?g|gif|avif)$/i);
    files = new Map([...found].map(([path, bytes]) => [path.split("/").at(-1) ?? "", bytes]));
  } catch (error) {
    return { refused: { fault: error instanceof Unreadable ? error.fault : "sheets/damaged" } };
  }
  const [, bytes] = [...files].find(([name]) => /\.csv$/i.test(name)) ?? [];
  return bytes ? readAsSheet({ ...file, bytes }, files) : readAsSheet(file);
}

export async function readQuizFile(file: SheetFile): Promise<Read> {
  const bytes = Buffer.from(file.bytes);
  if (bytes.toString("hex", 0, 4) === "504b0304") return readArchive(file);
  return readAsSheet(file);
}

/** Pictures are compressed already. */
export function packZip(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 0 });
}
