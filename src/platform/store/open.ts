import type { Settings } from "../settings.ts";
import { migrate, type Schema } from "./migrations.ts";
import { openSqlite } from "./sqlite/open.ts";
import type { Store } from "./store.ts";

/** Opens the store that the settings name, creating it or bringing it up to date. */
export async function openStore(settings: Settings, schema: Schema): Promise<Store> {
  const store = openSqlite(settings.DATA_DIR);
  try {
    await migrate(store, schema);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
