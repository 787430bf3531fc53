import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Semaphore } from "async-mutex";
import { Piscina } from "piscina";
import { clamp } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "../clock.ts";
import { distFolder } from "../package.ts";

export const WORKER_LIMITS = {
  threads: clamp(availableParallelism() - 1, 2, 4),
  queue: 32,
  patience: 15 * SECOND,
};

export class WorkersBusy extends Error {}

/** The functions of a `tasks.ts`, as they are called from outside its thread. */
export type Remote<Tasks> = <Name extends keyof Tasks & string>(
  name: Name,
  input: Tasks[Name] extends (input: infer Input) => unknown ? Input : never,
) => Promise<Tasks[Name] extends (input: never) => infer Output ? Awaited<Output> : never>;

export interface Workers {
  /** Runs the functions of `features/<feature>/tasks.ts`. Throws `WorkersBusy` rather than keep a caller waiting. */
  of<Tasks>(feature: string): Remote<Tasks>;
  /** Tasks that wait for a thread. */
  readonly waiting: number;
  close(): Promise<void>;
}

/** Threads for what takes too long for a request's turn. They start when needed, and a crashed one is replaced. */
export function createWorkers(folder = distFolder, { threads, queue, patience } = WORKER_LIMITS): Workers {
  // Where the system allows, they yield the processor to the thread that answers requests.
  const pool = new Piscina({
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 5 * MINUTE,
    niceIncrement: 10,
    // So that tasks are imported. Node aborts the whole process when a thread is ended while it `require`s an ES module.
    execArgv: ["--no-experimental-require-module"],
  });
  // Tasks wait here, not in the pool, which starts no thread for its own queue after a crash.
  const turns = new Semaphore(threads);
  let unfinished = 0;
  return {
    of: (feature) => async (name, input) => {
      if (unfinished >= threads + queue) throw new WorkersBusy();
      const signal = AbortSignal.timeout(patience);
      unfinished++;
      try {
        const filename = join(folder, `${feature}-tasks.js`);
        return await turns.runExclusive(() => pool.run(input, { filename, name, signal }));
      } catch (error) {
        throw signal.aborted ? new WorkersBusy() : error;
      } finally {
        unfinished--;
      }
    },
    get waiting() {
      return Math.max(0, unfinished - threads);
    },
    close() {
      turns.cancel();
      return pool.destroy();
    },
  };
}
