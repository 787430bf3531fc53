// The replies that are kept for `Idempotency-Key`.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { DAY } from "../clock.ts";
import { owned } from "../ownership.ts";
import type { ServerPart } from "../part.ts";
import { BATCH, deleteAll } from "../store/batches.ts";
import { NOTHING_TO_CONVERT } from "../store/format.ts";
import { collection, getInOrder, type Reader, type Store, type Transaction } from "../store/store.ts";
import { type Person, redactReply, tracesOf } from "./redacted-reply.ts";

const KEPT_FOR = DAY;
/** A longer body is compressed, and is `large` if it is still longer then. */
const SMALL_BYTES = 4096;
/** For each user. The oldest makes room. */
const MOST_KEPT = { small: 500, large: 20 };

export interface Reply {
  /** A hash of the user and the key. */
  id: string;
  userId: string;
  /** Of the request's method, address and body. */
  fingerprint: string;
  status: number;
  body: string;
}

interface SavedReply extends Reply {
  /** Its body is deflated, in base64. */
  isPacked?: true;
  /** Absent from those of format 30. */
  size?: keyof typeof MOST_KEPT;
  expiresAt: number;
}

const savedReplies = collection<SavedReply>(
  "savedReplies",
  { fields: ["expiresAt"] },
  { fields: ["userId", "size", "expiresAt"] },
);

function pack(body: string): Pick<SavedReply, "body" | "isPacked"> {
  if (Buffer.byteLength(body) <= SMALL_BYTES) return { body, isPacked: undefined };
  return { body: deflateRawSync(body).toString("base64"), isPacked: true };
}

function unpack({ body, isPacked }: SavedReply): string {
  return isPacked ? String(inflateRawSync(Buffer.from(body, "base64"))) : body;
}

export async function findReply(reader: Reader, id: string, now: number): Promise<Reply | undefined> {
  const saved = await reader.get(savedReplies, id);
  return saved && saved.expiresAt > now ? { ...saved, body: unpack(saved) } : undefined;
}

/** Two that arrive at once write the same document, so one of them runs again and finds the other's reply. */
export async function saveReply(tx: Transaction, reply: Reply, now: number): Promise<void> {
  const packed = pack(reply.body);
  const size = packed.body.length > SMALL_BYTES ? "large" : "small";
  const where = { userId: reply.userId, size } as const;
  const oldest = await tx.find(savedReplies, {
    where,
    by: "expiresAt",
    sort: "desc",
    skip: MOST_KEPT[size] - 1,
    limit: BATCH,
  });
  if (oldest.length > 0)
    await tx.deleteMany(
      savedReplies,
      oldest.map(({ id }) => id),
    );
  await tx.put(savedReplies, { ...reply, ...packed, size, expiresAt: now + KEPT_FOR });
}

/** Others' replies stay, so that their keys still count once. */
export async function redactSavedReplies(store: Store, person: Person, replacement: string): Promise<void> {
  const traces = tracesOf(person);
  function redacted(saved: SavedReply): SavedReply[] {
    const before = unpack(saved);
    const isSuspect = traces.some((pieces) => pieces.every((piece) => before.includes(piece)));
    const after = isSuspect && saved.userId !== person.id ? redactReply(before, person, replacement) : before;
    return after === before ? [] : [{ ...saved, ...pack(after) }];
  }
  // The database cannot search a packed one.
  for (const suspect of [
    ...traces.map((contains) => ({ body: { contains } })),
    { isPacked: true } as const,
  ]) {
    for (let gt: string | undefined = ""; gt !== undefined; ) {
      const found: SavedReply[] = await store.find(savedReplies, {
        where: { id: { gt }, ...suspect },
        by: "id",
        limit: BATCH,
      });
      const ids = found.flatMap(redacted).map(({ id }) => id);
      if (ids.length > 0)
        await store.transaction("saved-replies", async (tx) =>
          tx.putMany(savedReplies, (await getInOrder(tx, savedReplies, ids)).flatMap(redacted)),
        );
      gt = found[BATCH - 1]?.id;
    }
  }
}

export const idempotencyPart: ServerPart = {
  name: "idempotency",
  collections: [owned(savedReplies, { owner: "userId", onMerge: "drop", quota: "`MOST_KEPT`, for a day" })],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT],
  sweep: ({ store, clock }) =>
    deleteAll(store, "saved-replies", savedReplies, { expiresAt: { lte: clock.now() } }),
};
