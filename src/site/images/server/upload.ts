import { fastifyMultipart } from "@fastify/multipart";
import type { FastifyRequest } from "fastify";
import { type Api, callerOf, noteUploadedBytes } from "#platform/public/http.ts";
import { MAX_UPLOAD_BYTES } from "../rules/limits.ts";
import { type Converted, convertImage } from "./convert.ts";
import { refusal } from "./refusals.ts";

/** An upload is held in memory until it is converted, so their number is limited. */
const UPLOADS_AT_ONCE = { all: 24, perAccount: 6 };
const FORM_OVERHEAD = 64 * 1024;

const uploaders: string[] = [];

/** Lets the routes that `add` adds take a multipart form. */
export function uploadRoutes(api: Api, add: (scope: Api) => void): void {
  api.register(async (scope: Api) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(refusal("images/no-file")));
    await scope.register(fastifyMultipart, {
      limits: { fileSize: MAX_UPLOAD_BYTES, fieldSize: 1024, parts: 10 },
    });
    add(scope);
  });
}

async function readFile(request: FastifyRequest): Promise<Buffer> {
  const part = await request.file().catch(() => undefined);
  const bytes = await part?.toBuffer().catch(() => undefined);
  // `toBuffer` does not always throw for a file that was cut at the limit.
  if (part?.file.truncated) throw refusal("images/too-large");
  if (!bytes || part?.fieldname !== "file") throw refusal("images/no-file");
  return bytes;
}

export async function readUpload(request: FastifyRequest): Promise<Converted> {
  if (Number(request.headers["content-length"]) > MAX_UPLOAD_BYTES + FORM_OVERHEAD)
    throw refusal("images/too-large");
  const { id } = callerOf(request);
  const own = uploaders.filter((other) => other === id);
  if (uploaders.length >= UPLOADS_AT_ONCE.all || own.length >= UPLOADS_AT_ONCE.perAccount) {
    throw refusal("images/busy", { retryAfter: 2 });
  }
  uploaders.push(id);
  try {
    const bytes = await readFile(request);
    noteUploadedBytes(request, bytes);
    return await convertImage(bytes);
  } finally {
    uploaders.splice(uploaders.indexOf(id), 1);
  }
}
