import type { Collection, Doc, Reader, Store } from "./store.ts";

const BATCH = 100;

/** The faults that `inspect` finds in a collection. Each look sees one moment, so the server may run meanwhile. */
export async function* inspectEach<T extends Doc>(
  store: Store,
  collection: Collection<T>,
  inspect: (reader: Reader, doc: T) => Promise<string | false | undefined>,
): AsyncIterable<string> {
  const byId: Collection<Doc> = collection;
  for (let after: string | undefined = ""; after !== undefined; ) {
    const gt: string = after;
    const faults: Set<string> = new Set();
    after = await store.atOneMoment(async (reader) => {
      const ids = (await reader.find(byId, { where: { id: { gt } }, by: "id", limit: BATCH })).map(
        ({ id }) => id,
      );
      for (const doc of (await reader.getMany(collection, ids)).values()) {
        const fault = await inspect(reader, doc);
        if (fault) faults.add(fault);
      }
      return ids.at(-1);
    });
    yield* faults;
  }
}
