import {
  MongoError,
  MongoErrorLabel,
  MongoNetworkError,
  MongoOperationTimeoutError,
  MongoServerSelectionError,
  MongoWriteConcernError,
} from "mongodb";
import { StoreBusy, StoreUnavailable } from "../errors.ts";

const OUTAGES = [
  MongoNetworkError,
  MongoServerSelectionError,
  MongoOperationTimeoutError,
  MongoWriteConcernError,
];
const OUTAGE_LABELS = [
  MongoErrorLabel.TransientTransactionError,
  MongoErrorLabel.UnknownTransactionCommitResult,
  MongoErrorLabel.RetryableWriteError,
];
const OUTAGE_NAMES =
  /NotPrimary|NotWritablePrimary|SteppedDown|Shutdown|Interrupted|TimeLimit|MaxTimeMS|OutOfDiskSpace|MajorityNotAvailable/;

/** The driver passes these on as they are when the socket breaks under a write. */
const BROKEN_SOCKET = ["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"];

function isOutage(error: unknown): error is Error {
  if (!(error instanceof MongoError))
    return error instanceof Error && "code" in error && BROKEN_SOCKET.includes(String(error.code));
  return (
    OUTAGES.some((kind) => error instanceof kind) ||
    OUTAGE_LABELS.some((label) => error.hasErrorLabel(label)) ||
    ("codeName" in error && OUTAGE_NAMES.test(String(error.codeName)))
  );
}

/** For use outside a transaction only. Inside one, the driver needs its own errors to know when to retry. */
export function rethrowOutage(error: unknown): never {
  throw isOutage(error) ? new StoreUnavailable(error) : error;
}

/** Long enough for a replica set to elect a new primary after a step-down. */
const TIME_LIMIT_MS = 6000;

/**
 * Stops waiting for a database that is away. The driver has no such limit: it retries a transaction for two
 * minutes. `work` cannot be cancelled, so it calls `checkTime`, which throws after the limit, before it commits.
 */
export function withTimeLimit<R>(work: (checkTime: () => void) => Promise<R>): Promise<R> {
  return new Promise((resolve, reject) => {
    let late: StoreBusy | undefined;
    const timer = setTimeout(() => {
      late = new StoreBusy(new Error(`no answer within ${TIME_LIMIT_MS} ms`));
      reject(late);
    }, TIME_LIMIT_MS);
    work(() => {
      if (late) throw late;
    })
      .catch(rethrowOutage)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
