import { createHash } from "node:crypto";
import { fastifyMultipart } from "@fastify/multipart";
import type { FastifyRequest } from "fastify";
import { msg, type Text } from "#kernel/messages.ts";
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
import { listLanguages, type Services, translate } from "#platform/public/server.ts";
import { type SheetEncoding, sheetOptions } from "../contract.ts";
import { SHEET_LIMITS } from "../limits.ts";
import { namesOf, type SheetField } from "../reading/columns.ts";
import { headingKey } from "../reading/header.ts";
import type * as tasks from "../tasks.ts";
import { refusal } from "./refusals.ts";

/** A sheet is held in memory until its request is answered, so their number is limited. */
const AT_ONCE = { all: 12, perAccount: 4 };
const FORM_OVERHEAD = 64 * 1024;
const MAX_NAME_LENGTH = 100;

export interface UploadedSheet<Key extends string> extends Omit<tasks.Sheet<Key>, "doubts" | "lacksSheet"> {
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

export interface UploadedFile extends Pick<UploadedSheet<string>, "fileName" | "isDryRun" | "fingerprint"> {
  file: tasks.SheetFile;
  /** The form's other fields. */
  values: Record<string, string>;
}

/** Gives what `use` makes of the request's file. */
export type WithFile = <Reply>(
  request: FastifyRequest,
  use: (upload: UploadedFile) => Promise<Reply>,
) => Promise<Reply>;

interface FileRules {
  bytes: number;
  tooLarge(): Refusal;
  noFile(): Refusal;
}

const SHEET_RULES: FileRules = {
  bytes: SHEET_LIMITS.bytes,
  tooLarge: () => refusal("sheets/too-large"),
  noFile: () => refusal("sheets/no-file"),
};

interface Form {
  bytes: Buffer;
  fileName: string;
  values: Record<string, string>;
}

async function readForm(request: FastifyRequest, rules: FileRules): Promise<Form> {
  const values: Form["values"] = {};
  let file: Omit<Form, "values"> | undefined;
  try {
    for await (const part of request.parts()) {
      if (part.type === "field") {
        values[part.fieldname] = typeof part.value === "string" ? part.value : JSON.stringify(part.value);
        continue;
      }
      const bytes = await part.toBuffer().catch(() => undefined);
      if (part.file.truncated) throw rules.tooLarge();
      if (bytes && part.fieldname === "file") file = { bytes, fileName: part.filename ?? "" };
    }
  } catch (error) {
    throw error instanceof Refusal ? error : rules.noFile();
  }
  if (!file) throw rules.noFile();
  return { ...file, values };
}

function withCause(cause: Text, { status, code, text }: Refusal, details?: RefusalDetails): Refusal {
  return new Refusal(status, code, [cause, text], details);
}

/** For a file that could not be read, or whose columns are in doubt. */
export function refuseSheet(read: tasks.Unread | tasks.Sheet): Refusal {
  if ("fault" in read)
    return read.row
      ? withCause(msg("Row {row}:", { row: read.row }), refusal(read.fault))
      : refusal(read.fault);
  const details = { extra: { sheet: read.view, ...read.decoding } };
  if (read.lacksSheet) return refusal("sheets/no-such-sheet", details);
  return withCause(read.doubts.slice(0, 3), refusal("sheets/unclear-columns"), details);
}

async function readUpload(
  { store }: Services,
  request: FastifyRequest,
  rules: FileRules,
): Promise<UploadedFile> {
  const { bytes, fileName, values } = await readForm(request, rules);
  const { dryRun = false, ...options } = parseInput(sheetOptions, values);
  const fingerprint = createHash("sha256").update(JSON.stringify(options)).update(bytes).digest("base64url");
  noteUploadedBytes(request, Buffer.from(`${fingerprint} ${dryRun}`));
  await answerRepeat(store);
  const language = request.headers["accept-language"]?.split(/[,;]/, 1)[0]?.trim();
  return {
    file: { bytes, language, ...options },
    values,
    fileName: line().parse(fileName.slice(0, MAX_NAME_LENGTH)),
    isDryRun: dryRun,
    fingerprint,
  };
}

/** For routes whose file may be a spreadsheet or something else, and which read it themselves. */
export function fileRoutes(
  api: Api,
  services: Services,
  rules: FileRules,
  add: (scope: Api, withFile: WithFile) => void,
): void {
  const senders: string[] = [];
  const withFile: WithFile = async (request, use) => {
    if (Number(request.headers["content-length"]) > rules.bytes + FORM_OVERHEAD) throw rules.tooLarge();
    const { id } = callerOf(request);
    if (senders.length >= AT_ONCE.all || senders.filter((other) => other === id).length >= AT_ONCE.perAccount)
      throw refusal("sheets/busy", { retryAfter: 2 });
    senders.push(id);
    try {
      return await use(await readUpload(services, request, rules));
    } finally {
      senders.splice(senders.indexOf(id), 1);
    }
  };
  api.register(async (scope: Api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(rules.noFile()));
    await scope.register(fastifyMultipart, {
      limits: { fileSize: rules.bytes, files: 1, fieldSize: 8 * 1024, parts: 10 },
    });
    add(scope, withFile);
  });
}

/**
 * Adds each label's translations, which head the files that Pitstop writes. A heading that a field lists stays that
 * field's: "Name" may be "Nom" in French, which is the last name in a roster.
 */
export function inEveryLanguage<Key extends string>(fields: readonly SheetField<Key>[]): SheetField<Key>[] {
  const listed = new Set(fields.flatMap(namesOf));
  return fields.map(({ names = [], ...field }) => {
    const labels = listLanguages().map((language) => translate(language, field.label));
    return { ...field, names: [...names, ...labels.filter((label) => !listed.has(headingKey(label)))] };
  });
}

/** Lets the routes that `add` adds take a spreadsheet. Their schemas include `sheetUpload`, `sheetEncoding` and `sheetRefused`. */
export function sheetRoutes(
  api: Api,
  services: Services,
  add: (scope: Api, withSheet: WithSheet) => void,
): void {
  fileRoutes(api, services, SHEET_RULES, (scope, withFile) =>
    add(scope, (request, fields, use) =>
      withFile(request, async ({ file, values, ...upload }) => {
        const run = services.workers.of<typeof tasks>("sheets", { owner: request.caller?.id });
        const read = await run("readSheet", { ...file, fields: inEveryLanguage(fields) });
        if ("fault" in read || read.doubts.length > 0) throw refuseSheet(read);
        const { doubts, ...sheet } = read;
        return { ...(await use({ ...sheet, ...upload })), ...sheet.decoding };
      }),
    ),
  );
}
