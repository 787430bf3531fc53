import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyReply, FastifyRequest } from "fastify";
import { PAGE_HEADER, UPGRADE_HEADER, upgradeFor } from "../releases.ts";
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

/** The built page names its scripts by their content, so its hash tells one release from another. */
export function readTemplate(folder: string): { template: string; release: string } {
  const template = readFileSync(join(folder, "index.html"), "utf8");
  return { template, release: createHash("sha256").update(template).digest("hex").slice(0, 8) };
}

export function createPageSender({ folder, headFor }: WebApp): PageSender {
  const { template, release } = readTemplate(folder);
  return (reply) => {
    const [nonce, head] = [randomBytes(16).toString("base64"), headFor(reply.request)];
    reply
      .header("content-security-policy", pagePolicy(`'nonce-${nonce}'`))
      .type("text/html; charset=utf-8")
      .send(writeHead(template, { ...head, facts: { ...head.facts, release } }, nonce));
  };
}

/** Tells a page that there is another release, and refuses one that was written for another API. */
function checkReleases(api: Api, folder: string): void {
  const { release } = readTemplate(folder);
  api.addHook("onRequest", ({ headers }, reply, next) => {
    const page = headers[PAGE_HEADER];
    const upgrade = typeof page === "string" && upgradeFor(page, release);
    if (upgrade) reply.header(UPGRADE_HEADER, upgrade);
    next(upgrade === "required" ? httpRefusal("http/outdated-page") : undefined);
  });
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
  checkReleases(api, folder);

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

  // A worker's own policy governs what it may fetch.
  api.get("/sw.js", { schema: { hide: true } }, async (_request, reply) =>
    reply
      .header("content-security-policy", "default-src 'self'")
      .type("text/javascript; charset=utf-8")
      .send(await readFile(join(folder, "sw.js"))),
  );

  api.register(async (scope: Api) => data(scope));
  api.register(async (scope) => {
    for (const url of paths) {
      if (scope.hasRoute({ method: "GET", url })) continue;
      scope.get(url, { schema: { hide: true } }, (_request, reply) => sendApp(reply));
    }
  });
}
