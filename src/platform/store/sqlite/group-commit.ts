import { setImmediate as nextTurn } from "node:timers/promises";
import type { Connection } from "./connection.ts";

/** Bounds how long one group holds the event loop. */
const MAX_GROUP = 256;

interface Job {
  /** Does the work, and gives what tells its caller the result. */
  run(): Promise<() => void>;
  reject(error: unknown): void;
}

export interface Writer {
  enqueue<R>(work: () => Promise<R>): Promise<R>;
  /** Resolves when nothing is queued. */
  idle(): Promise<void>;
}

/**
 * Runs the transactions that arrived in one turn of the event loop one after another, each in a savepoint,
 * and commits them with one flush to disk. No caller hears anything before that flush, not even a refusal,
 * since it may rest on what an earlier transaction of the group wrote.
 */
export function createWriter(connection: Connection, onEnd: () => void): Writer {
  const queue: Job[] = [];
  let draining: Promise<void> | undefined;

  async function attempt(job: Job): Promise<() => void> {
    connection.run("SAVEPOINT job");
    let answer: () => void;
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

  /** Should even this fail, the next group fails to begin, and tries again. */
  function rollBack(): void {
    try {
      if (connection.db.isTransaction) connection.run("ROLLBACK");
    } catch {}
  }

  async function commit(group: Job[]): Promise<void> {
    try {
      connection.run("BEGIN IMMEDIATE");
      const answers: (() => void)[] = [];
      for (const job of group) answers.push(await attempt(job));
      connection.run("COMMIT");
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of group) job.reject(error);
      rollBack();
    } finally {
      onEnd();
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await nextTurn();
      await commit(queue.splice(0, MAX_GROUP));
    }
    draining = undefined;
  }

  return {
    enqueue: (work) =>
      new Promise((resolve, reject) => {
        queue.push({ run: () => work().then((result) => () => resolve(result)), reject });
        draining ??= drain();
      }),
    idle: async () => draining,
  };
}
