// Work on many documents, done a few at a time so that it holds up nobody else.
import type { Log } from "../log.ts";
import { StoreUnavailable } from "./errors.ts";
import type { Migration } from "./format.ts";
import {
  type Change,
  type Collection,
  collection,
  type Doc,
  getInOrder,
  type Query,
  type Reader,
  type Store,
  type Transaction,
  type Where,
} from "./store.ts";

export const BATCH = 100;
/** After this long, a look at one moment takes up no more documents, however far away the database is. */
const MOMENT_MS = 2000;

/** The faults that `inspect` finds in a collection. Each look sees one moment, so the server may run meanwhile. */
export async function* inspectEach<T extends Doc>(
  store: Store,
  collection: Collection<T>,
  inspect: (reader: Reader, doc: T) => Promise<string | false | undefined>,
): AsyncIterable<string> {
  const byId: Collection<Doc> = collection;
  for (let after: string | undefined = ""; after !== undefined; ) {
    const gt: string = after;
    const faults: Set<string> = new Set();
    after = await store.atOneMoment(async (reader) => {
      const until = performance.now() + MOMENT_MS;
      const ids = (await reader.find(byId, { where: { id: { gt } }, by: "id", limit: BATCH })).map(
        ({ id }) => id,
      );
      for (const doc of await getInOrder(reader, collection, ids)) {
        const fault = await inspect(reader, doc);
        if (fault) faults.add(fault);
        if (performance.now() > until) return doc.id;
      }
      return ids.at(-1);
    });
    yield* faults;
  }
}

/** Settles each document that the query finds. One that fails is logged, and left for the next sweep. */
export async function sweepEach<T extends Doc>(
  { store, log }: { store: Store; log: Log },
  collection: Collection<T>,
  query: Query<NoInfer<T>>,
  settle: (doc: T) => Promise<unknown>,
): Promise<void> {
  for (const doc of await store.find(collection, query)) {
    try {
      await settle(doc);
    } catch (err) {
      // No fault of this record's, and every later one would wait out the same outage.
      if (err instanceof StoreUnavailable) throw err;
      log.error(
        { err, collection: collection.name, id: doc.id },
        "A record could not be settled, and was skipped",
      );
    }
  }
}

/** Changes a batch of the documents that match, so that they match no more. Gives whether it found any. */
export async function updateSome<T extends Doc>(
  tx: Transaction,
  collection: Collection<T>,
  where: Where<NoInfer<T>>,
  { set }: Pick<Change<NoInfer<T>>, "set">,
): Promise<boolean> {
  const docs = await tx.find(collection, { where, limit: BATCH });
  await tx.putMany(
    collection,
    docs.map((doc) => ({ ...doc, ...set })),
  );
  return docs.length > 0;
}

/** A migration that rewrites each document for which `convert` gives a new one. */
export function convertEach<T extends Doc>(
  name: string,
  convert: (doc: T) => (Doc & Record<string, unknown>) | undefined,
): Migration {
  const [stored, byId] = [collection<T>(name), collection<Doc>(name)];
  return {
    async step(tx, gt = "") {
      const ids = (await tx.find(byId, { where: { id: { gt } }, by: "id", limit: BATCH })).map(
        ({ id }) => id,
      );
      await tx.putMany(
        byId,
        (await getInOrder(tx, stored, ids)).flatMap((doc) => convert(doc) ?? []),
      );
      return ids.at(-1);
    },
  };
}

/** Deletes all that match, in a transaction for each batch. */
export async function deleteAll<T extends Doc>(
  store: Store,
  key: string,
  collection: Collection<T>,
  where: Where<NoInfer<T>>,
): Promise<void> {
  async function deleteSome(tx: Transaction): Promise<boolean> {
    const docs = await tx.find(collection, { where, limit: BATCH });
    await tx.deleteMany(
      collection,
      docs.map(({ id }) => id),
    );
    return docs.length === BATCH;
  }
  while (await store.transaction(key, deleteSome));
}
