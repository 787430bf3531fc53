// Changes that must arrive sooner or later, such as a move or a finished game. They wait in the browser's storage, so
// they outlast a reload, and any page of the site sends them. Two tabs may send the same one: its key makes it count once.
// Each has an owner, and the page of anyone else neither sends nor shows it.
import { useSyncExternalStore } from "react";
import type { paths } from "#generated/api.ts";
import { SECOND } from "../clock.ts";
import { ApiError, dataOf, refresh, renewingSession } from "./api.ts";
import { OUTBOX_PREFIX, withStorage } from "./browser-storage.ts";
import { deliver, newKey } from "./delivery.ts";
import { isOwn, type Owned, ownerChanges, ownerOf, ownership, pageOwner, pauseForChange } from "./owner.ts";

const PAUSES = { first: SECOND / 2, longest: 10 * SECOND, longestIfUrgent: SECOND };
const FLUSH_MS = 2 * SECOND;

export interface PendingRequest extends Owned {
  /** Its `Idempotency-Key`. */
  key: string;
  /** Requests of one queue go in order. When one is refused, those behind it are dropped. */
  queue: string;
  /** Those behind it do not depend on it, so they go on if it is refused. */
  mayFail?: boolean;
  /** It has a deadline, so it must find a server that was away within moments of its return. */
  isUrgent?: boolean;
  /** When it was posted. No two of a page are equal. */
  at: number;
  method: string;
  url: string;
  body?: unknown;
  /** A data URL, sent as an upload in place of a body. */
  picture?: string;
  /** The page has the thing as it was, and asks only for what changes. */
  wantsChangeOnly?: true;
  /** The first keys of the queries that it outdates. */
  outdates?: string[];
}

interface QueueItem {
  request: PendingRequest;
  answer: Promise<unknown>;
  settle(answer: Promise<unknown>): void;
}

export interface RequestQueue {
  waiting: readonly QueueItem[];
  /** Why the first has not arrived yet, once a try has failed. */
  trouble?: ApiError;
}

const NOTHING: RequestQueue = { waiting: [] };
const queues = new Map<string, RequestQueue>();
const listeners = new Set<() => void>();
let lastAt = 0;

/** By a request's key: the user whose game the server has said that it is not. */
const disowned = new Map<string, string | undefined>();

/** Only the server knows whose game it is when a request names no owner, or a guest who may have brought it to an account. */
function isForThisPage(request: PendingRequest): boolean {
  if (isOwn(request)) return true;
  if (!pageOwner.id) return !request.owner;
  return (!request.owner || request.ofGuest === true) && disowned.get(request.key) !== pageOwner.id;
}

function wholeQueue(name: string): RequestQueue {
  return queues.get(name) ?? NOTHING;
}

export function queueNames(): string[] {
  return [...queues.keys()].filter((name) => readQueue(name) !== NOTHING);
}

export function readQueue(name: string): RequestQueue {
  const queue = wholeQueue(name);
  return queue.waiting.some(({ request }) => isForThisPage(request)) ? queue : NOTHING;
}

