import { existsSync } from "node:fs";
import { CommandError } from "../command-line.ts";
import type { Log } from "../log.ts";
import type { Settings } from "../settings.ts";
import { checkNames, meta, type Schema } from "./format.ts";
import { upgrade } from "./migrations.ts";
import { sqliteFile } from "./sqlite/files.ts";
import { openSqlite } from "./sqlite/open.ts";
import type { Store } from "./store.ts";
import { enforceContract } from "./transactions.ts";

/** Commands other than `serve` and the like fail on a missing store, so that a wrong DATA_DIR does not create an empty site. */
export type IfMissing = "create" | "fail";

function missing(location: string): CommandError {
  return new CommandError(`There is no Pitstop data in ${location}. Check the folder, DATA_DIR and DB_URL.`);
}

/** The store that the settings name, in whatever format it is. */
export async function connectStore(
  { DB_URL, DATA_DIR }: Settings,
  log: Log,
  ifMissing: IfMissing,
): Promise<Store> {
  if (ifMissing === "fail" && !DB_URL && !existsSync(sqliteFile(DATA_DIR)))
    throw missing(sqliteFile(DATA_DIR));
  // The driver takes a while to load, and most sites never need it.
  const database = DB_URL
    ? await (await import("./mongo/open.ts")).openMongo(DB_URL)
    : openSqlite(DATA_DIR, log);
  const store = enforceContract(database, log);
  if (ifMissing === "create") return store;
  if ((await store.collectionNames()).includes(meta.name) && (await store.get(meta, "format"))) return store;
  await store.close();
  throw missing(store.location);
}

/** The store, brought up to date. */
export async function openStore(
  settings: Settings,
  schema: Schema,
  log: Log,
  ifMissing: IfMissing = "create",
): Promise<Store> {
  checkNames(schema);
  const store = await connectStore(settings, log, ifMissing);
  try {
    await upgrade(store, schema, log);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
