// How every request of the pages reaches the server: within a time limit, again if need be, and never twice over.
import { delay } from "es-toolkit";
import { seedOf } from "#kernel/text.ts";
import { currentLanguage } from "../languages/current.ts";
import { describePage, PAGE_HEADER, UPGRADE_HEADER } from "../releases.ts";
import { site } from "../ui/site.ts";
import { withStorage } from "./browser-storage.ts";

/** For each try. The later ones allow for a server that is slow and not gone. */
const TIME_LIMITS_MS = [10_000, 20_000, 20_000];
const PAUSE_MS = 600;
/** A large body gets more time, as on a line of this speed. */
const SLOW_BYTES_PER_MS = 20;
/** For this long, pressing the same button again asks after the unanswered request, and makes no new one. */
const UNANSWERED_FOR_MS = 5 * 60_000;

export interface HttpRequest {
  method: string;
  url: string;
  body?: string | Blob;
  /** The rest of the form, beside a file. */
  fields?: Record<string, string>;
  headers?: Record<string, string>;
  /** It goes on after its page has closed. Browsers allow 64 KB of these at a time. */
  keepalive?: boolean;
}

/** One try. It rejects when no whole reply arrives. */
export type Transport = (request: HttpRequest, signal: AbortSignal) => Promise<Response>;

export function formOf(file: Blob, fields?: HttpRequest["fields"]): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) form.set(name, value);
  form.set("file", file, fields && file instanceof File ? file.name : "picture");
  return form;
}

export const byFetch: Transport = async ({ url, method, body, fields, headers, keepalive }, signal) => {
  const response = await fetch(url, {
    method,
    signal,
    keepalive,
    body: body instanceof Blob ? formOf(body, fields) : body,
    headers: {
      "accept-language": currentLanguage(),
      ...(typeof body === "string" && { "content-type": "application/json" }),
      ...headers,
    },
  });
  // Read within the time limit, since a reply can also stall half way.
  return new Response((await response.text()) || null, response);
};

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A proxy's answer for a server that is away, or the server's for its database. The change may have been made. */
export function isUndecided({ status }: Response): boolean {
  return status >= 502 && status <= 504;
}

/** The service worker marks the page that it gives when the server cannot be reached. */
export const isOfflineCopy = "offline" in document.documentElement.dataset;

/** `upgrade` is the `Upgrade` that the server's latest reply asked for. */
export const connection: { isLost: boolean; upgrade?: string | null; changes: EventTarget } = {
  isLost: isOfflineCopy,
  changes: new EventTarget(),
};

function noteConnection(response: Response | undefined): void {
  // A 503 is the server's own answer, and the other two are a proxy's.
  connection.isLost = !response || (isUndecided(response) && response.status !== 503);
  if (!connection.isLost) connection.upgrade = response?.headers.get(UPGRADE_HEADER);
  connection.changes.dispatchEvent(new Event("change"));
}

/** Gives the reply of the first try that gets one. A change must carry its key. */
export async function deliver(
  request: HttpRequest,
  { transport = byFetch, tries: most = TIME_LIMITS_MS.length } = {},
): Promise<Response> {
  const bytes = request.body instanceof Blob ? request.body.size : (request.body?.length ?? 0);
  const headers = { ...(site.release && { [PAGE_HEADER]: describePage(site.release) }), ...request.headers };
  for (let tries = 0; ; tries++) {
    const signal = AbortSignal.timeout((TIME_LIMITS_MS[tries] ?? 0) + Math.ceil(bytes / SLOW_BYTES_PER_MS));
    const trying = transport({ ...request, headers }, signal);
    const response = await trying.catch(() => undefined);
    noteConnection(response);
    if (tries === most - 1) return trying;
    if (response && !isUndecided(response)) return response;
    await delay(PAUSE_MS * (tries + 1));
  }
}

const underWay = new Set<string>();
/** The keys of unanswered changes, also in this tab's storage so that they outlast a reload. */
const unanswered = new Map<string, { key: string; at: number }>(
  withStorage("session", (storage) => JSON.parse(storage.getItem("pitstop.unanswered") ?? "[]")),
);

function keepUnanswered(): void {
  for (const [name, { at }] of unanswered) if (Date.now() - at > UNANSWERED_FOR_MS) unanswered.delete(name);
  withStorage("session", (storage) => storage.setItem("pitstop.unanswered", JSON.stringify([...unanswered])));
}

/** The same for the same request. It is stored, so passwords are left out of it. */
function nameOf({ method, url, body = "", fields }: HttpRequest): string {
  const content =
    typeof body === "string"
      ? body.replace(/assword":"(\\.|[^"])*"/g, "")
      : `${body.size} bytes${Object.entries(fields ?? {})}`;
  return `${method} ${url} ${seedOf(content)}`;
}

/** Delivers a change under a new key, or under that of the same change if it has had no answer yet. */
export async function deliverChange(request: HttpRequest, transport?: Transport): Promise<Response> {
  keepUnanswered();
  const name = nameOf(request);
  const earlier = unanswered.get(name)?.key;
  const key = earlier && !underWay.has(earlier) ? earlier : newKey();
  unanswered.set(name, { key, at: Date.now() });
  keepUnanswered();
  underWay.add(key);
  try {
    const response = await deliver(
      { ...request, headers: { ...request.headers, "idempotency-key": key } },
      { transport },
    );
    if (!isUndecided(response) && unanswered.get(name)?.key === key) unanswered.delete(name);
    return response;
  } finally {
    underWay.delete(key);
    keepUnanswered();
  }
}
