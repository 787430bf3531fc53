import { StoreUnavailable } from "./errors.ts";

export type KeyedQueue = <R>(key: string, work: () => Promise<R>) => Promise<R>;

interface Line {
  last: Promise<unknown>;
  outages: number;
}

/**
 * Runs this process's work with one key one after another. Left to collide and retry, 200 transactions on one
 * document take tens of times as long. This is for speed alone: the database keeps other processes in order.
 */
export function createKeyedQueue(): KeyedQueue {
  const lines = new Map<string, Line>();
  return (key, work) => {
    const line = lines.get(key) ?? { last: Promise.resolve(), outages: 0 };
    lines.set(key, line);
    const { outages } = line;
    const result = line.last.then(() => {
      // Otherwise each one in the line would wait out its own timeout, one after another.
      if (line.outages > outages) throw new StoreUnavailable(new Error("an earlier write timed out"));
      return work().catch((error) => {
        if (error instanceof StoreUnavailable) line.outages++;
        throw error;
      });
    });
    const leave = (): void => void (line.last === left && lines.delete(key));
    const left: Promise<void> = result.then(leave, leave);
    line.last = left;
    return result;
  };
}
