// The transaction in which a request makes its change, and saves its reply with it.
import { AsyncLocalStorage } from "node:async_hooks";
import { isDeepStrictEqual } from "node:util";
import type { Reader, Store, Transaction } from "../store/store.ts";

/** A request with an `Idempotency-Key`, as its transaction sees it. */
export interface Repeatable {
  readonly isSaved: boolean;
  /** Throws if it has been answered before. */
  requireFirst(reader: Reader): Promise<void>;
  save(tx: Transaction, result: unknown, status?: number): Promise<void>;
}

const current = new AsyncLocalStorage<Repeatable>();
let handlersRunning = 0;

/** Runs a handler, whose `commitChange` then finds the request. */
export async function runAs(request: Repeatable, handle: () => unknown): Promise<unknown> {
  handlersRunning++;
  try {
    return await current.run(request, handle);
  } finally {
    // Before Node 24, tracking slows every promise of the process, so it is on only while it is needed.
    if (--handlersRunning === 0) current.disable();
  }
}

/** Calls `onChange` for a write that leaves anything different. A count of `touches` is only a lock, and no change. */
function watchChanges(tx: Transaction, onChange: () => void, isChanged: () => boolean): Transaction {
  function noting<Result>(isChange: unknown, result: Result): Result {
    if (isChange) onChange();
    return result;
  }
  return {
    ...tx,
    async put(into, doc) {
      const isSame =
        !isChanged() && isDeepStrictEqual(await tx.get(into, doc.id), JSON.parse(JSON.stringify(doc)));
      return noting(!isSame, tx.put(into, doc));
    },
    async update(of, where, change) {
      const count = await tx.update(of, where, change);
      return noting(count > 0 && !isDeepStrictEqual(change, { increment: { touches: 1 } }), count);
    },
    delete: (from, where) => tx.delete(from, where).then((count) => noting(count > 0, count)),
    insert: (into, doc) => noting(true, tx.insert(into, doc)),
    insertMany: (into, docs) => noting(docs.length, tx.insertMany(into, docs)),
    putMany: (into, docs) => noting(docs.length, tx.putMany(into, docs)),
    deleteMany: (from, ids) => noting(ids.length, tx.deleteMany(from, ids)),
    putBlob: (id, bytes) => noting(true, tx.putBlob(id, bytes)),
    putBlobs: (byId) => noting(byId.size, tx.putBlobs(byId)),
    deleteBlob: (id) => noting(true, tx.deleteBlob(id)),
  };
}

/**
 * The transaction in which a POST, PUT or DELETE makes its change. What `work` gives is the route's reply. If the request
 * has a key, and `work` changed anything, it is saved with the change. Anything else that the request writes is an
 * ordinary transaction. A route with more than one status for success passes `statusOf`.
 */
export function commitChange<Reply>(
  store: Store,
  key: string,
  work: (tx: Transaction) => Promise<Reply>,
  statusOf?: (reply: Reply) => number,
): Promise<Reply> {
  const request = current.getStore();
  if (!request || request.isSaved) return store.transaction(key, work);
  return store.transaction(key, async (tx) => {
    await request.requireFirst(tx);
    let isChanged = false;
    const reply = await work(
      watchChanges(
        tx,
        () => {
          isChanged = true;
        },
        () => isChanged,
      ),
    );
    if (isChanged) await request.save(tx, reply, statusOf?.(reply));
    return reply;
  });
}

/** Whether this request's reply is already saved for its key. It may then be answered with no other. */
export function isReplySaved(): boolean {
  return current.getStore()?.isSaved ?? false;
}

/** Ends a request that has been answered before. For an upload that writes before its `commitChange`. */
export async function answerRepeat(reader: Reader): Promise<void> {
  await current.getStore()?.requireFirst(reader);
}
