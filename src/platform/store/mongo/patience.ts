import { StoreUnavailable } from "../errors.ts";
import { rethrowOutage } from "./errors.ts";

/** Long enough for a replica set to elect a new primary after a step-down. */
const PATIENCE_MS = 6000;

/**
 * Stops waiting for a database that is away. The driver has no such limit: it retries a transaction for two
 * minutes. `work` goes on unheard after the limit, and calls `checkTime` to stop before it changes anything.
 */
export function withPatience<R>(work: (checkTime: () => void) => Promise<R>): Promise<R> {
  return new Promise((resolve, reject) => {
    let late: StoreUnavailable | undefined;
    const timer = setTimeout(() => {
      late = new StoreUnavailable(new Error(`no answer within ${PATIENCE_MS} ms`));
      reject(late);
    }, PATIENCE_MS);
    work(() => {
      if (late) throw late;
    })
      .catch(rethrowOutage)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
