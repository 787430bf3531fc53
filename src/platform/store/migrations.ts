import { StartError } from "../start-error.ts";
import { DuplicateKey } from "./errors.ts";
import { type CollectionShape, collection, type Store, type Transaction } from "./store.ts";

const FIRST_VERSION = 1;

export interface Migration {
  /** The format version that it leads to. The whole program shares one sequence, from 2. */
  version: number;
  /**
   * Converts one batch, and gives the place to go on from, or nothing when it is done. The place is saved with
   * the batch, so each batch is applied once, through a crash and with several processes starting together.
   */
  step(tx: Transaction, place: string | undefined): Promise<string | undefined>;
}

export interface Schema {
  collections: readonly CollectionShape[];
  migrations: readonly Migration[];
}

interface Format {
  id: "format";
  version: number;
  place?: string;
}

export const meta = collection<Format>("meta");
/** Holds a document from the first write of a restore to its last. */
export const restoring = collection<{ id: "restore" }>("restoring");

export function formatOf({ migrations }: Schema): number {
  return FIRST_VERSION + migrations.length;
}

async function readFormat(store: Store, ifNew: Format): Promise<Format> {
  try {
    return await store.transaction("format", async (tx) => {
      const format = await tx.get(meta, "format");
      if (!format) await tx.insert(meta, ifNew);
      return format ?? ifNew;
    });
  } catch (error) {
    if (error instanceof DuplicateKey) return readFormat(store, ifNew);
    throw error;
  }
}

/** Gives false when there is nothing left to do. */
async function advance(tx: Transaction, migrations: readonly Migration[]): Promise<boolean> {
  const format = await tx.get(meta, "format");
  const next = migrations.find(({ version }) => version - 1 === format?.version);
  if (!format || !next) return false;
  // Written first, so that a rival process collides here, before it converts anything.
  await tx.put(meta, { id: "format", version: next.version });
  const place = await next.step(tx, format.place);
  if (place !== undefined) await tx.put(meta, { ...format, place });
  return true;
}

export async function requireWhole(store: Store): Promise<void> {
  if (await store.get(restoring, "restore"))
    throw new StartError(`A restore into ${store.location} has not finished. Wait for it, or run it again.`);
}

/** Brings a store to this program's format. One in a newer format is refused, untouched. */
export async function migrate(store: Store, schema: Schema): Promise<void> {
  const { collections, migrations } = schema;
  const versions = migrations.map(({ version }) => version).sort((a, b) => a - b);
  if (versions.some((version, at) => version !== FIRST_VERSION + 1 + at)) {
    throw new Error(`Migrations must be numbered 2, 3, 4 and so on, not ${versions.join(", ")}.`);
  }
  const current = formatOf(schema);

  await store.prepare([meta, restoring]);
  await requireWhole(store);
  const { version, place } = await readFormat(store, { id: "format", version: current });
  const found = place === undefined ? version : version + 1;
  if (found > current) {
    throw new StartError(
      `The data in ${store.location} has format ${found}, and this Pitstop reads up to format ${current}. ` +
        "Upgrade Pitstop.",
    );
  }
  await store.prepare(collections);
  while (await store.transaction("format", (tx) => advance(tx, migrations)));
}
