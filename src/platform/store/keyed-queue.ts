import { E_CANCELED, Mutex } from "async-mutex";
import { StoreUnavailable } from "./errors.ts";

export type KeyedQueue = <R>(key: string, work: () => Promise<R>) => Promise<R>;

/**
 * Runs this process's work with one key one after another. Left to collide and retry, 200 transactions on one
 * document take tens of times as long. This is for speed alone: the database keeps other processes in order.
 */
export function createKeyedQueue(): KeyedQueue {
  const queues = new Map<string, Mutex>();
  return async (key, work) => {
    const queue = queues.get(key) ?? new Mutex();
    queues.set(key, queue);
    try {
      return await queue.runExclusive(() =>
        work().catch((error) => {
          // Otherwise each one in the queue would wait out its own timeout, one after another.
          if (error instanceof StoreUnavailable) queue.cancel();
          throw error;
        }),
      );
    } catch (error) {
      throw error === E_CANCELED ? new StoreUnavailable(new Error("an earlier write timed out")) : error;
    } finally {
      if (!queue.isLocked() && queues.get(key) === queue) queues.delete(key);
    }
  };
}
