import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { FLUSH_TO_MEDIUM } from "./connection.ts";

/** The thread starts only after this many commits, so that a short command never pays for it. */
const COMMITS_BEFORE_START = 200;
const PAUSE_MS = 300;

/** The thread's source, inline since it is too small for a bundle. It ignores a failed copy, which the next one repeats. */
const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  const db = new (require(workerData.driver).DatabaseSync)(workerData.file);
  db.exec("PRAGMA synchronous = FULL; ${FLUSH_TO_MEDIUM}");
  parentPort.on("message", (order) => {
    if (order === "stop") {
      db.close();
      return parentPort.close();
    }
    try {
      db.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch {}
  });
`;

export interface Checkpoints {
  noteCommit(): void;
  stop(): Promise<void>;
}

/**
 * Copies the write-ahead log to the main file in a thread of its own. SQLite still does so by itself when the log is
 * long, holding up every request, but then finds little left to copy. Durability rests on the log alone.
 */
export function startCheckpoints(file: string): Checkpoints {
  let thread: Worker | undefined;
  let exited: Promise<unknown> | undefined;
  let [commits, askedAt] = [0, 0];

  function start(): Worker {
    const driver = createRequire(import.meta.url).resolve("@photostructure/sqlite");
    const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData: { driver, file } });
    worker.on("error", () => {}).unref();
    exited = new Promise((resolve) => worker.once("exit", resolve));
    return worker;
  }

  return {
    noteCommit() {
      if (++commits < COMMITS_BEFORE_START || performance.now() - askedAt < PAUSE_MS) return;
      askedAt = performance.now();
      thread ??= start();
      thread.postMessage("checkpoint");
    },
    async stop() {
      // A thread that is terminated inside the driver can take the process with it.
      thread?.ref();
      thread?.postMessage("stop");
      await exited;
    },
  };
}
