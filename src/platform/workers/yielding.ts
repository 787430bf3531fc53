import { readlink } from "node:fs/promises";
import { constants, setPriority } from "node:os";
import { basename } from "node:path";
import { range } from "#kernel/numbers.ts";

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
  // Where it is not allowed, all that is lost is some smoothness.
  await Promise.allSettled(asked);
}
