import type { Settings } from "../settings.ts";
import { migrate, type Schema } from "./migrations.ts";
import { openSqlite } from "./sqlite/open.ts";
import type { Store } from "./store.ts";

async function connect({ DB_URL, DATA_DIR }: Settings): Promise<Store> {
  // The driver takes a while to load, and most sites never need it.
  return DB_URL ? (await import("./mongo/open.ts")).openMongo(DB_URL) : openSqlite(DATA_DIR);
}

/** Opens the store that the settings name, creating it or bringing it up to date. */
export async function openStore(settings: Settings, schema: Schema): Promise<Store> {
  const store = await connect(settings);
  try {
    await migrate(store, schema);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
