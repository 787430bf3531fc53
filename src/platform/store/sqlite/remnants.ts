// `secure_delete` zeroes a row where it stands, but not the stale copies that SQLite leaves when it moves rows between
// pages, nor what was deleted without it. Only rewriting the file removes those. That takes too long to do while serving.
import type { Log } from "../../log.ts";
import { type Connection, LOCK_TIMEOUT_MS } from "./connection.ts";

/** The note is in the file's header, so it outlasts a kill. Call it in a transaction. */
export function noteRemnants(writing: Connection): void {
  writing.run("PRAGMA user_version = 1");
}

function hasRemnants(writing: Connection): boolean {
  return writing.one<number>("PRAGMA user_version") === 1;
}

/** The log holds pages as they were, and the driver's close leaves it there. Another process's read may prevent this. */
function emptyLog(writing: Connection): boolean {
  return writing.one<number>("PRAGMA wal_checkpoint(TRUNCATE)") === 0;
}

/** The quick part, for a command that may be running beside the server. */
export function emptyLogOfRemnants(writing: Connection, log: Log): void {
  try {
    if (hasRemnants(writing)) emptyLog(writing);
  } catch (err) {
    log.warn({ err }, "The database's log could not be emptied");
  }
}

export function removeRemnants(writing: Connection, log: Log): void {
  try {
    if (!hasRemnants(writing)) return;
    log.info("Rewriting the database, so that nothing of what was deleted stays in it");
    writing.one(`PRAGMA busy_timeout = ${LOCK_TIMEOUT_MS}`);
    // The new file is built in the temporary store, and may be larger than the memory.
    writing.run("PRAGMA temp_store = FILE");
    writing.run("VACUUM");
    if (!emptyLog(writing)) throw new Error("Another process is reading it");
    writing.run("PRAGMA user_version = 0");
    emptyLog(writing);
  } catch (err) {
    log.warn({ err }, "What was deleted may still be in the database's files, until the next stop");
  }
}
