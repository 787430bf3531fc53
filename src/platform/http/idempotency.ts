// `Idempotency-Key`: a change that is sent again gets its first reply, and is not made twice.

import { createHmac, hash } from "node:crypto";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { must } from "#kernel/must.ts";
import type { Clock } from "../clock.ts";
import type { Services } from "../services.ts";
import { StoreUnavailable } from "../store/errors.ts";
import type { Reader, Transaction } from "../store/store.ts";
import type { Api } from "./api.ts";
import { type Repeatable, runAs } from "./commit-change.ts";
import { httpRefusal } from "./refusal.ts";
import { findReply, type Reply, saveReply } from "./saved-replies.ts";

export const MAX_KEY_LENGTH = 200;

/** Ends a handler whose request has been answered before. */
class AlreadyAnswered extends Error {
  constructor(readonly earlier: Reply) {
    super("This request has been answered before.");
  }
}

/** A request with a key, while its handler runs. */
class KeyedRequest implements Repeatable {
  private readonly id: string;
  /** Unknown until the body has been read. */
  private fingerprint?: string;
  isSaved = false;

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

  async findEarlier(reader: Reader): Promise<Reply | undefined> {
    const saved = this.fingerprint && (await findReply(reader, this.id, this.clock.now()));
    if (!saved) return undefined;
    if (saved.fingerprint !== this.fingerprint) throw httpRefusal("http/key-reused");
    return saved;
  }

  async requireFirst(reader: Reader): Promise<void> {
    const earlier = await this.findEarlier(reader);
    if (earlier) throw new AlreadyAnswered(earlier);
  }

  /** Through the route's schema, so that nothing is stored which the reply would not hold. */
  async save(tx: Transaction, result: unknown, chosenStatus?: number): Promise<void> {
    const statuses = Object.keys(Object(this.reply.request.routeOptions.schema?.response)).map(Number);
    const status = chosenStatus ?? must(statuses.find((each) => each < 300));
    const serialize = must(this.reply.getSerializationFunction(String(status)));
    const { id, userId } = this;
    const body = status === 204 ? "" : serialize(Object(result));
    await saveReply(tx, { id, userId, fingerprint: must(this.fingerprint), status, body }, this.clock.now());
    tx.afterCommit(() => {
      this.isSaved = true;
    });
  }
}

const keyed = new WeakMap<FastifyRequest, KeyedRequest>();

/** For a body that the handler reads itself. */
export function noteUploadedBytes(request: FastifyRequest, bytes: Uint8Array): void {
  keyed.get(request)?.identify(bytes);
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
    try {
      await once.requireFirst(store);
      return await runAs(once, run);
    } catch (error) {
      if (once.isSaved || error instanceof StoreUnavailable) throw error;
      // Any refusal may be the work of a twin request that has just succeeded.
      const earlier = error instanceof AlreadyAnswered ? error.earlier : await once.findEarlier(store);
      if (!earlier) throw error;
      if (earlier.body) reply.type("application/json; charset=utf-8");
      return reply
        .code(earlier.status)
        .header("idempotent-replayed", "true")
        .send(earlier.body || undefined);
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
  api.addHook("onRoute", (route) => {
    if (route.method !== "GET" && route.method !== "HEAD") route.handler = withKeys(services, route);
  });
}
