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

function isOutage(error: MongoError): boolean {
  return (
    OUTAGES.some((kind) => error instanceof kind) ||
    OUTAGE_LABELS.some((label) => error.hasErrorLabel(label)) ||
    ("codeName" in error && OUTAGE_NAMES.test(String(error.codeName)))
  );
}

/** For use outside a transaction only. Inside one, the driver needs its own errors to know when to retry. */
export function rethrowOutage(error: unknown): never {
  throw error instanceof MongoError && isOutage(error) ? new StoreUnavailable(error) : error;
}
