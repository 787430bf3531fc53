// `Idempotency-Key`: a change that is sent again gets its first reply, and is not made twice.
import { AsyncLocalStorage } from "node:async_hooks";
import { createHmac, hash } from "node:crypto";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { must } from "#kernel/must.ts";
import { type Clock, DAY } from "../clock.ts";
import { owned } from "../ownership.ts";
import type { ServerPart } from "../part.ts";
import type { Services } from "../services.ts";
import { BATCH, deleteAll } from "../store/batches.ts";
import { StoreUnavailable } from "../store/errors.ts";
import { type Migration, NOTHING_TO_CONVERT } from "../store/format.ts";
import { collection, getInOrder, type Reader, type Store, type Transaction } from "../store/store.ts";
import type { Api } from "./api.ts";
import { type Person, redactReply, tracesOf } from "./redacted-reply.ts";
import { httpRefusal } from "./refusal.ts";

export const MAX_KEY_LENGTH = 200;
const KEPT_FOR = DAY;

interface SavedReply {
  /** A hash of the user and the key. */
  id: string;
  userId: string;
  /** Of the request's method, address and body. */
  fingerprint: string;
  status: number;
  body: string;
  /** Moves are nearly all of the replies, and name nobody else, so a deletion need not search them. */
  isMove: boolean;
  expiresAt: number;
}

const savedReplies = collection<SavedReply>(
  "savedReplies",
  { fields: ["isMove", "expiresAt"] },
  { fields: ["userId"] },
);

/** Ends a handler whose request has been answered before. */
class AlreadyAnswered extends Error {
  constructor(readonly earlier: SavedReply) {
    super("This request has been answered before.");
  }
}

/** A request with a key, while its handler runs. */
class KeyedRequest {
  private readonly id: string;
  /** Unknown until the body has been read. */
  private fingerprint?: string;
  isSaved = false;
  isMove = false;

  constructor(
    private readonly reply: FastifyReply,
    private readonly clock: Clock,
    private readonly userId: string,
    private readonly key: string,
  ) {
    this.id = hash("sha256", `${userId} ${key}`, "base64url");
  }

  identify(body: string | Uint8Array): void {
    const { method, url } = this.reply.request;
    this.fingerprint = createHmac("sha256", this.key)
      .update(`${method} ${url} `)
      .update(body)
      .digest("base64url");
  }

  async findEarlier(reader: Reader): Promise<SavedReply | undefined> {
    const saved = this.fingerprint === undefined ? undefined : await reader.get(savedReplies, this.id);
    if (!saved || saved.expiresAt <= this.clock.now()) return undefined;
    if (saved.fingerprint !== this.fingerprint) throw httpRefusal("http/key-reused");
    return saved;
  }

  async requireFirst(reader: Reader): Promise<void> {
    const earlier = await this.findEarlier(reader);
    if (earlier) throw new AlreadyAnswered(earlier);
  }

  /** Two that arrive at once write the same document, so one of them runs again and finds the other's reply. */
  async save(tx: Transaction, status: number, body: string): Promise<void> {
    const { id, userId, isMove } = this;
    const expiresAt = this.clock.now() + KEPT_FOR;
    await tx.put(savedReplies, {
      id,
      userId,
      fingerprint: must(this.fingerprint),
      status,
      body,
      isMove,
      expiresAt,
    });
    tx.afterCommit(() => {
      this.isSaved = true;
    });
  }

  /** Through the route's schema, so that nothing is stored which the reply would not hold. */
  saveResult(tx: Transaction, result: unknown, chosenStatus?: number): Promise<void> {
    const statuses = Object.keys(Object(this.reply.request.routeOptions.schema?.response)).map(Number);
    const status = chosenStatus ?? must(statuses.find((each) => each < 300));
    const serialize = must(this.reply.getSerializationFunction(String(status)));
    return this.save(tx, status, status === 204 ? "" : serialize(Object(result)));
  }
}

const current = new AsyncLocalStorage<KeyedRequest>();
const keyed = new WeakMap<FastifyRequest, KeyedRequest>();
let handlersRunning = 0;

type Work<Reply> = (tx: Transaction) => Promise<Reply>;

function withSavedReply<Reply>(work: Work<Reply>, statusOf?: (reply: Reply) => number): Work<Reply> {
  const request = current.getStore();
  if (!request || request.isSaved) return work;
  return async (tx) => {
    await request.requireFirst(tx);
    const reply = await work(tx);
    await request.saveResult(tx, reply, statusOf?.(reply));
    return reply;
  };
}

/**
 * The transaction in which a POST, PUT or DELETE makes its change. What `work` gives is the route's reply, and is saved
 * with the change if the request has a key. Anything else that the request writes is an ordinary transaction.
 * A route with more than one status for success passes `statusOf`.
 */
export function commitChange<Reply>(
  store: Store,
  key: string,
  work: Work<Reply>,
  statusOf?: (reply: Reply) => number,
): Promise<Reply> {
  return store.transaction(key, withSavedReply(work, statusOf));
}

/** Whether this request's reply is already saved for its key. It may then be answered with no other. */
export function isReplySaved(): boolean {
  return current.getStore()?.isSaved ?? false;
}

/** For a request that only asked for what was so already. Its key is not spent, so repeating it stores nothing. */
export function saveNoReply(request: FastifyRequest): void {
  keyed.delete(request);
}

