import { randomUUID } from "node:crypto";
import { type Db, type IndexDescription, MongoServerError } from "mongodb";
import { StartError } from "../../start-error.ts";
import type { CollectionShape, SnapshotItem, Store } from "../store.ts";
import { createTurns } from "../turns.ts";
import { connect } from "./connect.ts";
import { rethrowOutage } from "./errors.ts";
import { createSocketAdapter, EVENT_INDEXES, EVENTS } from "./events.ts";
import { BLOBS, bytesOf, createReader, createTransaction, type StoredBlob } from "./operations.ts";
import { withPatience } from "./patience.ts";
import { fromStored, indexesOf, type Stored } from "./translate.ts";

const NAMESPACE_EXISTS = 48;

/** Safe in two processes at once: creating what is already there changes nothing. */
async function prepareCollection(db: Db, name: string, indexes: IndexDescription[]): Promise<void> {
  if (indexes.length > 0) {
    await db.collection(name).createIndexes(indexes);
    return;
  }
  await db.createCollection(name).catch((error) => {
    if (!(error instanceof MongoServerError && error.code === NAMESPACE_EXISTS)) throw error;
  });
}

/** A snapshot session, since a transaction ends after 60 seconds. */
async function* snapshot(db: Db, collections: readonly CollectionShape[]): AsyncIterable<SnapshotItem> {
  const session = db.client.startSession({ snapshot: true });
  const options = { session, readConcern: { level: "snapshot" } } as const;
  try {
    for (const { name } of collections) {
      for await (const stored of db.collection<Stored>(name).find({}, options)) {
        yield { collection: name, doc: fromStored(stored) };
      }
    }
    for await (const blob of db.collection<StoredBlob>(BLOBS).find({}, options)) {
      yield { blob: blob._id, bytes: bytesOf(blob) };
    }
  } catch (error) {
    if (error instanceof MongoServerError && error.codeName === "SnapshotTooOld")
      throw new StartError(
        "Reading took longer than MongoDB keeps its history. Raise minSnapshotHistoryWindowInSeconds.",
      );
    rethrowOutage(error);
  } finally {
    await session.endSession();
  }
}

export async function openMongo(url: string): Promise<Store> {
  const { client, database, location } = await connect(url);
  const db = client.db(database);
  const inTurn = createTurns();
  const transaction: Store["transaction"] = (key, work) =>
    inTurn(key, () =>
      withPatience((checkTime) =>
        client.withSession((session) =>
          session.withTransaction(
            async () => {
              checkTime();
              const result = await work(createTransaction(db, session));
              checkTime();
              return result;
            },
            { readConcern: { level: "snapshot" } },
          ),
        ),
      ),
    );

  return {
    ...createReader(db),
    location,
    transaction,
    snapshot: (collections) => snapshot(db, collections),
    atOneMoment: (work) => transaction(randomUUID(), work),
    async collectionNames() {
      const all = await db.listCollections({}, { nameOnly: true }).toArray().catch(rethrowOutage);
      return all
        .map(({ name }) => name)
        .filter((name) => /^[a-z\d]+$/i.test(name))
        .sort();
    },
    async erase(collections) {
      for (const { name } of [...collections, { name: BLOBS }])
        await db.collection(name).deleteMany().catch(rethrowOutage);
    },
    async prepare(collections) {
      await Promise.all([
        prepareCollection(db, BLOBS, []),
        prepareCollection(db, EVENTS, EVENT_INDEXES),
        ...collections.map((collection) => prepareCollection(db, collection.name, indexesOf(collection))),
      ]).catch(rethrowOutage);
    },
    socketAdapter: () => createSocketAdapter(db),
    close: () => client.close(),
  };
}
