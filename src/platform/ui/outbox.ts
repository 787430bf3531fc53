// Changes that must arrive sooner or later, such as a move or a finished game. They wait in the browser's storage, so
// they outlast a reload, and any page of the site sends them. Two tabs may send the same one: its key makes it count once.
import { useSyncExternalStore } from "react";
import type { paths } from "#generated/api.ts";
import { DAY, SECOND } from "../clock.ts";
import { ApiError, dataOf, refresh, renewingSession } from "./api.ts";
import { OUTBOX_PREFIX, withStorage } from "./browser-storage.ts";
import { deliver, newKey } from "./delivery.ts";

const KEPT_FOR = 30 * DAY;
const PAUSES = { first: SECOND / 2, longest: 10 * SECOND };

export interface Letter {
  /** Its `Idempotency-Key`. */
  key: string;
  /** Letters of one lane go in order. When one is refused, those behind it are dropped. */
  lane: string;
  /** Those behind it do not depend on it, so they go on if it is refused. */
  mayFail?: boolean;
  /** When it was posted. No two of a page are equal. */
  at: number;
  method: string;
  url: string;
  body?: unknown;
  /** A data URL, sent as an upload in place of a body. */
  picture?: string;
  /** The first keys of the queries that it outdates. */
  outdates?: string[];
}

interface Waiting {
  letter: Letter;
  answer: Promise<unknown>;
  settle(answer: Promise<unknown>): void;
}

export interface Lane {
  waiting: readonly Waiting[];
  /** Why the first has not arrived yet, once a try has failed. */
  trouble?: ApiError;
}

const NOTHING: Lane = { waiting: [] };
const lanes = new Map<string, Lane>();
const listeners = new Set<() => void>();
let lastAt = 0;

export function laneNames(): string[] {
  return [...lanes.keys()];
}

export function readLane(name: string): Lane {
  return lanes.get(name) ?? NOTHING;
}

export function subscribeToOutbox(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLane(name: string): Lane {
  return useSyncExternalStore(subscribeToOutbox, () => readLane(name));
}

function setLane(name: string, lane: Lane): void {
  if (lane.waiting.length > 0) lanes.set(name, lane);
  else lanes.delete(name);
  for (const listener of listeners) listener();
}

function unstore({ key }: Letter): void {
  withStorage("local", (storage) => storage.removeItem(OUTBOX_PREFIX + key));
}

function bodyOf({ body, picture }: Letter): string | Blob {
  if (picture === undefined) return JSON.stringify(body ?? {});
  return new Blob([
    Uint8Array.from(atob(picture.slice(picture.indexOf(",") + 1)), (sign) => sign.charCodeAt(0)),
  ]);
}

/** Ends early when the browser finds the network again. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    function end(): void {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve();
    }
    const timer = setTimeout(end, ms);
    addEventListener("online", end);
  });
}

/** Tries until the server has said yes or no. While its owner is logged out, or another user is in, a letter waits. */
async function sendUntilAnswered(letter: Letter): Promise<unknown> {
  const { method, url, key, lane } = letter;
  const parcel = { method, url, body: bodyOf(letter), headers: { "idempotency-key": key } };
  for (let failures = 0; ; failures++) {
    const trying = renewingSession(() => deliver(parcel, { tries: 1 }));
    try {
      return await dataOf(trying);
    } catch (trouble) {
      if (!(trouble instanceof ApiError)) throw trouble;
      const asksToWait = (await trying.catch(() => undefined))?.headers.has("retry-after");
      if (!asksToWait && ![0, 401, 403].includes(trouble.status) && trouble.status < 500) throw trouble;
      setLane(lane, { ...readLane(lane), trouble });
      await pause(Math.min(PAUSES.first * 2 ** failures, PAUSES.longest));
    }
  }
}

async function drain(name: string): Promise<void> {
  for (let first = readLane(name).waiting[0]; first; first = readLane(name).waiting[0]) {
    const answer = sendUntilAnswered(first.letter);
    const isRefused = await answer.then(
      () => false,
      () => true,
    );
    const { waiting } = readLane(name);
    const done = isRefused && !first.letter.mayFail ? waiting : [first];
    for (const { letter, settle } of done) {
      unstore(letter);
      settle(answer);
    }
    const rest = waiting.slice(done.length);
    setLane(name, { waiting: rest });
    refresh(...(first.letter.outdates ?? []));
    // A letter that is posted from here on starts a drain of its own.
    if (rest.length === 0) return;
  }
}

function queue(letter: Letter): Promise<unknown> {
  let settle: Waiting["settle"] = () => {};
  const answer = new Promise((resolve) => {
    settle = resolve;
  });
  // Nobody may be left to hear it.
  answer.catch(() => {});
  const before = readLane(letter.lane);
  if (before.waiting.length === 0) queueMicrotask(() => drain(letter.lane));
  setLane(letter.lane, { ...before, waiting: [...before.waiting, { letter, answer, settle }] });
  return answer;
}

type Json<Holder> = Holder extends { content: { "application/json": infer Data } } ? Data : never;
type ReplyOf<Operation> = Operation extends { responses: { 200: infer Reply } } ? Json<Reply> : never;
type BodyOf<Operation> = Operation extends { requestBody: infer Body } ? Json<Body> : never;

/**
 * Stores a change at once, and sends it for as long as it takes. It rejects with the `ApiError` that refused it, or
 * that refused an earlier letter of its lane.
 */
export function post<Path extends keyof paths, Method extends "put" | "post">(
  method: Method,
  path: Path,
  content: Pick<Letter, "lane" | "mayFail" | "picture" | "outdates"> & {
    params: Record<string, string>;
    body?: BodyOf<paths[Path][Method]>;
  },
): Promise<ReplyOf<paths[Path][Method]>>;
export function post(
  method: string,
  path: string,
  { params, ...content }: Pick<Letter, "lane"> & { params: Record<string, string> },
): Promise<unknown> {
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  lastAt = Math.max(Date.now(), lastAt + 1);
  const letter = { ...content, key: newKey(), at: lastAt, method: method.toUpperCase(), url };
  withStorage("local", (storage) => storage.setItem(OUTBOX_PREFIX + letter.key, JSON.stringify(letter)));
  return queue(letter);
}

function storedLetters(): Letter[] {
  const names = withStorage("local", Object.keys) ?? [];
  return names
    .filter((name) => name.startsWith(OUTBOX_PREFIX))
    .flatMap(
      (name): Letter[] => withStorage("local", (storage) => JSON.parse(storage.getItem(name) ?? "[]")) ?? [],
    )
    .sort((a, b) => a.at - b.at);
}

// What earlier pages left behind goes first.
for (const letter of storedLetters()) {
  lastAt = letter.at;
  if (Date.now() - letter.at > KEPT_FOR) unstore(letter);
  else queue(letter);
}