/** For a body that the handler reads itself. */
export function noteUploadedBytes(request: FastifyRequest, bytes: Uint8Array): void {
  keyed.get(request)?.identify(bytes);
}

/** Ends a request that has been answered before. For an upload that writes before its `commitChange`. */
export async function answerRepeat(reader: Reader): Promise<void> {
  await current.getStore()?.requireFirst(reader);
}

function keyOf(request: FastifyRequest): string | undefined {
  const key = String(request.headers["idempotency-key"] ?? "");
  if (key.length > MAX_KEY_LENGTH) throw httpRefusal("http/key-too-long");
  const { ignoresKey } = request.routeOptions.config;
  return (typeof ignoresKey === "function" ? ignoresKey(request) : ignoresKey) ? undefined : key;
}

/** A password only confirms a change, and no quick hash of one may be stored. */
function bodyOf({ body }: FastifyRequest): string | Uint8Array {
  if (body instanceof Uint8Array) return body;
  try {
    return JSON.stringify(body ?? {}, (name, value) => (name === "password" ? undefined : value));
  } catch {
    // Nested too deeply to be written out again.
    throw httpRefusal("http/malformed");
  }
}

function withKeys({ store, clock }: Services, { handler, schema }: RouteOptions): RouteOptions["handler"] {
  async function answerOnce(run: () => unknown, once: KeyedRequest, reply: FastifyReply): Promise<unknown> {
    handlersRunning++;
    try {
      await once.requireFirst(store);
      return await current.run(once, run);
    } catch (error) {
      if (once.isSaved || error instanceof StoreUnavailable) throw error;
      // Any refusal may be the work of a twin request that has just succeeded.
      const earlier = error instanceof AlreadyAnswered ? error.earlier : await once.findEarlier(store);
      if (!earlier) throw error;
      once.isSaved = true;
      if (earlier.body) reply.type("application/json; charset=utf-8");
      return reply
        .code(earlier.status)
        .header("idempotent-replayed", "true")
        .send(earlier.body || undefined);
    } finally {
      // Before Node 24, tracking slows every promise of the process, so it is on only while it is needed.
      if (--handlersRunning === 0) current.disable();
    }
  }

  return function (request, reply) {
    const key = request.caller && "idempotency-key" in request.headers && keyOf(request);
    if (!key || !request.caller) return handler.call(this, request, reply);
    const once = new KeyedRequest(reply, clock, request.caller.id, key);
    if (!schema?.consumes) once.identify(bodyOf(request));
    keyed.set(request, once);
    return answerOnce(() => handler.call(this, request, reply), once, reply);
  };
}

/** Makes every POST, PUT and DELETE that is added to `api` after it honour the header. */
export function honourKeys(api: Api, services: Services): void {
  /** A request that succeeds without changing anything has no `commitChange`, and its reply is saved on its own. */
  async function saveUnchanged(
    once: KeyedRequest,
    userId: string,
    status: number,
    body: string,
  ): Promise<string> {
    return services.store.transaction(userId, async (tx) => {
      const earlier = await once.findEarlier(tx);
      if (!earlier) await once.save(tx, status, body);
      return earlier?.body ?? body;
    });
  }

  api.addHook("onRoute", (route) => {
    if (route.method === "GET" || route.method === "HEAD") return;
    route.handler = withKeys(services, route);
    route.onSend = (request, { statusCode }, payload, done) => {
      const once = keyed.get(request);
      if (!once || once.isSaved || statusCode >= 300) return done();
      keyed.delete(request);
      saveUnchanged(once, must(request.caller).id, statusCode, String(payload ?? "")).then(
        (body) => done(null, body || null),
        done,
      );
    };
  });
}

/** Others' replies stay, so that their keys still count once. */
export async function redactSavedReplies(store: Store, person: Person, replacement: string): Promise<void> {
  for (const contains of tracesOf(person)) {
    const where = { isMove: false, body: { contains } };
    const ids = (await store.find(savedReplies, { where })).flatMap(({ id, userId, body }) =>
      userId !== person.id && redactReply(body, person, replacement) !== body ? id : [],
    );
    while (ids.length > 0) {
      const batch = ids.splice(0, BATCH);
      await store.transaction("saved-replies", async (tx) =>
        tx.putMany(
          savedReplies,
          (await getInOrder(tx, savedReplies, batch)).map((saved) => ({
            ...saved,
            body: redactReply(saved.body, person, replacement),
          })),
        ),
      );
    }
  }
}

/** Format 30 did not tell moves from other changes. */
const markAsChanges: Migration = {
  async step(tx, place = "") {
    const batch = await tx.find(savedReplies, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    await tx.putMany(
      savedReplies,
      batch.map((saved) => ({ ...saved, isMove: false })),
    );
    return batch.at(-1)?.id;
  },
};

export const idempotencyPart: ServerPart = {
  name: "idempotency",
  collections: [owned(savedReplies, { owner: "userId", onMerge: "drop" })],
  migrations: [NOTHING_TO_CONVERT, markAsChanges],
  async sweep({ store, clock }) {
    for (const isMove of [true, false])
      await deleteAll(store, "saved-replies", savedReplies, { isMove, expiresAt: { lte: clock.now() } });
  },
};
