import type { Connection } from "./connection.ts";

const MOST_DOCUMENTS = 20_000;
const LONGEST_DOCUMENT = 1024;
/** Another process, such as the command line, is noticed within this time. */
const LOOK_EVERY_MS = 1;

/** Small documents that were read by id, such as the session and the user behind every request. */
export interface ReadCache {
  read(table: string, id: string, load: () => string | undefined): string | undefined;
  /** Notes a write to that document, or without an id to any of that table. */
  changing(table: string, id?: string): void;
  /** Call it as soon as the writes have been committed. */
  forgetChanged(): void;
}

export function createReadCache(writing: Connection): ReadCache {
  const tables = new Map<string, Map<string, string>>();
  const changes: { table: string; id?: string }[] = [];
  let [added, lookedAt, version] = [0, 0, 0];

  function dropIfStale(): void {
    const now = performance.now();
    if (now - lookedAt < LOOK_EVERY_MS) return;
    // data_version changes only when another connection has committed.
    const current = writing.one<number>("PRAGMA data_version") ?? 0;
    if (current !== version || added > MOST_DOCUMENTS) {
      tables.clear();
      added = 0;
    }
    [lookedAt, version] = [now, current];
  }

  return {
    read(table, id, load) {
      dropIfStale();
      const known = tables.get(table)?.get(id);
      if (known !== undefined) return known;
      const json = load();
      if (json !== undefined && json.length <= LONGEST_DOCUMENT) {
        tables.set(table, (tables.get(table) ?? new Map()).set(id, json));
        added++;
      }
      return json;
    },
    changing: (table, id) => void changes.push({ table, id }),
    forgetChanged() {
      for (const { table, id } of changes.splice(0)) {
        if (id === undefined) tables.delete(table);
        else tables.get(table)?.delete(id);
      }
    },
  };
}
