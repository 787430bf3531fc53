import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { StartError } from "../../start-error.ts";
import type { CollectionShape, SnapshotItem, Store } from "../store.ts";
import { startCheckpoints } from "./checkpoints.ts";
import { type Connection, connect, toBuffer } from "./connection.ts";
import { createWriter } from "./group-commit.ts";
import { createReader, createTransaction } from "./operations.ts";
import { createRecent } from "./recent.ts";
import { CREATE_BLOBS, createStatements } from "./sql.ts";

async function* snapshot(file: string, collections: readonly CollectionShape[]): AsyncIterable<SnapshotItem> {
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
    throw new StartError(`Cannot open ${file} (${error.message}). Check DATA_DIR.`);
  }
}

export function sqliteFile(folder: string): string {
  return resolve(folder, "pitstop.sqlite");
}

export function openSqlite(folder: string): Store {
  const file = sqliteFile(folder);
  const writing = connectForWriting(folder, file);
  // Reads outside a transaction have their own connection, and so never see uncommitted data.
  const reading = connect(file, "read");
  const recent = createRecent(writing);
  const checkpoints = startCheckpoints(file);
  const writer = createWriter(writing, () => {
    recent.forgetChanged();
    checkpoints.noteCommit();
  });
  const tx = createTransaction(writing, recent);

  return {
    ...createReader(reading, recent),
    location: file,
    // With one writer, all transactions take turns, whatever their key.
    transaction: (_key, work) => writer.enqueue(() => work(tx)),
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
      reading.all(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '*_*' ORDER BY name",
      ),
    erase: (collections) =>
      writer.enqueue(async () => {
        for (const { name } of [...collections, { name: "_blobs" }]) {
          recent.changing(name);
          writing.run(`DELETE FROM "${name}"`);
        }
      }),
    prepare: (collections) =>
      writer.enqueue(async () => {
        for (const statement of collections.flatMap(createStatements)) writing.run(statement);
      }),
    async close() {
      await writer.idle();
      await checkpoints.stop();
      reading.db.close();
      writing.db.close();
    },
  };
}
