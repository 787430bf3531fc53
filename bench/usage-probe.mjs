// Loaded into a measured process, where it answers the benchmark with the CPU time and the memory used so far, or
// with the event loop's longest stall since it was last asked for that.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delays = monitorEventLoopDelay({ resolution: 1 });

/** The first call starts the watch, which would cost the other benchmarks time. */
function longestStall() {
  const ms = delays.max / 1e6;
  delays.reset();
  delays.enable();
  return ms;
}

if (process.channel) {
  process.on("message", (asked) =>
    process.send(asked === "stall" ? longestStall() : process.resourceUsage()),
  );
  process.channel.unref();
}
