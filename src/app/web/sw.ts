// Keeps the shell and the games that need no network. It stores no reply of the API, so nothing here is any one person's.
import { getCacheKeyForURL, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";

// TypeScript's own types for workers clash with those for pages, so here is what this file uses.
interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: WorkerEvents["install"];
  message: WorkerEvents["install"] & { data: { scripts: string[] } };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  origin: string;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    hear: (event: WorkerEvents[Name]) => void,
  ): void;
};
/** The file name of the app's first script, which differs for each release. The build fills it in. */
declare const ENTRY_SCRIPT: string;

/** After this long without an answer, a signal is as good as none. */
const PATIENCE_MS = 5000;
/** Downloads, the API's manual and the trips to a sign-on provider are left to the browser. */
const NOT_A_PAGE = /^\/(api|auth|v1|docs|healthz|metrics)(\/|$)|\.(json|csv|ics|js)$/;
const SHELL = "/";
const SHELL_CACHES = "pitstop-shell-";

/** This release's page, with the messages of its language and the site's logo. */
const shellCache = SHELL_CACHES + ENTRY_SCRIPT;

precache(self.__WB_MANIFEST);

function isOwnFile(url: string): boolean {
  return getCacheKeyForURL(url) !== undefined;
}

/** Fetches the page afresh, since the site's name or the reader's language may have changed. */
async function keepShell(): Promise<void> {
  const response = await fetch(SHELL, { headers: { accept: "text/html" } });
  const html = await response.clone().text();
  if (!response.ok || !html.includes(ENTRY_SCRIPT)) throw new Error("The server has another release.");
  const catalogue = html.match(/href="(\/assets\/messages-[^"]+)"/)?.[1];
  const { mark } = JSON.parse(decodeURIComponent(html.match(/name="site" content="([^"]*)"/)?.[1] ?? "{}"));
  const wanted = [SHELL, catalogue, mark].flatMap((path) => (path ? new URL(path, self.origin).href : []));

  const cache = await caches.open(shellCache);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(wanted.slice(1).filter((url) => !kept.includes(url)));
  await cache.put(SHELL, response);
  await Promise.all(kept.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
}

function findKept(request: Request | string): Promise<Response | undefined> {
  return caches.match(request, { cacheName: shellCache, ignoreVary: true });
}

/** The kept page, marked as such, and with a nonce that has not been used before. */
async function offlineCopy(): Promise<Response | undefined> {
  const kept = await findKept(SHELL);
  if (!kept) return undefined;
  const policy = kept.headers.get("content-security-policy") ?? "";
  const used = policy.match(/'nonce-([^']+)'/)?.[1];
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const renewed = (text: string): string => (used ? text.replaceAll(used, nonce) : text);
  return new Response(renewed(await kept.text()).replace("<html", "<html data-offline"), {
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": renewed(policy) },
  });
}

/** The server's own page whenever it can be had, so that a load always brings the newest release. */
async function openPage(request: Request): Promise<Response> {
  const loading = fetch(request);
  // A reload waits for a slow server, or the copy would keep reloading into itself.
  const isReload = request.cache === "no-cache" || request.cache === "reload";
  const tooLate = new Promise<undefined>((resolve) => isReload || setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([loading.catch(() => undefined), tooLate]);
  // These are a proxy's answers for a server that is away.
  const isAnswered = response && response.status !== 502 && response.status !== 504;
  return isAnswered ? response : ((await offlineCopy()) ?? loading);
}

self.addEventListener("install", (event) => event.waitUntil(keepShell()));

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(SHELL_CACHES) && name !== shellCache);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.destination === "document" && !NOT_A_PAGE.test(pathname)) event.respondWith(openPage(request));
  // By its address alone: the server's `Vary` would set a script's request apart from the worker's own.
  else if (isOwnFile(request.url))
    event.respondWith(matchPrecache(request.url).then((kept) => kept ?? fetch(request)));
  else if (pathname.startsWith("/assets/messages-"))
    event.respondWith(findKept(request).then((kept) => kept ?? fetch(request)));
  else if (request.destination === "image" && pathname.startsWith("/api/"))
    event.respondWith(fetch(request).catch(async () => (await findKept(request)) ?? Response.error()));
});

/**
 * A page names its scripts. If it is of this release, a waiting worker takes over, unless another window is open:
 * that one may be in a game, and need files that only the old worker has.
 */
async function hearPage(scripts: string[]): Promise<void> {
  if (!scripts.every(isOwnFile)) return;
  if ((await self.clients.matchAll({ type: "window", includeUncontrolled: true })).length === 1)
    await self.skipWaiting();
  await keepShell();
}

// If the page cannot be fetched now, the copy from before stays.
self.addEventListener("message", (event) => event.waitUntil(hearPage(event.data.scripts).catch(() => {})));
