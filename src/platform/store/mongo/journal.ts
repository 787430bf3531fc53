import DataLoader from "dataloader";
import { memoize } from "es-toolkit";
import { type Db, MongoBulkWriteError } from "mongodb";
import type { Database, Doc } from "../store.ts";
import { withTimeLimit } from "./errors.ts";
import { DUPLICATE_KEY } from "./operations.ts";
import { type Stored, toStored } from "./translate.ts";

/** For each document, whether it was added. An unordered insert goes on past a taken id. */
async function insertAll(db: Db, name: string, docs: readonly Doc[]): Promise<boolean[]> {
  try {
    await db.collection<Stored>(name).insertMany(docs.map(toStored), { ordered: false });
    return docs.map(() => true);
  } catch (error) {
    if (!(error instanceof MongoBulkWriteError) || error.result.getWriteConcernError()) throw error;
    const faults = error.result.getWriteErrors();
    if (faults.length === 0 || faults.some(({ code }) => code !== DUPLICATE_KEY)) throw error;
    const taken = new Set(faults.map(({ index }) => index));
    return docs.map((_, at) => !taken.has(at));
  }
}

/** The appends to one collection in one turn of the event loop are one command, with no transaction. */
export function gatherAppends(db: Db): Database["append"] {
  const loaderOf = memoize(
    (name: string) =>
      new DataLoader((docs: readonly Doc[]) => withTimeLimit(() => insertAll(db, name, docs)), {
        cache: false,
        batchScheduleFn: setImmediate,
      }),
  );
  return (into, doc) => loaderOf(into.name).load(doc);
}
