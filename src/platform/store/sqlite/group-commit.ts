import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { StoreBusy } from "../errors.ts";
import { type Connection, LOCK_TIMEOUT_MS } from "./connection.ts";

/** A group takes up no more transactions after this long, or after twice what a flush takes on a slow disk. */
const GROUP_MS = 3;
const MOST_STATEMENTS = 256;
const LOCK_RETRY_MS = 2;

/** Tells a job's caller its result. */
type Answer = () => void;

interface Job<Run> {
  queuedAt: number;
  run(): Run;
  reject(error: unknown): void;
}

export interface Writer {
  enqueue<R>(work: () => Promise<R>): Promise<R>;
  /** For one statement, which needs no savepoint and goes ahead of the transactions that wait. If it fails, the whole group does. */
  enqueueStatement<R>(write: () => R): Promise<R>;
  /** Resolves when nothing is queued. */
  idle(): Promise<void>;
}

/**
 * Runs the transactions that arrived in one turn of the event loop one after another, each in a savepoint,
 * and commits them with one flush to disk. No caller hears anything before that flush, not even a refusal,
 * since it may rest on what an earlier transaction of the group wrote.
 */
export function createWriter(connection: Connection, onEnd: () => void): Writer {
  // SQLite would wait for another process's lock by stopping the event loop. `begin` waits with a timer instead.
  connection.db.exec("PRAGMA busy_timeout = 0");
  const statements: Job<Answer>[] = [];
  const transactions: Job<Promise<Answer>>[] = [];
  let flushMs = 0;
  let draining: Promise<void> | undefined;

  async function attempt(job: Job<Promise<Answer>>): Promise<Answer> {
    connection.run("SAVEPOINT job");
    let answer: Answer;
    try {
      answer = await job.run();
    } catch (error) {
      // A full or failing disk makes SQLite roll back the whole group by itself.
      if (!connection.db.isTransaction) throw error;
      connection.run("ROLLBACK TO job");
      answer = () => job.reject(error);
    }
    connection.run("RELEASE job");
    return answer;
  }

  /** If the rollback fails too, the next BEGIN fails and calls this again. */
  function rollBack(): void {
    try {
      if (connection.db.isTransaction) connection.run("ROLLBACK");
    } catch {}
  }

  /** Gives whether it got the write lock. If not, it turns away the jobs that have waited long enough. */
  function begin(): boolean {
    try {
      connection.run("BEGIN IMMEDIATE");
      return true;
    } catch (error) {
      const oldest = error instanceof StoreBusy ? performance.now() - LOCK_TIMEOUT_MS : Infinity;
      for (const queue of [statements, transactions])
        while (queue[0] && queue[0].queuedAt <= oldest) queue.shift()?.reject(error);
      rollBack();
      return false;
    }
  }

  async function commitGroup(): Promise<void> {
    const first = statements.splice(0, MOST_STATEMENTS);
    const group: Job<unknown>[] = [...first];
    try {
      const answers = first.map((job) => job.run());
      const until = performance.now() + Math.max(GROUP_MS, 2 * flushMs);
      for (
        let job = transactions.shift();
        job;
        job = performance.now() < until ? transactions.shift() : undefined
      ) {
        group.push(job);
        answers.push(await attempt(job));
      }
      const from = performance.now();
      connection.run("COMMIT");
      // An average, so that one slow flush does not make the next group long too.
      flushMs += (performance.now() - from - flushMs) / 16;
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of group) job.reject(error);
      rollBack();
    } finally {
      onEnd();
    }
  }

  async function drain(): Promise<void> {
    while (statements.length + transactions.length > 0) {
      await setImmediate();
      await (begin() ? commitGroup() : sleep(LOCK_RETRY_MS));
    }
    draining = undefined;
  }

  return {
    enqueue: (work) =>
      new Promise((resolve, reject) => {
        transactions.push({
          queuedAt: performance.now(),
          run: () => work().then((result) => () => resolve(result)),
          reject,
        });
        draining ??= drain();
      }),
    enqueueStatement: (write) =>
      new Promise((resolve, reject) => {
        statements.push({
          queuedAt: performance.now(),
          run: () => resolve.bind(undefined, write()),
          reject,
        });
        draining ??= drain();
      }),
    idle: async () => draining,
  };
}
