import { randomUUID } from "node:crypto";
import { type Db, MongoServerError } from "mongodb";
import { CommandError } from "../../command-line.ts";
import { createKeyedQueue } from "../keyed-queue.ts";
import type { CollectionShape, Database, DumpItem, Operations } from "../store.ts";
import { connect } from "./connect.ts";
import { rethrowOutage, type TimeLimit, withTimeLimit } from "./errors.ts";
import { createSocketAdapter } from "./events.ts";
import { gatherReads } from "./gathered-reads.ts";
import { gatherAppends } from "./journal.ts";
import { BLOBS, bytesOf, createReader, type StoredBlob, withOperations } from "./operations.ts";
import { collectionNames, createMissing, dropStale } from "./schema.ts";
import { fromStored, type Stored } from "./translate.ts";

/** A snapshot session, since a transaction ends after 60 seconds. */
async function* dump(db: Db, collections: readonly CollectionShape[]): AsyncGenerator<DumpItem, void> {
  const session = db.client.startSession({ snapshot: true });
  const options = { session, readConcern: { level: "snapshot" } } as const;
  try {
    for (const { name } of collections) {
      for await (const stored of db.collection<Stored>(name).find({}, options)) {
        yield { collection: name, json: JSON.stringify(fromStored(stored)) };
      }
    }
    for await (const blob of db.collection<StoredBlob>(BLOBS).find({}, options)) {
      yield { blob: blob._id, bytes: bytesOf(blob) };
    }
  } catch (error) {
    if (error instanceof MongoServerError && error.codeName === "SnapshotTooOld")
      throw new CommandError(
        "Reading took longer than MongoDB keeps its history. Raise minSnapshotHistoryWindowInSeconds.",
      );
    rethrowOutage(error);
  } finally {
    await session.endSession();
  }
}

function runTransaction<R>(db: Db, work: (tx: Operations) => Promise<R>, limit: TimeLimit): Promise<R> {
  return db.client.withSession((session) =>
    session.withTransaction(
      async () => {
        limit.check();
        let answers = 0;
        const onAnswer = (): void => limit.reached(++answers);
        const result = await withOperations(db, { session, onAnswer }, work);
        limit.check();
        return result;
      },
      { readConcern: { level: "snapshot" } },
    ),
  );
}

export async function openMongo(url: string): Promise<Database> {
  const { client, database, location } = await connect(url);
  const db = client.db(database);
  const enqueue = createKeyedQueue();
  const reader = createReader(db);
  const transaction: Database["transaction"] = (key, work) =>
    enqueue(key, () => withTimeLimit((limit) => runTransaction(db, work, limit)));

  return {
    ...reader,
    get: gatherReads(reader.getMany),
    location,
    transaction,
    append: gatherAppends(db),
    dump: (collections) => dump(db, collections),
    atOneMoment: (work) => transaction(randomUUID(), work),
    collectionNames: () => collectionNames(db).catch(rethrowOutage),
    async erase(collections) {
      for (const { name } of [...collections, { name: BLOBS }])
        await db.collection(name).deleteMany().catch(rethrowOutage);
    },
    prepare: (collections) => createMissing(db, collections).catch(rethrowOutage),
    dropIndexesExcept: (collections) => dropStale(db, collections).catch(rethrowOutage),
    async usage() {
      const { storageSize, indexSize, fsTotalSize, fsUsedSize } = await db.stats().catch(rethrowOutage);
      const disk = fsTotalSize ? { size: fsTotalSize, free: fsTotalSize - fsUsedSize } : undefined;
      return { bytes: storageSize + indexSize, disk };
    },
    socketAdapter: () => createSocketAdapter(db),
    close: () => client.close(),
  };
}
