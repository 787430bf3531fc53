// Serves a plug-in's sandboxed frame and its files. A frame has no cookies, so their address is all that guards them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Api, findOrigin } from "#platform/public/http.ts";
import { distFolder, type Services } from "#platform/public/server.ts";
import { FRAME, fileUrl } from "../frame.ts";
import { SCRIPT_TYPE, toServed } from "./files.ts";
import type { Plugin } from "./loading.ts";

/**
 * Two policies, which must both allow a request: one names the site, and one the plug-in's path. So it holds behind any
 * proxy. Safari does not know `'self'` in a sandbox, and needs the `origin`.
 */
function framePolicy(url: string, origin = ""): string {
  const site = `'self' ${/^[\w:/.-]+$/.test(origin) ? origin : ""} data: blob:`;
  const anyHost = (path: string): string => `http://*:*${path} https://*:*${path}`;
  const own = `${anyHost(url)} data: blob:`;
  return [
    [
      `default-src ${site} 'unsafe-inline' 'unsafe-eval'`,
      "frame-ancestors 'self'",
      "sandbox allow-scripts allow-forms",
    ],
    [
      `default-src ${own}`,
      // No inline script, so that a player's text cannot run even where the game writes it as HTML.
      `script-src ${anyHost(url)} blob: 'unsafe-eval'`,
      `style-src ${own} 'unsafe-inline'`,
      `font-src ${own} ${anyHost("/assets/")}`,
      "frame-src 'none'",
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'none'",
    ],
  ]
    .map((policy) => policy.join("; "))
    .join(", ");
}

function framePage(plugin: Plugin, look: string): string {
  const { web, style } = plugin;
  const link = style ? `<link rel="stylesheet" href="${fileUrl(plugin, style)}">` : "";
  return `<!doctype html><html lang="en" data-web="${fileUrl(plugin, web)}"><head><meta charset="utf-8"><title>Game</title><style>${look}</style>${link}<script type="module" src="${fileUrl(plugin, FRAME.script)}"></script></head><body></body></html>`;
}

export function servePluginFiles(api: Api, { settings }: Services, plugins: readonly Plugin[]): void {
  if (plugins.length === 0) return;
  const script = toServed(readFileSync(join(distFolder, "plugin-frame.js")), SCRIPT_TYPE);
  const look = readFileSync(join(distFolder, "frame.css"), "utf8");
  for (const plugin of plugins) {
    api.get(`${plugin.url}*`, { schema: { hide: true } }, (request, reply) => {
      const path = String(Object(request.params)["*"]);
      if (path === FRAME.page)
        return reply
          .header("content-security-policy", framePolicy(plugin.url, findOrigin(request, settings)))
          .header("x-dns-prefetch-control", "off")
          .type("text/html; charset=utf-8")
          .send(framePage(plugin, look));
      const file = path === FRAME.script ? script : plugin.files.get(path);
      if (!file) return reply.callNotFound();
      reply.headers({
        "access-control-allow-origin": "*",
        "cross-origin-resource-policy": "cross-origin",
        // An SVG that is opened by itself is a document.
        "content-security-policy":
          "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        "cache-control": "no-cache",
        etag: file.etag,
      });
      if (request.headers["if-none-match"]?.includes(file.etag)) return reply.code(304).send();
      return reply.type(file.type).send(file.bytes);
    });
  }
}