export function subscribeToOutbox(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Tries now whatever of this page's user is waiting. Ends once that has all been answered, or after a short while. */
export function flushOutbox(): Promise<void> {
  return new Promise((resolve) => {
    function end(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
    const timer = setTimeout(end, FLUSH_MS);
    const unsubscribe = subscribeToOutbox(() => queueNames().length === 0 && end());
    ownerChanges.dispatchEvent(new Event("change"));
  });
}

export function useQueue(name: string): RequestQueue {
  return useSyncExternalStore(subscribeToOutbox, () => readQueue(name));
}

function setQueue(name: string, queue: RequestQueue): void {
  if (queue.waiting.length > 0) queues.set(name, queue);
  else queues.delete(name);
  tellListeners();
}

function tellListeners(): void {
  for (const listener of listeners) listener();
}

ownerChanges.addEventListener("change", tellListeners);

function unstore({ key }: PendingRequest): void {
  withStorage("local", (storage) => storage.removeItem(OUTBOX_PREFIX + key));
}

function bodyOf({ body, picture }: PendingRequest): string | Blob {
  if (picture === undefined) return JSON.stringify(body ?? {});
  return new Blob([
    Uint8Array.from(atob(picture.slice(picture.indexOf(",") + 1)), (sign) => sign.charCodeAt(0)),
  ]);
}

function tryOnce(request: PendingRequest): Promise<Response> {
  const { method, url, key, wantsChangeOnly } = request;
  const owner = !request.ofGuest && ownerOf(request);
  const headers = {
    "idempotency-key": key,
    ...(owner && { "pitstop-user": owner }),
    ...(wantsChangeOnly && { prefer: "return=minimal" }),
  };
  return renewingSession(() => deliver({ method, url, body: bodyOf(request), headers }, { tries: 1 }));
}

/** Tries until the server has said yes or no. While its owner is logged out, or another user is in, a request waits. */
async function sendUntilAnswered(request: PendingRequest): Promise<unknown> {
  const { key, queue } = request;
  for (let failures = 0; ; failures++) {
    while (!isForThisPage(request)) await pauseForChange(PAUSES.longest);
    const [sender, trying] = [pageOwner.id, tryOnce(request)];
    try {
      return await dataOf(trying);
    } catch (trouble) {
      if (!(trouble instanceof ApiError)) throw trouble;
      const { status, reply } = trouble;
      const asksToWait = (await trying.catch(() => undefined))?.headers.has("retry-after");
      const isKeptOut = status === 401 || status === 403 || reply.code === "auth/other-user";
      if (!asksToWait && !isKeptOut && status !== 0 && status < 500) throw trouble;
      if (status === 403) disowned.set(key, sender);
      setQueue(queue, { ...wholeQueue(queue), trouble });
      const longest =
        request.isUrgent && (status === 0 || status >= 502) ? PAUSES.longestIfUrgent : PAUSES.longest;
      await pauseForChange(Math.min(PAUSES.first * 2 ** failures, longest));
    }
  }
}

async function drain(name: string): Promise<void> {
  for (let first = wholeQueue(name).waiting[0]; first; first = wholeQueue(name).waiting[0]) {
    const answer = sendUntilAnswered(first.request);
    const isRefused = await answer.then(
      () => false,
      () => true,
    );
    const { waiting } = wholeQueue(name);
    const done = isRefused && !first.request.mayFail ? waiting : [first];
    for (const { request, settle } of done) {
      unstore(request);
      settle(answer);
    }
    const rest = waiting.slice(done.length);
    setQueue(name, { waiting: rest });
    refresh(...(first.request.outdates ?? []));
    // A request that is posted from here on starts a drain of its own.
    if (rest.length === 0) return;
  }
}

function enqueue(request: PendingRequest): Promise<unknown> {
  let settle: QueueItem["settle"] = () => {};
  const answer = new Promise((resolve) => {
    settle = resolve;
  });
  // Nobody may be left to hear it.
  answer.catch(() => {});
  const before = wholeQueue(request.queue);
  if (before.waiting.length === 0) queueMicrotask(() => drain(request.queue));
  setQueue(request.queue, { ...before, waiting: [...before.waiting, { request, answer, settle }] });
  return answer;
}

type Json<Holder> = Holder extends { content: { "application/json": infer Data } } ? Data : never;
type ReplyOf<Operation> = Operation extends { responses: { 200: infer Reply } } ? Json<Reply> : never;
type BodyOf<Operation> = Operation extends { requestBody: infer Body } ? Json<Body> : never;

/**
 * Stores a change at once, and sends it for as long as it takes. It rejects with the `ApiError` that refused it, or
 * that refused an earlier request of its queue.
 */
export function post<Path extends keyof paths, Method extends "put" | "post">(
  method: Method,
  path: Path,
  content: Pick<
    PendingRequest,
    "queue" | "isUrgent" | "mayFail" | "picture" | "outdates" | "wantsChangeOnly"
  > & {
    params: Record<string, string>;
    /** The page's own user, unless it is given. */
    from?: Owned;
    body?: BodyOf<paths[Path][Method]>;
  },
): Promise<ReplyOf<paths[Path][Method]>>;
export function post(
  method: string,
  path: string,
  {
    params,
    from = pageOwner.id ? ownership() : {},
    ...content
  }: Pick<PendingRequest, "queue"> & { params: Record<string, string>; from?: Owned },
): Promise<unknown> {
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  lastAt = Math.max(Date.now(), lastAt + 1);
  const { owner, ofGuest } = from;
  const request = {
    ...content,
    owner,
    ofGuest,
    key: newKey(),
    at: lastAt,
    method: method.toUpperCase(),
    url,
  };
  withStorage("local", (storage) => storage.setItem(OUTBOX_PREFIX + request.key, JSON.stringify(request)));
  return enqueue(request);
}

/** Format 30's pages called the queue `lane`. */
function parseRequest(text: string): PendingRequest {
  const { lane, ...request } = JSON.parse(text);
  return { queue: lane, ...request };
}

function storedRequests(): PendingRequest[] {
  const names = withStorage("local", Object.keys) ?? [];
  return names
    .filter((name) => name.startsWith(OUTBOX_PREFIX))
    .flatMap((name) => withStorage("local", (storage) => parseRequest(storage.getItem(name) ?? "")) ?? [])
    .sort((a, b) => a.at - b.at);
}

// What earlier pages left behind goes first.
for (const request of storedRequests()) {
  lastAt = request.at;
  enqueue(request);
}
