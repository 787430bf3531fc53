// Writes a command's peak memory and CPU time to a fourth stream. It samples the memory, since the system's own peak
// begins at the parent's size.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

let peak = 0;
const sample = () => {
  peak = Math.max(peak, process.memoryUsage.rss());
};
if (isMainThread) {
  setInterval(sample, 20).unref();
  process.on("exit", () => {
    sample();
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ peakMemory: peak / 2 ** 20, cpu: user + system }));
  });
}
