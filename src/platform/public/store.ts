// Collections, transactions, and work in batches.

export { newId, sortable } from "../ids.ts";
export { BATCH, convertEach, deleteAll, inspectEach, sweepEach, updateSome } from "../store/batches.ts";
export { diskOf } from "../store/disk.ts";
export { DiskFull, DuplicateKey, StoreUnavailable } from "../store/errors.ts";
export {
  collectionsOf,
  format,
  type Migration,
  meta,
  NOTHING_TO_CONVERT,
  requireNoRestore,
  requireReadable,
  restoring,
  type Schema,
  type StoredPart,
} from "../store/format.ts";
export { createKeyedQueue, type KeyedQueue } from "../store/keyed-queue.ts";
export { migrate } from "../store/migrations.ts";
export { logSetback } from "../store/outages.ts";
export {
  COLLECTION_NAME,
  COMMITTED,
  type Collection,
  type Commit,
  collection,
  type Disk,
  type Doc,
  type DumpItem,
  type Field,
  findOne,
  getInOrder,
  type Range,
  type Reader,
  type SnapshotItem,
  type Store,
  searched,
  type Transaction,
  totalled,
  type Where,
} from "../store/store.ts";
