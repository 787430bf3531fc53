import Database from "better-sqlite3";
import { StoreUnavailable } from "../errors.ts";

/** How long a write waits for another process, such as the command line, to finish its own. */
const BUSY_TIMEOUT_MS = 5000;
const OUTAGE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM)/;

export type Parameter = string | number | Buffer;

/** One connection with its statements cached. A statement that reads selects one column. */
export interface Connection {
  readonly db: Database.Database;
  one<Value>(sql: string, ...parameters: Parameter[]): Value | undefined;
  all<Value>(sql: string, ...parameters: Parameter[]): Value[];
  /** Gives the number of rows changed. */
  run(sql: string, ...parameters: Parameter[]): number;
}

export function connect(file: string, access: "read" | "write"): Connection {
  const db = new Database(file, { readonly: access === "read", timeout: BUSY_TIMEOUT_MS });
  if (access === "write") {
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    // Four times the default: a page that changes often is then copied to the main file less often.
    db.pragma("wal_autocheckpoint = 4000");
    // Savepoints keep their undo records here; nothing durable does.
    db.pragma("temp_store = MEMORY");
  }
  // A row has the type that the caller, who wrote the SQL, asks for.
  type Statement = Database.Statement<Parameter[], never>;
  const statements = new Map<string, Statement>();

  function withStatement<R>(sql: string, use: (statement: Statement) => R): R {
    try {
      let statement = statements.get(sql);
      if (!statement) {
        statement = db.prepare(sql);
        if (statement.reader) statement.pluck();
        statements.set(sql, statement);
      }
      return use(statement);
    } catch (error) {
      throw error instanceof Database.SqliteError && OUTAGE.test(error.code)
        ? new StoreUnavailable(error)
        : error;
    }
  }

  return {
    db,
    one: (sql, ...parameters) => withStatement(sql, (statement) => statement.get(...parameters)),
    all: (sql, ...parameters) => withStatement(sql, (statement) => statement.all(...parameters)),
    run: (sql, ...parameters) => withStatement(sql, (statement) => statement.run(...parameters).changes),
  };
}
