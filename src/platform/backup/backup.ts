import { statSync } from "node:fs";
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

/** Copies the store as it is, in any format, so a new release can back up before it upgrades. */
export async function backUp(store: Store, file: string, count: Count): Promise<number> {
  await requireWhole(store);
  if (statSync(file, { throwIfNoEntry: false })?.size) {
    await readHeader(file).catch(() => {
      throw new StartError(`${file} exists and is not a backup. Choose another name.`);
    });
  }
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
