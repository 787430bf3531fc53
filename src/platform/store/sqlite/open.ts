import PQueue from "p-queue";
import { CommandError } from "../../command-line.ts";
import type { Log } from "../../log.ts";
import { diskOf } from "../disk.ts";
import { COLLECTION_NAME, type CollectionShape, type Database, type DumpItem } from "../store.ts";
import { startCheckpoints } from "./checkpoints.ts";
import { type Connection, connect, toBuffer } from "./connection.ts";
import { watchDisk } from "./disk.ts";
import { copyAside, expireCopies, prepareFiles, sqliteFile } from "./files.ts";
import { createWriter } from "./group-commit.ts";
import { createOperations, createReader } from "./operations.ts";
import { createReadCache } from "./read-cache.ts";
import { emptyLogOfRemnants, noteRemnants, removeRemnants } from "./remnants.ts";
import {
  CREATE_BLOBS,
  createMissing,
  dropStale,
  missingObjects,
  staleObjects,
  tableNames,
} from "./schema.ts";
import { statementsOf } from "./sql.ts";

const MOMENTS_AT_ONCE = 2;

/** The driver's close waits for the garbage collector, and until then an open read would keep the log from emptying. */
function endRead({ db }: Connection): void {
  if (db.isTransaction) db.exec("ROLLBACK");
  db.close();
}

async function* dump(file: string, collections: readonly CollectionShape[]): AsyncGenerator<DumpItem, void> {
  const connection = connect(file, "read");
  try {
    connection.run("BEGIN");
    for (const { name } of collections) {
      for (const [json] of connection.rows<[string]>(`SELECT doc FROM "${name}"`)) {
        yield { collection: name, json };
      }
    }
    for (const [blob, bytes] of connection.rows<[string, Uint8Array]>("SELECT id, bytes FROM _blobs"))
      yield { blob, bytes: toBuffer(bytes) };
  } finally {
    endRead(connection);
  }
}

/** A closed connection keeps its files and its cache until it is collected, so a few are opened, and used again. */
function createMoments(file: string): Pick<Database, "atOneMoment"> & { close(): void } {
  const queue = new PQueue({ concurrency: MOMENTS_AT_ONCE });
  const idle: Connection[] = [];
  let isClosed = false;
  return {
    atOneMoment: (work) =>
      queue.add(async () => {
        const own = idle.pop() ?? connect(file, "read");
        try {
          own.run("BEGIN");
          return await work(createReader(own));
        } finally {
          if (own.db.isTransaction) own.db.exec("ROLLBACK");
          if (isClosed) own.db.close();
          else idle.push(own);
        }
      }),
    close() {
      isClosed = true;
      for (const { db } of idle.splice(0)) db.close();
    },
  };
}

function connectForWriting(folder: string, file: string, log: Log): Connection {
  try {
    prepareFiles(folder, log);
    const connection = connect(file, "write");
    connection.run(CREATE_BLOBS);
    return connection;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new CommandError(`Cannot open ${file} (${error.message}). Check DATA_DIR.`);
  }
}

export function openSqlite(folder: string, log: Log): Database {
  const file = sqliteFile(folder);
  const writing = connectForWriting(folder, file, log);
  // Reads outside a transaction have their own connection, and so never see uncommitted data.
  const reading = connect(file, "read");
  const moments = createMoments(file);
  const cache = createReadCache(writing);
  const checkpoints = startCheckpoints(file);
  const writer = createWriter(writing, () => {
    cache.forgetChanged();
    checkpoints.noteCommit();
  });
  const stopExpiring = expireCopies(folder, log);
  let tidyUp = emptyLogOfRemnants;
  const tx = createOperations(writing, cache);

  return {
    ...createReader(reading, cache),
    location: file,
    isInProcess: true,
    ...watchDisk(folder, {
      // With one writer, all transactions run one after another, whatever their key.
      transaction: (_key, work) => writer.enqueue(() => work(tx)),
      append: (into, doc) =>
        writer.enqueueStatement(() => {
          cache.changing(into.name, doc.id);
          return writing.run(statementsOf(into).append, doc.id, JSON.stringify(doc)) > 0;
        }),
    }),
    dump: (collections) => dump(file, collections),
    atOneMoment: moments.atOneMoment,
    collectionNames: async () =>
      tableNames(reading)
        .filter((name) => COLLECTION_NAME.test(name))
        .sort(),
    erase: (collections) =>
      writer.enqueue(async () => {
        for (const { name } of [...collections, { name: "_blobs" }]) {
          cache.changing(name);
          writing.run(`DELETE FROM "${name}"`);
        }
      }),
    // Both look first, so that an ordinary start needs no write lock.
    async prepare(collections) {
      if (missingObjects(reading, collections).length > 0)
        await writer.enqueue(async () => createMissing(writing, collections));
    },
    async dropIndexesExcept(collections) {
      if (staleObjects(reading, collections).length > 0)
        await writer.enqueue(async () => dropStale(writing, collections));
    },
    usage: async () => ({
      bytes:
        reading.one<number>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") ?? 0,
      disk: await diskOf(folder),
    }),
    copyAside: (format) => copyAside(reading, folder, format),
    noteErasure: () => writer.enqueue(async () => noteRemnants(writing)),
    finishErasureAtClose() {
      tidyUp = removeRemnants;
    },
    async close() {
      stopExpiring();
      await writer.idle();
      await checkpoints.stop();
      moments.close();
      reading.db.close();
      tidyUp(writing, log);
      writing.db.close();
    },
  };
}
