import PQueue from "p-queue";

/** Work was refused or given up, and may be asked for again. */
export class WorkersBusy extends Error {}

/** The part of a priority's room that one owner may fill. */
const SHARE = 1 / 8;

export interface Turn<Priority> {
  priority: Priority;
  /** Whose work it is. At each priority an owner has one piece running at a time, so owners take turns. */
  owner?: string;
  /** Takes it out of the queue. */
  signal?: AbortSignal;
}

export interface WorkQueue<Priority extends string> {
  add<Result>(work: () => Promise<Result>, turn: Turn<Priority>): Promise<Result>;
  readonly waiting: number;
}

/**
 * `room` lists the priorities, the highest first, with how much work may wait at each. So work that fills one priority
 * never gets another's refused.
 */
export function createWorkQueue<Priority extends string>(
  concurrency: number,
  room: Record<Priority, number>,
): WorkQueue<Priority> {
  const queue = new PQueue({ concurrency });
  const lowestFirst = Object.keys(room).reverse();
  /** For each priority and owner, the work that waits behind the owner's own. */
  const lines = new Map<string, PQueue>();

  function lineOf(key: string): PQueue {
    const line = lines.get(key) ?? new PQueue({ concurrency: 1 }).once("idle", () => lines.delete(key));
    lines.set(key, line);
    return line;
  }

  return {
    async add(work, { priority: name, owner, signal }) {
      const priority = lowestFirst.indexOf(name);
      async function join() {
        if (queue.sizeBy({ priority }) >= room[name]) throw new WorkersBusy();
        return queue.add(work, { priority, signal });
      }
      if (owner === undefined) return join();
      const line = lineOf(`${name} ${owner}`);
      if (line.size >= room[name] * SHARE) throw new WorkersBusy();
      return line.add(join, { signal });
    },
    get waiting() {
      return [...lines.values()].reduce((total, line) => total + line.size, queue.size);
    },
  };
}
