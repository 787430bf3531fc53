import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { mapValues } from "es-toolkit";
import { unzipSync } from "fflate";
import sharp from "sharp";

export interface Thing {
  id: string;
}

type Send = <Body = Thing>(path: string, body?: object) => Promise<Body>;

/** Every method but `ask` throws unless the reply is a success. */
export interface Client {
  ask(method: string, path: string, body?: object): Promise<Response>;
  get: Send;
  post: Send;
  put: Send;
  delete: Send;
}

export function createClient(url: string, token?: string, headers: Record<string, string> = {}): Client {
  const ask: Client["ask"] = (method, path, body) =>
    fetch(url + path, {
      method,
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
  const send =
    (method: string): Send =>
    async (path, body) => {
      const reply = await ask(method, path, body);
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${method} ${path} answered ${reply.status}: ${text}`);
      return JSON.parse(text || "{}");
    };
  return { ask, get: send("GET"), post: send("POST"), put: send("PUT"), delete: send("DELETE") };
}

const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** A reply's body as a recording keeps it. */
export async function recordedBody(reply: Response): Promise<unknown> {
  const type = reply.headers.get("content-type");
  if (type?.includes("json")) return reply.json();
  // A table or a calendar links to the site, whose port differs from run to run. A calendar folds its long lines.
  if (type && /^text\/(csv|calendar)/.test(type))
    return {
      type,
      text: (await reply.text()).replaceAll("\r\n ", "").replaceAll(new URL(reply.url).origin, ""),
    };
  const bytes = Buffer.from(await reply.arrayBuffer());
  // A zip file holds the time at which it was packed.
  if (type === "application/zip") return { type, files: mapValues(unzipSync(bytes), sha256) };
  return { type, sha256: sha256(bytes) };
}

export function sheetForm(...rows: string[]): FormData {
  const form = new FormData();
  form.set("file", new Blob([rows.join("\n")]), "sheet.csv");
  return form;
}

export async function until(isReady: () => unknown, failure: string): Promise<void> {
  for (let tries = 0; tries < 200; tries++) {
    if (await isReady()) return;
    await sleep(100);
  }
  throw new Error(failure);
}

/** Asks until the server's own timers have brought the reply about. */
export function waitFor<Body>(client: Client, path: string, isReady: (body: Body) => unknown): Promise<void> {
  return until(async () => isReady(await client.get<Body>(path)), `${path} never gave the awaited reply.`);
}

/** An upload of one colour, wide enough for its thumbnail to differ from it. */
export async function pictureForm(background: string): Promise<FormData> {
  const picture = sharp({ create: { width: 640, height: 120, channels: 3, background } });
  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(await picture.png().toBuffer())]), "picture.png");
  return form;
}
