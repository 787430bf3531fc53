import { indexName } from "./plan.ts";
import type { CollectionShape } from "./store.ts";

/** A write broke a unique index, or repeated an id. Catch it outside the transaction. */
export class DuplicateKey extends Error {
  readonly fields: readonly string[];

  constructor(collection: CollectionShape, driverMessage: string) {
    const broken = collection.indexes.find((index) => driverMessage.includes(indexName(collection, index)));
    const fields = broken?.fields ?? ["id"];
    super(`${collection.name} already has a document with that ${fields.join(" and ")}.`);
    this.fields = fields;
  }
}

/** The database is away, full or read-only. The request was fine and can be sent again. */
export class StoreUnavailable extends Error {
  constructor(cause: Error) {
    super(`The database is not available: ${cause.message}`, { cause });
  }
}

/** The database kept a request waiting too long, most likely for a lock that another process holds. */
export class StoreBusy extends StoreUnavailable {}

export class DiskFull extends StoreUnavailable {
  constructor(cause: Error) {
    super(cause);
    this.message = `The database's disk is full, or refuses writes (${cause.message}). Make room on it.`;
  }
}
