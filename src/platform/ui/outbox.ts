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

const PAUSES = { first: SECOND / 2, longest: 10 * SECOND };

export interface Letter extends Owned {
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

/** By a letter's key: the user whose game the server has said that it is not. */
const disowned = new Map<string, string | undefined>();

/** Only the server knows whose game it is when a letter names no owner, or a guest who may have brought it to an account. */
function isForThisPage(letter: Letter): boolean {
  if (isOwn(letter)) return true;
  if (!pageOwner.id) return !letter.owner;
  return (!letter.owner || letter.ofGuest === true) && disowned.get(letter.key) !== pageOwner.id;
}

function wholeLane(name: string): Lane {
  return lanes.get(name) ?? NOTHING;
}

export function laneNames(): string[] {
  return [...lanes.keys()].filter((name) => readLane(name) !== NOTHING);
}

export function readLane(name: string): Lane {
  const lane = wholeLane(name);
  return lane.waiting.some(({ letter }) => isForThisPage(letter)) ? lane : NOTHING;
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
  tellListeners();
}

function tellListeners(): void {
  for (const listener of listeners) listener();
}

ownerChanges.addEventListener("change", tellListeners);

function unstore({ key }: Letter): void {
  withStorage("local", (storage) => storage.removeItem(OUTBOX_PREFIX + key));
}

function bodyOf({ body, picture }: Letter): string | Blob {
  if (picture === undefined) return JSON.stringify(body ?? {});
  return new Blob([
    Uint8Array.from(atob(picture.slice(picture.indexOf(",") + 1)), (sign) => sign.charCodeAt(0)),
  ]);
}

function tryOnce(letter: Letter): Promise<Response> {
  const { method, url, key } = letter;
  const owner = !letter.ofGuest && ownerOf(letter);
  const headers = { "idempotency-key": key, ...(owner && { "pitstop-user": owner }) };
  return renewingSession(() => deliver({ method, url, body: bodyOf(letter), headers }, { tries: 1 }));
}

/** Tries until the server has said yes or no. While its owner is logged out, or another user is in, a letter waits. */
async function sendUntilAnswered(letter: Letter): Promise<unknown> {
  const { key, lane } = letter;
  for (let failures = 0; ; failures++) {
    while (!isForThisPage(letter)) await pauseForChange(PAUSES.longest);
    const [sender, trying] = [pageOwner.id, tryOnce(letter)];
    try {
      return await dataOf(trying);
    } catch (trouble) {
      if (!(trouble instanceof ApiError)) throw trouble;
      const { status, reply } = trouble;
      const asksToWait = (await trying.catch(() => undefined))?.headers.has("retry-after");
      const isKeptOut = status === 401 || status === 403 || reply.code === "auth/other-user";
      if (!asksToWait && !isKeptOut && status !== 0 && status < 500) throw trouble;
      if (status === 403) disowned.set(key, sender);
      setLane(lane, { ...wholeLane(lane), trouble });
      await pauseForChange(Math.min(PAUSES.first * 2 ** failures, PAUSES.longest));
    }
  }
}

async function drain(name: string): Promise<void> {
  for (let first = wholeLane(name).waiting[0]; first; first = wholeLane(name).waiting[0]) {
    const answer = sendUntilAnswered(first.letter);
    const isRefused = await answer.then(
      () => false,
      () => true,
    );
    const { waiting } = wholeLane(name);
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
  const before = wholeLane(letter.lane);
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
  }: Pick<Letter, "lane"> & { params: Record<string, string>; from?: Owned },
): Promise<unknown> {
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  lastAt = Math.max(Date.now(), lastAt + 1);
  const { owner, ofGuest } = from;
  const letter = { ...content, owner, ofGuest, key: newKey(), at: lastAt, method: method.toUpperCase(), url };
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
  queue(letter);
}
