import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Api } from "./api.ts";
import { pagePolicy } from "./headers.ts";
import { type PageHead, writeHead } from "./page-head.ts";
import { httpRefusal } from "./refusal.ts";

export interface WebApp {
  /** The folder with the built `index.html` and `assets`. */
  folder: string;
  pages: readonly string[];
  headFor(request: FastifyRequest): PageHead;
}

export function asksForPage({ method, headers }: FastifyRequest): boolean {
  return (method === "GET" || method === "HEAD") && (headers.accept?.includes("text/html") ?? false);
}

type PageSender = (reply: FastifyReply) => void;

export function createPageSender({ folder, headFor }: WebApp): PageSender {
  const template = readFileSync(join(folder, "index.html"), "utf8");
  return (reply) => {
    const nonce = randomBytes(16).toString("base64");
    reply
      .header("content-security-policy", pagePolicy(`'nonce-${nonce}'`))
      .type("text/html; charset=utf-8")
      .send(writeHead(template, headFor(reply.request), nonce));
  };
}

function addressOf(page: string, { params, url }: FastifyRequest): string {
  const path = page.replace(/:(\w+)/g, (_, name) => encodeURIComponent(Reflect.get(Object(params), name)));
  return path + (url.match(/\?.*/)?.[0] ?? "");
}

/** Serves the web app at its pages, around the `data` routes. Where a path is both, `Accept` decides. */
export function servePages(
  api: Api,
  { folder, pages }: WebApp,
  sendApp: PageSender,
  data: (scope: Api) => void,
): void {
  const paths = new Set(pages);

  api.addHook("onRequest", (request, reply, next) => {
    if (!asksForPage(request)) return next();
    const { url = "", config } = request.routeOptions;
    if (paths.has(url)) sendApp(reply);
    else if (config.page) reply.redirect(addressOf(config.page, request));
    else next();
  });

  api.setNotFoundHandler((request, reply) => {
    if (!asksForPage(request)) throw httpRefusal("http/not-found");
    sendApp(reply.code(404));
  });

  // A file's name holds a hash of its content, so it can be kept for ever.
  api.register(import("@fastify/static"), {
    root: join(folder, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
    // A plug-in's frame has no origin, and uses the site's fonts.
    setHeaders: (response, path) =>
      void (/\.woff2?$/.test(path) && response.setHeader("access-control-allow-origin", "*")),
  });

  api.register(async (scope: Api) => data(scope));
  api.register(async (scope) => {
    for (const url of paths) {
      if (scope.hasRoute({ method: "GET", url })) continue;
      scope.get(url, { schema: { hide: true } }, (_request, reply) => sendApp(reply));
    }
  });
}
