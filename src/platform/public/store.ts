// Collections, transactions, and work in batches.

export { newId, sortable } from "../ids.ts";
export { deleteAll, inspectEach, sweepEach, updateSome } from "../store/batches.ts";
export { DiskFull, DuplicateKey } from "../store/errors.ts";
export { type Migration, NOTHING_TO_CONVERT } from "../store/format.ts";
export { createKeyedQueue } from "../store/keyed-queue.ts";
export {
  collection,
  findOne,
  getInOrder,
  type Range,
  type Reader,
  type Store,
  type Transaction,
  totalled,
  type Where,
} from "../store/store.ts";
