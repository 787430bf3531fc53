// A backup is gzipped JSON lines: a header, a line for each document and blob, and an end that counts them. The checksum
// of gzip shows damage, and the end shows that nothing was cut off.
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import split from "split2";
import { z } from "zod";
import { CommandError } from "#platform/public/server.ts";
import {
  COLLECTION_NAME,
  type Doc,
  type DumpItem,
  format,
  newId,
  type SnapshotItem,
} from "#platform/public/store.ts";

/** A blob in MongoDB has at most 16 MB, and a third more as text. */
const LONGEST_LINE = 24 * 1024 * 1024;

/** Each piece is a trip to another thread. */
const PIECES = { chunkSize: 256 * 1024 };

const header = z.object({
  pitstopBackup: z.literal(1),
  date: z.iso.datetime(),
  /** Of the store that it was taken from. */
  format,
  collections: z.array(z.string().regex(COLLECTION_NAME)).max(1000),
});
export type Header = z.output<typeof header>;

// Unlike `z.looseObject`, this makes no copy.
const doc = z.custom<Doc>((value) => typeof Object(value).id === "string");

const line = z.union([
  z.object({ collection: z.string(), doc }),
  z.object({ blob: z.string(), bytes: z.string().transform((text) => Buffer.from(text, "base64")) }),
  z.object({ end: z.int() }),
]);

/** Looks at a file that is written and not yet named, and throws if it must not be. */
export type Approve = (part: string, items: number) => Promise<void>;

/** The file appears whole or not at all, and only its owner can read it. Gives the number of items. */
export async function writeBackup(
  file: string,
  head: Header,
  items: AsyncIterable<DumpItem>,
  approve?: Approve,
): Promise<number> {
  let end = 0;
  async function* lines(): AsyncIterable<string> {
    let text = `${JSON.stringify(head)}\n`;
    for await (const item of items) {
      end++;
      text +=
        "blob" in item
          ? `${JSON.stringify({ ...item, bytes: item.bytes.toString("base64") })}\n`
          : `{"collection":"${item.collection}","doc":${item.json}}\n`;
      // gzip is far quicker with large pieces.
      if (text.length < 65_536) continue;
      yield text;
      text = "";
    }
    yield `${text}${JSON.stringify({ end })}\n`;
  }
  const part = `${file}.${newId()}.part`;
  const removePart = (): void => rmSync(part, { force: true });
  process.once("exit", removePart);
  try {
    await pipeline(lines, createGzip(PIECES), createWriteStream(part, { mode: 0o600, flush: true }));
    await approve?.(part, end);
    await rename(part, file);
    return end;
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    throw isSystemError(error) ? new CommandError(`Cannot write ${file} (${error.code}).`) : error;
  } finally {
    process.off("exit", removePart);
  }
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

async function* readLines(file: string): AsyncGenerator<unknown> {
  const lines = new PassThrough({ objectMode: true, highWaterMark: 1 });
  const parse = split("\n", (text) => ({ value: JSON.parse(text) }), { maxLength: LONGEST_LINE });
  // A failure reaches the loop below.
  pipeline(createReadStream(file), createGunzip(PIECES), parse, lines).catch(() => {});
  for await (const { value } of lines) yield value;
}

/** Throws unless the checksum of gzip holds, and the file has that many items between its header and its end. */
export async function readBack(file: string, items: number, signal: AbortSignal): Promise<void> {
  let lines = 0;
  async function count(pieces: AsyncIterable<Buffer>): Promise<void> {
    for await (const piece of pieces)
      for (let at = piece.indexOf("\n"); at !== -1; at = piece.indexOf("\n", at + 1)) lines++;
  }
  await pipeline(createReadStream(file), createGunzip(PIECES), count, { signal });
  if (lines !== items + 2) throw new Error("Lines are missing.");
}

export async function readHeader(file: string): Promise<Header> {
  try {
    for await (const first of readLines(file)) return header.parse(first);
  } catch (error) {
    if (isSystemError(error)) throw new CommandError(`Cannot read ${file} (${error.code}).`);
  }
  throw new CommandError(`${file} is not a Pitstop backup, or is damaged.`);
}

/** Damage may show only at the end of the file, so the items count as sound only once the loop has finished. */
export async function* readItems(file: string, { collections }: Header): AsyncIterable<SnapshotItem> {
  let [count, end] = [0, -1];
  try {
    const lines = readLines(file);
    await lines.next();
    for await (const value of lines) {
      const item = line.parse(value);
      if (end !== -1 || ("collection" in item && !collections.includes(item.collection)))
        throw new Error("A stray line");
      if ("end" in item) end = item.end;
      else {
        count++;
        yield item;
      }
    }
  } catch {
    end = -1;
  }
  if (end !== count) throw new CommandError(`${file} is cut off or damaged. Nothing was restored.`);
}
