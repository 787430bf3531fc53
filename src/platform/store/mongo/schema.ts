// Collections and their indexes. All of it is safe in two processes at once.
import { type Db, type IndexDescription, MongoServerError } from "mongodb";
import { isOwnIndex } from "../plan.ts";
import { COLLECTION_NAME, type CollectionShape } from "../store.ts";
import { EVENT_INDEXES, EVENTS } from "./events.ts";
import { BLOBS, rethrowDuplicate } from "./operations.ts";
import { indexesOf } from "./translate.ts";

const INDEX_NOT_FOUND = 27;
const NAMESPACE_EXISTS = 48;

function ignoring(code: number): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof MongoServerError && error.code === code)) throw error;
  };
}

export async function collectionNames(db: Db): Promise<string[]> {
  const all = await db.listCollections({ type: "collection" }, { nameOnly: true }).toArray();
  return all
    .map(({ name }) => name)
    .filter((name) => COLLECTION_NAME.test(name))
    .sort();
}

async function create(db: Db, name: string, indexes: IndexDescription[]): Promise<void> {
  if (indexes.length > 0) await db.collection(name).createIndexes(indexes);
  else await db.createCollection(name).catch(ignoring(NAMESPACE_EXISTS));
}

export async function createMissing(db: Db, collections: readonly CollectionShape[]): Promise<void> {
  const outcomes = await Promise.allSettled([
    create(db, BLOBS, []),
    create(db, EVENTS, EVENT_INDEXES),
    ...collections.map((each) =>
      create(db, each.name, indexesOf(each)).catch((error) => rethrowDuplicate(error, each)),
    ),
  ]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function definitionOf({ name, key, unique = false, partialFilterExpression }: IndexDescription): string {
  return JSON.stringify([name, key, unique, partialFilterExpression]);
}

export async function dropStale(db: Db, collections: readonly CollectionShape[]): Promise<void> {
  const wanted = new Set(collections.flatMap(indexesOf).map(definitionOf));
  async function dropFrom(name: string): Promise<void> {
    for (const index of await db.collection(name).indexes()) {
      if (index.name && isOwnIndex(name, index.name) && !wanted.has(definitionOf(index)))
        await db.collection(name).dropIndex(index.name).catch(ignoring(INDEX_NOT_FOUND));
    }
  }
  await Promise.all((await collectionNames(db)).map(dropFrom));
}
