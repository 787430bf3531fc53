import { existsSync, realpathSync, statSync } from "node:fs";
import { CommandError, uptime } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { collection, format, meta, requireNoRestore, restoring, type Store } from "#platform/public/store.ts";
import { type Approve, readBack, readHeader, writeBackup } from "./file.ts";
import { backupState } from "./state.ts";

export type Count = (items: number) => void;

export async function* counted<Item>(items: AsyncIterable<Item>, count: Count): AsyncIterable<Item> {
  let done = 0;
  for await (const item of items) {
    if (++done % 500 === 1) count(done);
    yield item;
  }
}

/** The file to write, with a symbolic link resolved. Only an empty file or an earlier backup may be replaced. */
async function targetOf(name: string): Promise<string> {
  if (!existsSync(name)) return name;
  const found = statSync(name);
  if (found.isFile() && (found.size === 0 || (await readHeader(name).catch(() => false))))
    return realpathSync(name);
  throw new CommandError(`${name} exists and is not a backup. Choose another name.`);
}

/** Copies the store as it is, in any format, so a new release can back up before it upgrades. */
export async function backUp(store: Store, name: string, count: Count, approve?: Approve): Promise<number> {
  await requireNoRestore(store, store.location);
  const file = await targetOf(name);
  const collections = (await store.collectionNames()).filter(
    (name) => ![meta, restoring, backupState, uptime].some((own) => own.name === name),
  );
  // The format is the snapshot's first item, so it fits the data even while another process migrates.
  const items = store.dump([meta, ...collections.map((name) => collection(name))]);
  try {
    const first = await items.next();
    const found = format.parse(!first.done && "json" in first.value && JSON.parse(first.value.json));
    const header = { pitstopBackup: 1, date: isoDate(Date.now()), format: found, collections } as const;
    return await writeBackup(file, header, counted(items, count), approve);
  } finally {
    await items.return();
  }
}

/** As `backUp`, but the file gets its name only once all of it has been read back. */
export function backUpChecked(store: Store, name: string, signal: AbortSignal): Promise<number> {
  return backUp(
    store,
    name,
    () => signal.throwIfAborted(),
    async (part, items) => {
      try {
        await readBack(part, items, signal);
      } catch (error) {
        throw signal.aborted ? error : new CommandError(`${name} did not read back whole. Check its disk.`);
      }
    },
  );
}
