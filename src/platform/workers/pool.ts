import { readlink } from "node:fs/promises";
import { availableParallelism, constants, setPriority } from "node:os";
import { basename, join } from "node:path";
import { Piscina } from "piscina";
import { clamp, range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "../clock.ts";
import { distFolder } from "../package.ts";
import { createWorkQueue, WorkersBusy } from "./queue.ts";

export const WORKER_LIMITS = {
  threads: clamp(availableParallelism() - 1, 2, 4),
  /** The priorities, the highest first, and how many tasks may wait at each. */
  room: {
    /** What a contest waits for: its setup, and its players' runs. */
    contest: 1000,
    /** Any other replay. A whole class may send its runs at once. */
    run: 200,
    /** The rest, such as hints, spreadsheets, and deals that are made ahead. */
    request: 32,
  },
  timeLimit: 15 * SECOND,
};

export interface TaskOptions {
  /** By default `request`. */
  priority?: keyof typeof WORKER_LIMITS.room;
  /** Usually the user who asked. An owner gets a fair share of the queue, and one thread at a time. */
  owner?: string;
  /** A `request` is soon of no use, so its time includes its wait. The others wait for as long as it takes. */
  timeLimit?: number;
}

/** The functions of a `tasks.ts`, as they are called from outside its thread. */
export type Remote<Tasks> = <Name extends keyof Tasks & string>(
  name: Name,
  input: Tasks[Name] extends (input: infer Input) => unknown ? Input : never,
) => Promise<Tasks[Name] extends (input: never) => infer Output ? Awaited<Output> : never>;

export interface Workers {
  /** Runs the functions of that part's `tasks.ts`. Throws `WorkersBusy` when there is no room, or the time is up. */
  of<Tasks>(feature: string, options?: TaskOptions): Remote<Tasks>;
  /** Tasks that wait for a thread. */
  readonly waiting: number;
  close(): Promise<void>;
}

/** Threads for work that would block the event loop. They start when needed, and a crashed one is replaced. */
export function createWorkers(folder = distFolder, limits: Partial<typeof WORKER_LIMITS> = {}): Workers {
  const { threads, room, timeLimit: usualTimeLimit } = { ...WORKER_LIMITS, ...limits };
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
  const queue = createWorkQueue(threads, room);
  let isClosed = false;
  return {
    of:
      (feature, { priority = "request", owner, timeLimit = usualTimeLimit } = {}) =>
      async (name, input) => {
        const filename = join(folder, `${feature}-tasks.js`);
        let signal = priority === "request" ? AbortSignal.timeout(timeLimit) : undefined;
        async function run() {
          if (isClosed) throw new WorkersBusy();
          signal ??= AbortSignal.timeout(timeLimit);
          return pool.run(input, { filename, name, signal });
        }
        try {
          return await queue.add(run, { priority, owner, signal });
        } catch (error) {
          throw signal?.aborted ? new WorkersBusy() : error;
        }
      },
    get waiting() {
      return queue.waiting;
    },
    close() {
      isClosed = true;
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
