import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { FastifyReply } from "fastify";
import type { Translator } from "../languages/translator.ts";

/** Setting up the writer, and sending a chunk, each cost more than a row does. */
const ROWS_AT_ONCE = 100;

export type Cell = string | number | null | undefined;

export function headingOf({ label, kind }: { label: string; kind: string }, t: Translator["t"]): string {
  if (kind === "milliseconds") return `${t(label)} (ms)`;
  return kind === "seconds" ? `${t(label)} (s)` : t(label);
}

/** With a BOM, so that Excel reads it as UTF-8, and with text that looks like a formula kept as text. */
export async function* asCsv(
  heading: string[],
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>,
): AsyncIterable<string> {
  const options = { escape_formulas: true, record_delimiter: "windows", quoted_match: /[;\n\r]/ } as const;
  yield stringify([heading], { ...options, bom: true });
  const waiting: Cell[][] = [];
  for await (const row of rows) {
    if (waiting.push(row) < ROWS_AT_ONCE) continue;
    yield stringify(waiting.splice(0), options);
    await nextTurn();
  }
  if (waiting.length > 0) yield stringify(waiting, options);
}

/** `name` goes into a header, so it must not be a user's text. */
export function sendCsv(
  reply: FastifyReply,
  name: string,
  heading: string[],
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>,
): FastifyReply {
  return reply
    .type("text/csv; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}.csv"`)
    .send(Readable.from(asCsv(heading, rows), { objectMode: false }));
}
