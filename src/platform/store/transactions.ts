import { AsyncLocalStorage } from "node:async_hooks";
import type { Log } from "../log.ts";
import { createRecentReads } from "./recent-reads.ts";
import {
  type CollectionShape,
  type Database,
  type Operations,
  operationsThatAll,
  type Store,
  type Transaction,
} from "./store.ts";

async function refuseLateUse(): Promise<never> {
  throw new Error("This transaction has ended. Await every call on it before its work returns or throws.");
}

const ENDED = operationsThatAll(refuseLateUse);

/** One run of a transaction's work. It may take several, and only the last one's callbacks count. */
interface Run {
  key: string;
  operations: Operations;
  callbacks: (() => void)[];
  /** The names of the collections that it wrote. */
  written: Set<string>;
}

function handleOf(run: Run): Transaction {
  function writing({ name }: CollectionShape): Operations {
    run.written.add(name);
    return run.operations;
  }
  return {
    get: (from, id) => run.operations.get(from, id),
    getMany: (from, ids) => run.operations.getMany(from, ids),
    find: (from, query) => run.operations.find(from, query),
    count: (from, where, cap) => run.operations.count(from, where, cap),
    getBlob: (id) => run.operations.getBlob(id),
    insert: (into, doc) => writing(into).insert(into, doc),
    put: (into, doc) => writing(into).put(into, doc),
    insertMany: (into, docs) => writing(into).insertMany(into, docs),
    putMany: (into, docs) => writing(into).putMany(into, docs),
    deleteMany: (from, ids) => writing(from).deleteMany(from, ids),
    update: (of, where, change) => writing(of).update(of, where, change),
    delete: (from, where) => writing(from).delete(from, where),
    putBlob: (id, bytes) => run.operations.putBlob(id, bytes),
    putBlobs: (byId) => run.operations.putBlobs(byId),
    deleteBlob: (id) => run.operations.deleteBlob(id),
    afterCommit(callback) {
      if (run.operations === ENDED)
        throw new Error("This transaction has ended, and takes no more callbacks.");
      run.callbacks.push(callback);
    },
  };
}

/** The run that the calling code belongs to. */
const current = new AsyncLocalStorage<Run>();
let runsInProgress = 0;

/** Before Node 24, tracking slows every promise of the process, so it is on only while a group of runs needs it. */
function stopTracking(): void {
  if (runsInProgress === 0) current.disable();
}

async function perform<R>(run: Run, work: (tx: Transaction) => Promise<R>): Promise<R> {
  runsInProgress++;
  try {
    return await current.run(run, work, handleOf(run));
  } finally {
    run.operations = ENDED;
    if (--runsInProgress === 0) process.nextTick(stopTracking);
  }
}

/** Adds what holds for every database: no transaction inside another, no use after the end, `afterCommit` and `getRecent`. */
export function enforceContract(database: Database, log: Log): Store {
  const recent = createRecentReads(database);
  return {
    ...database,
    getRecent: recent.get,
    async *snapshot(collections) {
      for await (const item of database.dump(collections))
        yield "json" in item ? { collection: item.collection, doc: JSON.parse(item.json) } : item;
    },
    async transaction(key, work) {
      const outer = current.getStore();
      if (outer && outer.operations !== ENDED)
        throw new Error(
          `The transaction "${key}" was opened inside the transaction "${outer.key}", and they would wait for each other. ` +
            "Pass the outer one's tx down instead.",
        );
      let callbacks: Run["callbacks"] = [];
      const written = new Set<string>();
      const result = await database
        .transaction(key, (operations) => {
          callbacks = [];
          return perform({ key, operations, callbacks, written }, work);
        })
        .finally(() => recent.forget(written));
      for (const callback of callbacks) {
        try {
          callback();
        } catch (err) {
          // The change is saved, so its caller must hear of success.
          log.error({ err }, "A callback failed after its commit");
        }
      }
      return result;
    },
  };
}
