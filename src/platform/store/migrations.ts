import { must } from "#kernel/must.ts";
import type { Log } from "../log.ts";
import { DuplicateKey, StoreBusy } from "./errors.ts";
import {
  collectionsOf,
  formatOf,
  type Migration,
  meta,
  requireNoRestore,
  requireReadable,
  restoring,
  type Schema,
  type StoreFormat,
} from "./format.ts";
import { type Reader, type Store, type Transaction, withoutIndexes } from "./store.ts";

/** Each has waited some seconds, so together they outlast a twin's index build, or a killed process's locks. */
const TRIES_WHILE_BUSY = 100;

interface Pending {
  part: string;
  /** The part's version once it is done. */
  version: number;
  migration: Migration;
}

/** In the order of the parts, except that one which is half done comes first. */
function pendingIn({ parts, underWay }: StoreFormat, schema: Schema): Pending[] {
  return schema
    .toSorted((a, b) => Number(b.name === underWay?.part) - Number(a.name === underWay?.part))
    .flatMap(({ name, migrations = [] }) =>
      migrations
        .map((migration, at) => ({ part: name, version: at + 1, migration }))
        .slice(parts?.[name] ?? 0),
    );
}

async function waitingForOthers<R>(log: Log, work: () => Promise<R>): Promise<R> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StoreBusy) || tries === TRIES_WHILE_BUSY) throw error;
      if (tries === 1) log.warn("Waiting for another process to release the store");
    }
  }
}

async function loadFormat(reader: Reader): Promise<StoreFormat> {
  return must(await reader.get(meta, "format"));
}

/** Applies one batch. Gives false when there was none left. */
async function advance(tx: Transaction, schema: Schema): Promise<boolean> {
  const found = await loadFormat(tx);
  requireReadable(found, schema, "The store");
  const [{ parts, underWay }, { version }] = [found, formatOf(schema, found)];
  const [next] = pendingIn(found, schema);
  if (!next) return false;
  // Written first, so that a twin process collides here, before it converts anything.
  await tx.put(meta, { id: "format", version, parts: { ...parts, [next.part]: next.version } });
  const place = await next.migration.step(tx, underWay?.place);
  if (place !== undefined)
    await tx.put(meta, { id: "format", version, parts, underWay: { part: next.part, place } });
  return true;
}

/** Runs the migrations that the store lacks, and then makes its indexes the declared ones. */
export async function migrate(store: Store, schema: Schema, log: Log): Promise<void> {
  const collections = collectionsOf(schema);
  const pending = pendingIn(await loadFormat(store), schema);
  if (pending.length > 0) {
    const needed = pending.flatMap(({ migration }) => migration.needs ?? []);
    await waitingForOthers(log, async () => {
      // A migration may remove names, and older releases left what they deleted in the file.
      await store.noteErasure?.();
      // A unique index that is being retired must not stand in the way of the migration that retires it.
      await store.dropIndexesExcept([...collections, ...needed]);
      await store.prepare([...collections.map(withoutIndexes), ...needed]);
    });
    while (await waitingForOthers(log, () => store.transaction("format", (tx) => advance(tx, schema))));
  }
  await waitingForOthers(log, async () => {
    await store.dropIndexesExcept(collections);
    await store.prepare(collections);
  });
}

/** A new store gets this program's format, and needs no migration. */
async function readOrSetFormat(store: Store, schema: Schema): Promise<StoreFormat> {
  if (!(await store.get(meta, "format")))
    await store
      .transaction("format", (tx) => tx.insert(meta, { id: "format", ...formatOf(schema) }))
      .catch((error) => {
        // A twin process was quicker.
        if (!(error instanceof DuplicateKey)) throw error;
      });
  return loadFormat(store);
}

/** Copies the store and raises its format in one transaction, so that no twin process copies it half migrated. */
function beginUpgrade(store: Store, version: number, log: Log): Promise<void> {
  return store.transaction("format", async (tx) => {
    const found = await loadFormat(tx);
    if (found.version >= version) return;
    const copy = store.copyAside?.(found.version);
    await tx.put(meta, { ...found, id: "format", version });
    const upgrading = `Upgrading ${store.location} from format ${found.version} to ${version}`;
    tx.afterCommit(() => log.warn(copy ? `${upgrading}. A copy of it as it was is in ${copy}` : upgrading));
  });
}

/** Brings a store to this program's format. One in a newer format is refused, untouched. */
export async function upgrade(store: Store, schema: Schema, log: Log): Promise<void> {
  const found = await waitingForOthers(log, async () => {
    await store.prepare([meta, restoring]);
    await requireNoRestore(store, store.location);
    return readOrSetFormat(store, schema);
  });
  requireReadable(found, schema, `The data in ${store.location}`);
  const { version } = formatOf(schema, found);
  if (found.version < version) await waitingForOthers(log, () => beginUpgrade(store, version, log));
  await migrate(store, schema, log);
}
