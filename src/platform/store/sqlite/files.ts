// The database's files and its copies, which only their owner may read.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { DAY, HOUR } from "../../clock.ts";
import { CommandError } from "../../command-line.ts";
import type { Log } from "../../log.ts";
import type { Connection } from "./connection.ts";

const OWNER_ONLY = 0o600;
const COPY_KEPT_FOR = 30 * DAY;
/** With what a kill, or a look inside it, may have left. */
const COPY = /^pitstop\.format-\d+\.sqlite(\.part)?(-wal|-shm|-journal)?$/;

export function sqliteFile(folder: string): string {
  return resolve(folder, "pitstop.sqlite");
}

/** A copy holds those who are deleted after it was made, so it lies among the backups. */
function copiesFolder(folder: string): string {
  return resolve(folder, "backups");
}

function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

function makeFile(file: string): void {
  // Closing a file drops every lock that this process has on it, so one that exists is not opened.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: OWNER_ONLY });
}

/** Some disks have no modes, and a file may be another user's. Neither should keep the site from starting. */
function closeToOthers(file: string, log: Log): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  try {
    if (mode & 0o077) chmodSync(file, mode & OWNER_ONLY);
  } catch (err) {
    log.warn({ err }, `Other users of this machine may be able to read ${file}`);
  }
}

/** Before SQLite opens the database, since it gives a new log the database's mode. */
export function prepareFiles(folder: string, log: Log): void {
  const file = sqliteFile(folder);
  makeFolder(folder);
  makeFile(file);
  for (const ending of ["", "-wal", "-shm"]) closeToOthers(file + ending, log);
}

/** The copy appears whole or not at all. Gives its path. */
export function copyAside(reading: Connection, folder: string, format: number): string {
  const copy = join(copiesFolder(folder), `pitstop.format-${format}.sqlite`);
  const part = `${copy}.part`;
  try {
    makeFolder(copiesFolder(folder));
    rmSync(part, { force: true });
    makeFile(part);
    reading.run("VACUUM INTO ?", part);
    renameSync(part, copy);
    return copy;
  } catch (error) {
    if (existsSync(part)) rmSync(part);
    if (!(error instanceof Error)) throw error;
    throw new CommandError(
      `Cannot copy the data to ${copy} before upgrading it (${error.message}). Make room there.`,
    );
  }
}

function copiesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => COPY.test(name)) : [];
}

function tidyCopies(folder: string, log: Log): void {
  const copies = copiesFolder(folder);
  for (const place of [folder, copies]) {
    for (const name of copiesIn(place)) {
      const file = join(place, name);
      closeToOthers(file, log);
      if (statSync(file).mtimeMs <= Date.now() - COPY_KEPT_FOR) {
        rmSync(file);
        log.info(`Removed ${file}, a copy from an upgrade over ${COPY_KEPT_FOR / DAY} days ago`);
      } else if (place !== copies) {
        // Format 30 left its copy beside the database. The backups may be on another disk, where no rename reaches.
        makeFolder(copies);
        cpSync(file, join(copies, name), { preserveTimestamps: true });
        rmSync(file);
      }
    }
  }
}

/** Removes the copies that are too old, now and every hour. Gives the way to stop. */
export function expireCopies(folder: string, log: Log): () => void {
  function tidy(): void {
    try {
      tidyCopies(folder, log);
    } catch (err) {
      log.warn({ err }, "The copies from earlier upgrades could not be tidied. It will be tried again");
    }
  }
  tidy();
  const timer = setInterval(tidy, HOUR).unref();
  return () => clearInterval(timer);
}
