// Preloaded into the release's processes. Their clock stands at the time in a file, which the recorder rewrites.
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

// A worker keeps the real time, so that the solver's time limit still runs out.
if (isMainThread) Date.now = () => Number(readFileSync(process.env.CLOCK_FILE, "utf8"));
