import { createWorkers, type Workers } from "#platform/workers/pool.ts";

const idle: Workers[] = [];

/** A real pool for one server. Starting threads takes longer than most tests, so one that is closed idle is lent again. */
export function borrowWorkers(): Workers {
  const pool = idle.pop() ?? createWorkers();
  let [unfinished, isClosed] = [0, false];
  return {
    of:
      (...part) =>
      async (name, input) => {
        if (isClosed) throw new Error("The workers are closed.");
        unfinished++;
        try {
          return await pool.of(...part)(name, input);
        } finally {
          unfinished--;
        }
      },
    get waiting() {
      return pool.waiting;
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      if (unfinished > 0) await pool.close();
      else idle.push(pool);
    },
  };
}
