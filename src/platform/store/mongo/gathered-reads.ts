import { setImmediate } from "node:timers/promises";
import type { Collection, CollectionShape, Doc, Reader } from "../store.ts";

interface Gathering {
  ids: Set<string>;
  /** Those that more than one caller wants. */
  shared: Set<string>;
  found: Promise<Map<string, Doc>>;
}

/**
 * Asks for the documents of one collection that were wanted in one turn of the event loop with one command.
 * Nobody joins a question that has been sent, so each still sees all that was committed before it asked.
 */
export function gatherReads(getMany: Reader["getMany"]): Reader["get"] {
  const unsent = new Map<string, Gathering>();

  function begin(from: CollectionShape): Gathering {
    const ids = new Set<string>();
    const found = setImmediate().then(() => {
      unsent.delete(from.name);
      return getMany<Doc>(from, [...ids]);
    });
    const gathering = { ids, shared: new Set<string>(), found };
    unsent.set(from.name, gathering);
    return gathering;
  }

  return async <T extends Doc>(from: Collection<T>, id: string) => {
    const { ids, shared, found } = unsent.get(from.name) ?? begin(from);
    (ids.has(id) ? shared : ids).add(id);
    const doc = (await found).get(id) as T | undefined;
    // A caller may change what it gets.
    return shared.has(id) ? structuredClone(doc) : doc;
  };
}
