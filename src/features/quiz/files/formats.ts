// Tells a file's format from its content, and reads it. This runs in a worker.
import { zipSync } from "fflate";
import {
  decode,
  encodingNamed,
  readSheet,
  type Sheet,
  type SheetField,
  type SheetFile,
  type Unread,
  Unreadable,
  unpack,
} from "#site/public/tasks.ts";
import type { ImportReport } from "../contract.ts";
import { aikenEntries, isAiken } from "./aiken.ts";
import { type Entry, sortOut } from "./entries.ts";
import { giftEntries, isGift } from "./gift.ts";
import { isMoodleXml, moodleEntries } from "./moodle.ts";
import { FIELDS, sheetEntries } from "./sheet.ts";
import { separatorOf, termEntries } from "./terms.ts";

/** A format shows within so many characters. */
const TELLING_LENGTH = 64 * 1024;

export type QuizFile = ReturnType<typeof sortOut> &
  Pick<ImportReport, "format" | "sheet" | "encoding" | "encodingGuessed"> & { title?: string };

/** `refused` is a file that cannot be read, or a sheet whose columns are in doubt. */
type Read = QuizFile | { refused: Unread | Sheet };

/** `fields` has the labels of every language in which an export may be headed. */
type Upload = SheetFile & { fields?: readonly SheetField[] };

async function readAsSheet(file: Upload, pictures?: Map<string, Uint8Array>): Promise<Read> {
  const sheet = await readSheet({ fields: FIELDS, ...file });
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
function readArchive(file: Upload): Promise<Read> | Read {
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

function decoded({ bytes, encoding, language }: SheetFile): ReturnType<typeof decode> | undefined {
  try {
    return decode(Buffer.from(bytes), { language, encoding: encoding ? encodingNamed(encoding) : undefined });
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function textFormatOf(text: string): [QuizFile["format"], Iterable<Entry>] | undefined {
  const start = text.slice(0, TELLING_LENGTH);
  if (isAiken(start)) return ["aiken", aikenEntries(text)];
  const separator = separatorOf(text);
  if (separator !== "\t" && isGift(start)) return ["gift", giftEntries(text)];
  return separator ? ["terms", termEntries(text, separator)] : undefined;
}

/** What fits no format is refused as a sheet, whose sender can then say which column is which. */
export async function readQuizFile(file: Upload): Promise<Read> {
  const signature = Buffer.from(file.bytes.subarray(0, 4)).toString("latin1");
  if (signature === "PK\x03\x04") return readArchive(file);
  const isSheet = file.columns !== undefined || file.headerRow !== undefined || signature === "%PDF";
  const found = isSheet ? undefined : decoded(file);
  if (!found) return readAsSheet(file);
  const { text: raw, ...decoding } = found;
  const text = raw.replace(/\r\n?/g, "\n");
  if (isMoodleXml(text.slice(0, TELLING_LENGTH)))
    return { ...sortOut(moodleEntries(text)), ...decoding, format: "moodle" };
  const asSheet = await readAsSheet(file);
  const [format, entries] = ("refused" in asSheet && textFormatOf(text)) || [];
  return format && entries ? { ...sortOut(entries), ...decoding, format } : asSheet;
}

/** Pictures are compressed already. */
export function packZip(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 0 });
}
