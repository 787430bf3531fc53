import { AsyncLocalStorage } from "node:async_hooks";
import type { Log } from "../log.ts";
import { type Database, type Operations, operationsThatAll, type Store, type Transaction } from "./store.ts";

async function refuseLateUse(): Promise<never> {
  throw new Error("This transaction has ended. Await every call on it before its work returns or throws.");
}

const ENDED = operationsThatAll(refuseLateUse);

/** One run of a transaction's work. It may take several, and only the last one's callbacks count. */
interface Run {
  key: string;
  operations: Operations;
  callbacks: (() => void)[];
}

function handleOf(run: Run): Transaction {
  return {
    get: (from, id) => run.operations.get(from, id),
    getMany: (from, ids) => run.operations.getMany(from, ids),
    find: (from, query) => run.operations.find(from, query),
    count: (from, where, cap) => run.operations.count(from, where, cap),
    getBlob: (id) => run.operations.getBlob(id),
    insert: (into, doc) => run.operations.insert(into, doc),
    put: (into, doc) => run.operations.put(into, doc),
    insertMany: (into, docs) => run.operations.insertMany(into, docs),
    putMany: (into, docs) => run.operations.putMany(into, docs),
    deleteMany: (from, ids) => run.operations.deleteMany(from, ids),
    update: (of, where, change) => run.operations.update(of, where, change),
    delete: (from, where) => run.operations.delete(from, where),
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

/** Adds what holds for every database: no transaction inside another, no use after the end, and `afterCommit`. */
export function enforceContract(database: Database, log: Log): Store {
  return {
    ...database,
    async transaction(key, work) {
      const outer = current.getStore();
      if (outer && outer.operations !== ENDED)
        throw new Error(
          `The transaction "${key}" was opened inside the transaction "${outer.key}", and they would wait for each other. ` +
            "Pass the outer one's tx down instead.",
        );
      let callbacks: Run["callbacks"] = [];
      const result = await database.transaction(key, (operations) => {
        callbacks = [];
        return perform({ key, operations, callbacks }, work);
      });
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
