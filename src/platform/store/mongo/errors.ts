import {
  MongoError,
  MongoErrorLabel,
  MongoNetworkError,
  MongoOperationTimeoutError,
  MongoServerSelectionError,
  MongoWriteConcernError,
} from "mongodb";
import { StoreUnavailable } from "../errors.ts";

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
