// Loaded into a program under test, whose clock is then ahead by the milliseconds in the file $SKIPPED_FILE.
import { readFileSync } from "node:fs";

const LONG_MS = 5000;
const [realNow, realTimeout] = [Date.now, setTimeout];
const skipped = () => Number(readFileSync(process.env.SKIPPED_FILE, "utf8"));

Date.now = () => realNow() + skipped();

/** A long timer looks at that clock now and then. It stays one timer, so `clearTimeout` still ends it. */
globalThis.setTimeout = (run, ms, ...given) => {
  if (!(ms >= LONG_MS)) return realTimeout(run, ms, ...given);
  const dueAt = Date.now() + ms;
  const timer = realTimeout(() => (Date.now() >= dueAt ? run(...given) : timer.refresh()), 50);
  return timer;
};
