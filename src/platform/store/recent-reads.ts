import type { Collection, Doc, Reader } from "./store.ts";

const KEPT_MS = 500;

export interface RecentReads {
  get: Reader["get"];
  /** Call it once a transaction that wrote these collections has ended, however it did. */
  forget(names: Iterable<string>): void;
}

/** Everything is forgotten together, which bounds the memory by what half a second can read. */
export function createRecentReads(reader: Reader): RecentReads {
  const byCollection = new Map<string, Map<string, Promise<unknown>>>();
  let since = 0;
  return {
    get<T extends Doc>(from: Collection<T>, id: string) {
      const now = performance.now();
      if (now - since > KEPT_MS) {
        byCollection.clear();
        since = now;
      }
      const known = byCollection.get(from.name) ?? new Map();
      if (!known.has(id)) {
        const reading = reader.get(from, id);
        byCollection.set(from.name, known.set(id, reading));
        reading.catch(() => known.delete(id));
      }
      return known.get(id);
    },
    forget(names) {
      for (const name of names) byCollection.delete(name);
    },
  };
}
