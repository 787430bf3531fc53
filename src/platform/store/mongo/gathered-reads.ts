import DataLoader from "dataloader";
import { memoize } from "es-toolkit";
import { type Collection, collection, type Doc, type Reader } from "../store.ts";

/**
 * Asks for the documents of one collection that were wanted in one turn of the event loop with one command.
 * Nobody joins a question that has been sent, so each still sees all that was committed before it asked.
 */
export function gatherReads(getMany: Reader["getMany"]): Reader["get"] {
  const loaderOf = memoize((name: string) => {
    async function load(ids: readonly string[]): Promise<(Doc | undefined)[]> {
      const wanted = [...new Set(ids)];
      const found = await getMany(collection(name), wanted);
      // A caller may change what it gets, so no two get the same object.
      const given = new Set<string>();
      return ids.map((id) => {
        if (given.has(id)) return structuredClone(found.get(id));
        given.add(id);
        return found.get(id);
      });
    }
    return new DataLoader(load, { cache: false, batchScheduleFn: setImmediate });
  });
  return <T extends Doc>(from: Collection<T>, id: string) =>
    loaderOf(from.name).load(id) as Promise<T | undefined>;
}
