import { type FastifyReply, fastify } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import type { Services } from "../services.ts";
import { meta } from "../store/format.ts";
import type { Authenticate } from "./access.ts";
import { trustedProxies } from "./address.ts";
import type { Api } from "./api.ts";
import { drainOnClose } from "./draining.ts";
import { answerBrokenRequest, sendRefusal, toRefusal } from "./errors.ts";
import { guardRoutes } from "./guard.ts";
import { standardHeaders } from "./headers.ts";
import { describeRoutes } from "./openapi.ts";
import { asksForPage, createPageSender, servePages, type WebApp } from "./pages.ts";
import { httpRefusal } from "./refusal.ts";
import { parseInput } from "./validation.ts";

const MAX_BODY_BYTES = 64 * 1024;

export interface Site {
  version: string;
  webApp: WebApp;
  authenticate: Authenticate;
  routes(api: Api): void;
}

/** A body is JSON whatever it is labelled as, so `curl -d` works. An absent or empty one is `{}`. */
function readBodiesAsJson(api: Api): void {
  const parseJson = api.getDefaultJsonParser("remove", "remove");
  api.removeAllContentTypeParsers();
  api.addHook("onRequest", ({ headers }, _reply, next) => {
    // Fastify refuses a label that it cannot parse.
    if (!headers["content-type"]?.includes("/")) delete headers["content-type"];
    next();
  });
  api.addContentTypeParser<string>("*", { parseAs: "string" }, (request, text, done) => {
    if (!text.trim()) return done(null, {});
    parseJson(request, text, (error, body) => done(error && httpRefusal("http/not-json"), body));
  });
}

/** A reply holds only what its schema names. Each schema is compiled to plain code when it is first used. */
function applySchemas(api: Api): void {
  api.setValidatorCompiler<z.ZodType>(({ schema }) => {
    let compiled: z.ZodType | undefined;
    return (input) => {
      compiled ??= z.compile(schema);
      return { value: parseInput(compiled, input ?? {}) };
    };
  });
  api.setSerializerCompiler<z.ZodType>(({ schema }) => {
    let compiled: z.ZodType | undefined;
    return (reply) => {
      compiled ??= z.compile(schema);
      return JSON.stringify(compiled.parse(reply));
    };
  });
}

export async function createHttpServer(services: Services, site: Site): Promise<Api> {
  const { settings, store, log } = services;
  const headers = standardHeaders(settings);
  const sendPage = createPageSender(site.webApp);
  const api: Api = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 120_000,
    trustProxy: settings.TRUST_PROXY !== 0 && trustedProxies(settings),
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1000 },
    return503OnClosing: false,
    clientErrorHandler: answerBrokenRequest,
    frameworkErrors(error, request, reply: FastifyReply) {
      reply.headers(headers);
      if (asksForPage(request)) sendPage(reply.code(404));
      else sendRefusal(toRefusal(error, log), request, reply);
    },
  }).withTypeProvider<ZodTypeProvider>();

  drainOnClose(api);
  readBodiesAsJson(api);
  applySchemas(api);
  api.setErrorHandler((error, request, reply) => sendRefusal(toRefusal(error, log), request, reply));
  api.addHook("onRequest", (_request, reply, next) => {
    reply.headers(headers);
    next();
  });
  if (log.isLevelEnabled("debug")) {
    api.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
      log.debug(
        { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
        "Request",
      );
    });
  }

  if (settings.METRICS_TOKEN)
    (await import("./metrics.ts")).serveMetrics(api, services, settings.METRICS_TOKEN);
  await describeRoutes(api, site.version);
  api.get(
    "/healthz",
    {
      schema: {
        tags: ["Site"],
        summary: "200 when the store answers",
        response: { 200: z.object({ ok: z.boolean() }) },
      },
    },
    async () => ({ ok: Boolean(await store.get(meta, "format")) }),
  );
  servePages(api, site.webApp, sendPage, (scope) => {
    guardRoutes(scope, settings, site.authenticate);
    site.routes(scope);
  });
  return api;
}
