import { readlink } from "node:fs/promises";
import { availableParallelism, constants, setPriority } from "node:os";
import { basename, join } from "node:path";
import { Semaphore } from "async-mutex";
import { Piscina } from "piscina";
import { clamp, range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "../clock.ts";
import { distFolder } from "../package.ts";

export const WORKER_LIMITS = {
  threads: clamp(availableParallelism() - 1, 2, 4),
  queue: 32,
  timeLimit: 15 * SECOND,
};

export class WorkersBusy extends Error {}

/** The functions of a `tasks.ts`, as they are called from outside its thread. */
export type Remote<Tasks> = <Name extends keyof Tasks & string>(
  name: Name,
  input: Tasks[Name] extends (input: infer Input) => unknown ? Input : never,
) => Promise<Tasks[Name] extends (input: never) => infer Output ? Awaited<Output> : never>;

export interface Workers {
  /** Runs the functions of that part's `tasks.ts`. Throws `WorkersBusy` rather than keep a caller waiting. */
  of<Tasks>(feature: string, timeLimit?: number): Remote<Tasks>;
  /** Tasks that wait for a thread. */
  readonly waiting: number;
  close(): Promise<void>;
}

/** Threads for work that would block the event loop. They start when needed, and a crashed one is replaced. */
export function createWorkers(folder = distFolder, { threads, queue, timeLimit } = WORKER_LIMITS): Workers {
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
  const slots = new Semaphore(threads);
  let unfinished = 0;
  return {
    of:
      (feature, ms = timeLimit) =>
      async (name, input) => {
        if (unfinished >= threads + queue) throw new WorkersBusy();
        const signal = AbortSignal.timeout(ms);
        unfinished++;
        try {
          const filename = join(folder, `${feature}-tasks.js`);
          return await slots.runExclusive(() => pool.run(input, { filename, name, signal }));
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
      slots.cancel();
      return pool.destroy();
    },
  };
}

/**
 * Lets the threads in which Node hashes passwords and converts pictures yield to the one that answers requests. Only
 * Linux gives a thread a priority of its own. Node does not name those threads, but each can be asked who it is.
 */
export async function lowerPoolPriority(): Promise<void> {
  if (process.platform !== "linux") return;
  const asked = range(200).map(async () => {
    const thread = Number(basename(await readlink("/proc/thread-self")));
    if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_LOW);
  });
  // A system may forbid this. The site then works as well, with slower replies under load.
  await Promise.allSettled(asked);
}
