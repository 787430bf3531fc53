import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MongoClient } from "mongodb";
import { assemble } from "#app/assembly.ts";
import { findMismatches } from "#app/cli/check.ts";
import { parseSettings } from "#platform/settings.ts";
import { unvaried } from "#play/challenges/server/rotation.ts";
import { borrowWorkers } from "./workers.ts";

const inUse = new Set();

/** Creating a database's collections takes a second or two, so each worker empties its databases and uses them again. */
function borrowDatabase() {
  let slot = 0;
  while (inUse.has(slot)) slot++;
  inUse.add(slot);
  const worker = process.env.VITEST_POOL_ID ?? process.env.TEST_WORKER_INDEX;
  const url = `${process.env.TEST_MONGODB}/test-${worker}-${slot}`;
  async function giveBack() {
    const client = new MongoClient(url);
    for (const collection of await client.db().collections()) await collection.deleteMany();
    await client.close();
    inUse.delete(slot);
  }
  return { url, giveBack };
}

/** The settings for a new, empty store of the kind that this run tests, and the way to remove it. */
export function newStorage(kind = process.env.TEST_STORE) {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-test-"));
  const database = kind === "mongodb" ? borrowDatabase() : undefined;
  return {
    folder,
    // A test of the defaults sets BACKUP_DIR or TIME_ZONE to "".
    env: {
      DATA_DIR: join(folder, "data"),
      BACKUP_DIR: "off",
      TIME_ZONE: "UTC",
      VPIC_URL: "off",
      ...(database && { DB_URL: database.url }),
    },
    async remove() {
      rmSync(folder, { recursive: true, force: true });
      await database?.giveBack();
    },
  };
}

/** Changes a record behind a running server's back, where a test cannot move that server's clock. */
export function editStore(storage, collection, id, set) {
  return withStore(storage, (store) => store.transaction(id, (tx) => tx.update(collection, { id }, { set })));
}

async function withAssembly(storage, work) {
  const assembly = await assemble(parseSettings(storage.env), { workers: borrowWorkers() });
  try {
    return await work(assembly);
  } finally {
    await assembly.close();
  }
}

/** Opens a store beside any server that is using it. */
export function withStore(storage, work) {
  return withAssembly(storage, ({ services, collections }) => work(services.store, collections));
}

/** What `pitstop check` would print, without the second that a new process takes. */
export async function mismatchesIn(storage) {
  const found = [];
  await withAssembly(storage, (assembly) => findMismatches(assembly, (mismatch) => found.push(mismatch)));
  return found;
}

/** Every document and blob, a line each, in an order and a form that both kinds of store share. */
export function contentOf(storage) {
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return withStore(storage, async (store, collections) => {
    const lines = [];
    for await (const item of store.snapshot(collections.filter(({ name }) => name !== "uptime")))
      lines.push(item.doc ? JSON.stringify(item, sorted) : `${item.blob} ${item.bytes.toString("base64")}`);
    return lines.sort();
  });
}

/** Has every game set its first challenge, whatever today's date is. */
export function keepFirstTasks(storage) {
  return withStore(storage, (store) =>
    store.transaction("test", (tx) => tx.put(unvaried, { id: "until", day: "9999-12-31" })),
  );
}
