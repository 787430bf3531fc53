import { CommandError, type Log } from "#platform/public/server.ts";
import {
  collection,
  collectionsOf,
  DuplicateKey,
  meta,
  migrate,
  requireReadable,
  restoring,
  type Schema,
  type SnapshotItem,
  type Store,
} from "#platform/public/store.ts";
import { requireNoAccounts } from "../accounts/server/users.ts";
import { type Count, counted } from "./backup.ts";
import { type Header, readHeader, readItems } from "./file.ts";

/** What one transaction writes, at most. */
const BATCH = { items: 500, blobBytes: 4 * 1024 * 1024 };

export interface Verified {
  file: string;
  header: Header;
  items: number;
}

/** Reads a whole backup, so that a bad one is refused before any store is touched. */
export async function verify(file: string, schema: Schema, count: Count): Promise<Verified> {
  const header = await readHeader(file);
  requireReadable(header.format, schema, file);
  let items = 0;
  for await (const _item of counted(readItems(file, header), count)) items++;
  return { file, header, items };
}

async function copyIn(store: Store, items: AsyncIterable<SnapshotItem>): Promise<void> {
  const write = (batch: SnapshotItem[]): Promise<void> =>
    store.transaction("restore", async (tx) => {
      const docs = batch.filter((item) => "doc" in item);
      for (const name of new Set(docs.map((item) => item.collection)))
        await tx.insertMany(
          collection(name),
          docs.flatMap((item) => (item.collection === name ? item.doc : [])),
        );
      const blobs = batch.filter((item) => "blob" in item);
      await tx.putBlobs(new Map(blobs.map(({ blob, bytes }) => [blob, bytes])));
    });
  const batch: SnapshotItem[] = [];
  let blobBytes = 0;
  for await (const item of items) {
    if ("blob" in item) blobBytes += item.bytes.length;
    if (batch.push(item) < BATCH.items && blobBytes < BATCH.blobBytes) continue;
    await write(batch.splice(0));
    blobBytes = 0;
  }
  await write(batch);
}

/** A failure empties the store again. After a crash it stays marked: nothing opens it, and a restore may start over. */
export async function restore(
  store: Store,
  schema: Schema,
  { file, header }: Verified,
  count: Count,
  log: Log,
): Promise<void> {
  const names = new Set([meta.name, ...collectionsOf(schema).map(({ name }) => name), ...header.collections]);
  names.delete(restoring.name);
  const all = [...names].map((name) => collection(name));
  await store.prepare([restoring, ...all]);
  await store.transaction("restore", async (tx) => {
    if (!(await tx.get(restoring, "restore"))) await requireNoAccounts(tx, store.location);
    await tx.put(restoring, { id: "restore" });
  });
  const unmark = (): Promise<unknown> => store.transaction("restore", (tx) => tx.delete(restoring, {}));
  try {
    // An older backup may break today's unique indexes until it is migrated.
    await store.dropIndexesExcept([]);
    await store.erase(all);
    await copyIn(store, counted(readItems(file, header), count));
    await store.transaction("restore", (tx) => tx.put(meta, { id: "format", ...header.format }));
    await migrate(store, schema, log);
  } catch (error) {
    await store.erase(all);
    await unmark();
    throw error instanceof DuplicateKey
      ? new CommandError(`${file} holds a record twice. Nothing was restored.`)
      : error;
  }
  await unmark();
}
