import type { Connection } from "./connection.ts";

const MOST_DOCUMENTS = 20_000;
const LONGEST_DOCUMENT = 1024;
/** A smaller count takes hardly longer than looking it up. */
const LEAST_COUNT = 200;
/** Another process, such as the command line, is noticed within this time. */
const LOOK_EVERY_MS = 1;

/** Small documents that were read by id, such as the session and the user behind every request, and large counts. */
export interface ReadCache {
  read(table: string, id: string, load: () => string | undefined): string | undefined;
  /** Counting takes 70 ns a row, and a list asks for its total with every page. Any write to the table forgets it. */
  count(table: string, question: string, load: () => number): number;
  /** Notes a write to that document, or without an id to any of that table. */
  changing(table: string, id?: string): void;
  /** Call it as soon as the writes have been committed. */
  forgetChanged(): void;
}

export function createReadCache(writing: Connection): ReadCache {
  const tables = new Map<string, Map<string, string>>();
  const counts = new Map<string, Map<string, number>>();
  const changes: { table: string; id?: string }[] = [];
  let [added, lookedAt, version] = [0, 0, 0];

  function dropIfStale(): void {
    const now = performance.now();
    if (now - lookedAt < LOOK_EVERY_MS) return;
    // data_version changes only when another connection has committed.
    const current = writing.one<number>("PRAGMA data_version") ?? 0;
    if (current !== version || added > MOST_DOCUMENTS) {
      tables.clear();
      counts.clear();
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
    count(table, question, load) {
      dropIfStale();
      const known = counts.get(table)?.get(question);
      if (known !== undefined) return known;
      const count = load();
      if (count >= LEAST_COUNT) {
        counts.set(table, (counts.get(table) ?? new Map()).set(question, count));
        added++;
      }
      return count;
    },
    changing: (table, id) => void changes.push({ table, id }),
    forgetChanged() {
      for (const { table, id } of changes.splice(0)) {
        counts.delete(table);
        if (id === undefined) tables.delete(table);
        else tables.get(table)?.delete(id);
      }
    },
  };
}
