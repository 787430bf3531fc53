import { existsSync } from "node:fs";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { meta, migrate, type Schema } from "./migrations.ts";
import { openSqlite, sqliteFile } from "./sqlite/open.ts";
import type { Store } from "./store.ts";

/** A command that only reads or mends must not take a wrong folder for an empty site. */
export type IfMissing = "create" | "fail";

function missing(location: string): StartError {
  return new StartError(`There is no Pitstop data in ${location}. Check the folder, DATA_DIR and DB_URL.`);
}

/** The store that the settings name, in whatever format it is. */
export async function connectStore({ DB_URL, DATA_DIR }: Settings, ifMissing: IfMissing): Promise<Store> {
  if (ifMissing === "fail" && !DB_URL && !existsSync(sqliteFile(DATA_DIR)))
    throw missing(sqliteFile(DATA_DIR));
  // The driver takes a while to load, and most sites never need it.
  const store = DB_URL ? await (await import("./mongo/open.ts")).openMongo(DB_URL) : openSqlite(DATA_DIR);
  if (ifMissing === "create") return store;
  if ((await store.collectionNames()).includes(meta.name) && (await store.get(meta, "format"))) return store;
  await store.close();
  throw missing(store.location);
}

/** The store, brought up to date. */
export async function openStore(
  settings: Settings,
  schema: Schema,
  ifMissing: IfMissing = "create",
): Promise<Store> {
  const store = await connectStore(settings, ifMissing);
  try {
    await migrate(store, schema);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
