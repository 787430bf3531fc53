import { MINUTE } from "../clock.ts";
import type { Log } from "../log.ts";
import { StoreUnavailable } from "./errors.ts";

/** For each log and kind of outage: when its last line was written, and the failures since. */
type Told = Map<string, { at: number; unlogged: number }>;
const told = new WeakMap<Log, Told>();

/** An outage fails every request, so each kind gets one line a minute, which counts the failures since the last. */
export function logOutage(log: Log, error: StoreUnavailable): void {
  const kinds: Told = told.get(log) ?? new Map();
  told.set(log, kinds);
  const [last, now] = [kinds.get(error.constructor.name), performance.now()];
  if (last && now - last.at < MINUTE) {
    last.unlogged++;
    return;
  }
  kinds.set(error.constructor.name, { at: now, unlogged: 0 });
  log.warn({ reason: error.message, failures: 1 + (last?.unlogged ?? 0) }, "The database is unavailable");
}

/** For work that is tried again by itself. */
export function logSetback(log: Log, err: unknown, message: string): void {
  if (err instanceof StoreUnavailable) logOutage(log, err);
  else log.warn({ err }, message);
}
