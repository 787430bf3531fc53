import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { BodyFault } from "#kernel/large-body.ts";
import { must } from "#kernel/must.ts";
import type { Api } from "./api.ts";
import { paced } from "./pacing.ts";
import { httpRefusal, type Refusal } from "./refusal.ts";
import { badInput, parseInput } from "./validation.ts";

/** Parsing more than this could hold the event loop. A route with a higher `bodyLimit` gets its body unparsed. */
export const MAX_BODY_BYTES = 64 * 1024;

/** The body of such a route, for a worker to give to `readLargeBody`. */
export function largeBodyOf({ body }: Pick<FastifyRequest, "body">): Uint8Array {
  return Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
}

export function refuseLargeBody(fault: BodyFault): Refusal {
  return fault === "not-json" ? httpRefusal("http/not-json") : badInput(fault);
}

/** A body is JSON whatever it is labelled as, so `curl -d` works. An absent or empty one is `{}`. */
export function readBodiesAsJson(api: Api): void {
  const parseJson = api.getDefaultJsonParser("remove", "remove");
  api.removeAllContentTypeParsers();
  api.addHook("onRequest", ({ headers }, _reply, next) => {
    // Fastify refuses a label that it cannot parse.
    if (!headers["content-type"]?.includes("/")) delete headers["content-type"];
    next();
  });
  api.addHook("preParsing", (request, _reply, body, next) =>
    next(null, request.routeOptions.bodyLimit > MAX_BODY_BYTES ? paced(body) : body),
  );
  api.addContentTypeParser<Buffer>("*", { parseAs: "buffer" }, (request, bytes, done) => {
    if (request.routeOptions.bodyLimit > MAX_BODY_BYTES) return done(null, bytes);
    const text = bytes.toString();
    if (!text.trim()) return done(null, {});
    parseJson(request, text, (error, body) => done(error && httpRefusal("http/not-json"), body));
  });
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Each schema is compiled to plain code when it is first used. Many routes share one. */
function compiled(schema: z.ZodType): z.ZodType {
  return compiledSchemas.get(schema) ?? must(compiledSchemas.set(schema, z.compile(schema)).get(schema));
}

/** A reply holds only what its schema names. */
export function applySchemas(api: Api): void {
  api.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => ({
    value: Buffer.isBuffer(input) ? input : parseInput(compiled(schema), input ?? {}),
  }));
  api.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (reply) =>
        JSON.stringify(compiled(schema).parse(reply)),
  );
}

/** RFC 7240: the caller has the thing as it was, and wants only what has changed. */
export function prefersMinimal({ headers }: FastifyRequest): boolean {
  return /\breturn\s*=\s*"?minimal\b/i.test(String(headers.prefer));
}

export function sendMinimal<Change extends Record<string, unknown>>(
  reply: FastifyReply,
  schema: z.ZodType<Change>,
  change: Change,
): FastifyReply {
  return reply
    .header("preference-applied", "return=minimal")
    .type("application/json; charset=utf-8")
    .send(reply.serializeInput(change, Object(schema)));
}
