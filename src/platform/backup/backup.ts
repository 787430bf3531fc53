import { existsSync, realpathSync, statSync } from "node:fs";
import { must } from "#kernel/must.ts";
import { isoDate } from "../clock.ts";
import { StartError } from "../start-error.ts";
import { meta, requireWhole, restoring } from "../store/migrations.ts";
import { collection, type SnapshotItem, type Store } from "../store/store.ts";
import { readHeader, writeBackup } from "./file.ts";

export type Count = (items: number) => void;

export async function* counted(
  items: AsyncIterable<SnapshotItem>,
  count: Count,
): AsyncIterable<SnapshotItem> {
  let done = 0;
  for await (const item of items) {
    if (++done % 500 === 1) count(done);
    yield item;
  }
}

/** A link leads to its file. Only an empty file or an earlier backup may be replaced. */
async function targetOf(name: string): Promise<string> {
  if (!existsSync(name)) return name;
  const found = statSync(name);
  if (found.isFile() && (found.size === 0 || (await readHeader(name).catch(() => false))))
    return realpathSync(name);
  throw new StartError(`${name} exists and is not a backup. Choose another name.`);
}

/** Copies the store as it is, in any format, so a new release can back up before it upgrades. */
export async function backUp(store: Store, name: string, count: Count): Promise<number> {
  await requireWhole(store);
  const file = await targetOf(name);
  const collections = (await store.collectionNames()).filter(
    (name) => name !== meta.name && name !== restoring.name,
  );
  const { version, place } = must(await store.get(meta, "format"));
  const header = {
    pitstopBackup: 1,
    date: isoDate(Date.now()),
    format: { version, place },
    collections,
  } as const;
  return writeBackup(
    file,
    header,
    counted(store.snapshot(collections.map((name) => collection(name))), count),
  );
}
