import { mkdirSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError } from "../../command-line.ts";
import { diskOf } from "../disk.ts";
import { COLLECTION_NAME, type CollectionShape, type Database, type SnapshotItem } from "../store.ts";
import { startCheckpoints } from "./checkpoints.ts";
import { type Connection, connect, toBuffer } from "./connection.ts";
import { watchDisk } from "./disk.ts";
import { createWriter } from "./group-commit.ts";
import { createOperations, createReader } from "./operations.ts";
import { createReadCache } from "./read-cache.ts";
import {
  CREATE_BLOBS,
  createMissing,
  dropStale,
  missingObjects,
  staleObjects,
  tableNames,
} from "./schema.ts";

async function* snapshot(
  file: string,
  collections: readonly CollectionShape[],
): AsyncGenerator<SnapshotItem, void> {
  const connection = connect(file, "read");
  try {
    connection.run("BEGIN");
    for (const { name } of collections) {
      for (const [doc] of connection.rows<[string]>(`SELECT doc FROM "${name}"`)) {
        yield { collection: name, doc: JSON.parse(doc) };
      }
    }
    for (const [blob, bytes] of connection.rows<[string, Uint8Array]>("SELECT id, bytes FROM _blobs"))
      yield { blob, bytes: toBuffer(bytes) };
  } finally {
    connection.db.close();
  }
}

function connectForWriting(folder: string, file: string): Connection {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const connection = connect(file, "write");
    connection.run(CREATE_BLOBS);
    return connection;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new CommandError(`Cannot open ${file} (${error.message}). Check DATA_DIR.`);
  }
}

/** The copy appears whole or not at all. */
function copyTo(reading: Connection, copy: string): string {
  const part = `${copy}.part`;
  rmSync(part, { force: true });
  try {
    reading.run("VACUUM INTO ?", part);
    renameSync(part, copy);
    return copy;
  } catch (error) {
    rmSync(part, { force: true });
    if (!(error instanceof Error)) throw error;
    throw new CommandError(
      `Cannot copy the data to ${copy} before upgrading it (${error.message}). Make room there.`,
    );
  }
}

export function sqliteFile(folder: string): string {
  return resolve(folder, "pitstop.sqlite");
}

export function openSqlite(folder: string): Database {
  const file = sqliteFile(folder);
  const writing = connectForWriting(folder, file);
  // Reads outside a transaction have their own connection, and so never see uncommitted data.
  const reading = connect(file, "read");
  const cache = createReadCache(writing);
  const checkpoints = startCheckpoints(file);
  const writer = createWriter(writing, () => {
    cache.forgetChanged();
    checkpoints.noteCommit();
  });
  const tx = createOperations(writing, cache);

  return {
    ...createReader(reading, cache),
    location: file,
    // With one writer, all transactions run one after another, whatever their key.
    ...watchDisk(folder, (_key, work, kind) => writer.enqueue(() => work(tx), kind)),
    snapshot: (collections) => snapshot(file, collections),
    async atOneMoment(work) {
      const own = connect(file, "read");
      try {
        own.run("BEGIN");
        return await work(createReader(own));
      } finally {
        own.db.close();
      }
    },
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
    copyAside: (label) => copyTo(reading, resolve(folder, `pitstop.${label}.sqlite`)),
    async close() {
      await writer.idle();
      await checkpoints.stop();
      reading.db.close();
      writing.db.close();
    },
  };
}
