import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import { DiskFull, StoreBusy, StoreUnavailable } from "../errors.ts";

/** How long to wait for another process, such as the command line, to let go of a lock. */
export const LOCK_TIMEOUT_MS = 5000;
/** FULL, IOERR_WRITE and IOERR_SHMSIZE. A quota or a limit on a file's size shows only as a failed write. */
const NO_ROOM = [13, 778, 4874];
const OUTAGE = /^SQLITE_(LOCKED|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)/;

/** On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this. */
export const FLUSH_TO_MEDIUM = "PRAGMA fullfsync = ON";

export type Parameter = string | number | Buffer;

/** One connection with its statements cached. `one` and `all` give a statement's first column. */
export interface Connection {
  readonly db: DatabaseSyncInstance;
  one<Value>(sql: string, ...parameters: Parameter[]): Value | undefined;
  all<Value>(sql: string, ...parameters: Parameter[]): Value[];
  /** One row at a time. The driver crashes when a statement is collected in mid-iteration, which the cache prevents. */
  rows<Row>(sql: string): Iterable<Row>;
  /** Gives the number of rows changed. */
  run(sql: string, ...parameters: Parameter[]): number;
}

/** Such as `SQLITE_BUSY`, or empty for an error that is not SQLite's. */
export function codeOf(error: Error): string {
  return "sqliteCodeName" in error ? String(error.sqliteCodeName) : "";
}

function translate(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (codeOf(error).startsWith("SQLITE_BUSY")) return new StoreBusy(error);
  if ("errcode" in error && NO_ROOM.includes(Number(error.errcode))) return new DiskFull(error);
  return OUTAGE.test(codeOf(error)) ? new StoreUnavailable(error) : error;
}

/** The driver cuts a text at its first NUL, so that "a\0b" would find "a". As bytes, it equals no text. */
function bindable(parameter: Parameter): Parameter {
  return typeof parameter === "string" && parameter.includes("\0") ? Buffer.from(parameter) : parameter;
}

export function toBuffer({ buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export function connect(file: string, access: "read" | "write"): Connection {
  const options = { readOnly: access === "read", timeout: LOCK_TIMEOUT_MS, returnArrays: true };
  const db = new DatabaseSync(file, options);
  // 16 MB of pages. The driver's 2 MB would not hold the indexes of a large site.
  db.exec("PRAGMA cache_size = -16000");
  if (access === "write") {
    db.exec("PRAGMA journal_mode = WAL");
    // With a write-ahead log, the driver's default flushes only at checkpoints, and a power cut would lose commits.
    db.exec("PRAGMA synchronous = FULL");
    db.exec(FLUSH_TO_MEDIUM);
    // What is deleted is overwritten with zeros.
    db.exec("PRAGMA secure_delete = ON");
    // Four times the default: a page that changes often is then copied to the main file less often.
    db.exec("PRAGMA wal_autocheckpoint = 4000");
    // Savepoints keep their undo records here; nothing durable does.
    db.exec("PRAGMA temp_store = MEMORY");
  }
  const statements = new Map<string, StatementSyncInstance>();

  function withStatement<R>(sql: string, use: (statement: StatementSyncInstance) => R): R {
    try {
      let statement = statements.get(sql);
      if (!statement) {
        statement = db.prepare(sql);
        statements.set(sql, statement);
      }
      return use(statement);
    } catch (error) {
      throw translate(error);
    }
  }

  return {
    db,
    one: (sql, ...parameters) =>
      withStatement(sql, (statement) => statement.get(...parameters.map(bindable))?.[0]),
    all: (sql, ...parameters) =>
      withStatement(sql, (statement) => statement.all(...parameters.map(bindable)).map(([value]) => value)),
    rows: (sql) => withStatement(sql, (statement) => statement.iterate()),
    run: (sql, ...parameters) =>
      withStatement(sql, (statement) => statement.run(...parameters.map(bindable)).changes),
  };
}
