import {
  MongoBulkWriteError,
  MongoError,
  MongoErrorLabel,
  MongoNetworkError,
  MongoOperationTimeoutError,
  MongoServerError,
  MongoServerSelectionError,
  MongoWriteConcernError,
} from "mongodb";
import { DiskFull, StoreBusy, StoreUnavailable } from "../errors.ts";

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
  /NotPrimary|NotWritablePrimary|SteppedDown|Shutdown|Interrupted|TimeLimit|MaxTimeMS|MajorityNotAvailable/;

/** The driver passes these on as they are when the socket breaks under a write. */
const BROKEN_SOCKET = ["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"];

function isOutage(error: unknown): error is Error {
  // Outside a transaction, a bulk write wraps whatever cut it short.
  if (error instanceof MongoBulkWriteError && error.result.getWriteErrors().length === 0) return true;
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
  if (error instanceof MongoServerError && error.codeName === "OutOfDiskSpace") throw new DiskFull(error);
  throw isOutage(error) ? new StoreUnavailable(error) : error;
}

/** Long enough for a replica set to elect a new primary after a step-down. */
const TIME_LIMIT_MS = 6000;

export interface TimeLimit {
  /** Throws once the time is up. Work cannot be cancelled, so it calls this before it commits. */
  check(): void;
  /** The time starts again at each step that is farther than any before, so repeating steps gains none. */
  reached(step: number): void;
}

/**
 * Stops waiting for a database that is away, and not for one that is far. The driver has no such limit: it retries a
 * transaction for two minutes.
 */
export function withTimeLimit<R>(work: (limit: TimeLimit) => Promise<R>): Promise<R> {
  return new Promise((resolve, reject) => {
    let late: StoreBusy | undefined;
    let farthest = 0;
    const timer = setTimeout(() => {
      late = new StoreBusy(new Error(`no answer within ${TIME_LIMIT_MS} ms`));
      reject(late);
    }, TIME_LIMIT_MS);
    work({
      check() {
        if (late) throw late;
      },
      reached(step) {
        if (late || step <= farthest) return;
        farthest = step;
        timer.refresh();
      },
    })
      .catch(rethrowOutage)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
