import { createHash } from "node:crypto";
import { fastifyMultipart } from "@fastify/multipart";
import type { FastifyRequest } from "fastify";
import { line } from "#platform/public/contract.ts";
import {
  type Api,
  answerRepeat,
  callerOf,
  noteUploadedBytes,
  parseInput,
  Refusal,
  type RefusalDetails,
} from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { type SheetEncoding, sheetOptions } from "../contract.ts";
import { SHEET_LIMITS } from "../limits.ts";
import type { SheetField } from "../reading/columns.ts";
import type * as tasks from "../tasks.ts";
import { refusal } from "./refusals.ts";

/** A sheet is held in memory until its request is answered, so their number is limited. */
const AT_ONCE = { all: 12, perAccount: 4 };
const FORM_OVERHEAD = 64 * 1024;
const MAX_NAME_LENGTH = 100;

export interface UploadedSheet<Key extends string> extends Omit<tasks.Sheet<Key>, "doubts"> {
  fileName: string;
  isDryRun: boolean;
  /** The same for the same file, read in the same way. */
  fingerprint: string;
}

/** Reads the request's spreadsheet in a worker, and gives what `use` makes of it, with the file's encoding. */
export type WithSheet = <Key extends string, Reply extends object>(
  request: FastifyRequest,
  fields: readonly SheetField<Key>[],
  use: (sheet: UploadedSheet<Key>) => Promise<Reply>,
) => Promise<Reply & SheetEncoding>;

interface Form {
  bytes: Buffer;
  fileName: string;
  values: Record<string, string>;
}

async function readForm(request: FastifyRequest): Promise<Form> {
  const values: Form["values"] = {};
  let file: Omit<Form, "values"> | undefined;
  try {
    for await (const part of request.parts()) {
      if (part.type === "field") {
        values[part.fieldname] = typeof part.value === "string" ? part.value : JSON.stringify(part.value);
        continue;
      }
      const bytes = await part.toBuffer().catch(() => undefined);
      if (part.file.truncated) throw refusal("sheets/too-large");
      if (bytes && part.fieldname === "file") file = { bytes, fileName: part.filename ?? "" };
    }
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("sheets/no-file");
  }
  if (!file) throw refusal("sheets/no-file");
  return { ...file, values };
}

function withCause(cause: string, { status, code, message }: Refusal, details?: RefusalDetails): Refusal {
  return new Refusal(status, code, `${cause} ${message}`, details);
}

async function readUpload<Key extends string>(
  { store, workers }: Services,
  request: FastifyRequest,
  fields: readonly SheetField<Key>[],
): Promise<UploadedSheet<Key>> {
  const { bytes, fileName, values } = await readForm(request);
  const { dryRun = false, ...options } = parseInput(sheetOptions, values);
  const fingerprint = createHash("sha256").update(JSON.stringify(options)).update(bytes).digest("base64url");
  noteUploadedBytes(request, Buffer.from(`${fingerprint} ${dryRun}`));
  await answerRepeat(store);

  const language = request.headers["accept-language"]?.split(/[,;]/, 1)[0]?.trim();
  const read = await workers.of<typeof tasks>("sheets", { owner: request.caller?.id })("readSheet", {
    bytes,
    fields,
    language,
    ...options,
  });
  if ("fault" in read)
    throw read.row ? withCause(`Row ${read.row}:`, refusal(read.fault)) : refusal(read.fault);
  const { doubts, ...sheet } = read;
  if (doubts.length > 0)
    throw withCause(doubts.slice(0, 3).join(" "), refusal("sheets/unclear-columns"), {
      extra: { sheet: sheet.view, ...sheet.decoding },
    });
  return {
    ...sheet,
    fileName: line().parse(fileName.slice(0, MAX_NAME_LENGTH)),
    isDryRun: dryRun,
    fingerprint,
  };
}

/** Lets the routes that `add` adds take a spreadsheet. Their schemas include `sheetUpload`, `sheetEncoding` and `sheetRefused`. */
export function sheetRoutes(
  api: Api,
  services: Services,
  add: (scope: Api, withSheet: WithSheet) => void,
): void {
  const senders: string[] = [];
  const withSheet: WithSheet = async (request, fields, use) => {
    if (Number(request.headers["content-length"]) > SHEET_LIMITS.bytes + FORM_OVERHEAD)
      throw refusal("sheets/too-large");
    const { id } = callerOf(request);
    if (senders.length >= AT_ONCE.all || senders.filter((other) => other === id).length >= AT_ONCE.perAccount)
      throw refusal("sheets/busy", { retryAfter: 2 });
    senders.push(id);
    try {
      const sheet = await readUpload(services, request, fields);
      return { ...(await use(sheet)), ...sheet.decoding };
    } finally {
      senders.splice(senders.indexOf(id), 1);
    }
  };
  api.register(async (scope: Api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(refusal("sheets/no-file")));
    await scope.register(fastifyMultipart, {
      limits: { fileSize: SHEET_LIMITS.bytes, files: 1, fieldSize: 8 * 1024, parts: 10 },
    });
    add(scope, withSheet);
  });
}
