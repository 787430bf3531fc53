import { type FastifyReply, fastify } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Services } from "../services.ts";
import { dropForwardedPorts, trustedProxies } from "./address.ts";
import type { Api } from "./api.ts";
import { applySchemas, MAX_BODY_BYTES, readBodiesAsJson } from "./bodies.ts";
import { drainOnClose } from "./draining.ts";
import { answerBrokenRequest, sendRefusal, toRefusal } from "./errors.ts";
import { type Gate, guardRoutes, keepFromSharedCaches, membersIfPrivate } from "./guard.ts";
import { robotsHeaders, standardHeaders } from "./headers.ts";
import { serveHealth } from "./health.ts";
import { honourKeys } from "./idempotency.ts";
import { describeRoutes } from "./openapi.ts";
import { asksForPage, createPageSender, servePages, type WebApp } from "./pages.ts";

export interface Site extends Gate {
  version: string;
  webApp: WebApp;
  routes(api: Api): void;
}

export async function createHttpServer(services: Services, site: Site): Promise<Api> {
  const { settings, log } = services;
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
      reply.headers(headers).headers(robotsHeaders(services.privacy));
      if (asksForPage(request)) sendPage(reply.code(404));
      else sendRefusal(toRefusal(error, log), request, reply);
    },
  }).withTypeProvider<ZodTypeProvider>();

  api.decorate("network", services.network);
  drainOnClose(api);
  readBodiesAsJson(api);
  applySchemas(api);
  api.setErrorHandler((error, request, reply) =>
    sendRefusal(toRefusal(error, log, request.routeOptions.bodyLimit), request, reply),
  );
  api.addHook("onRequest", (request, reply, next) => {
    dropForwardedPorts(request.raw);
    reply.headers(headers).headers(robotsHeaders(services.privacy));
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
  await describeRoutes(api, site.version, membersIfPrivate(services, site.authenticate));
  serveHealth(api, services);
  servePages(api, site.webApp, sendPage, (scope) => {
    guardRoutes(scope, services, site);
    keepFromSharedCaches(scope, services);
    honourKeys(scope, services);
    site.routes(scope);
  });
  return api;
}
