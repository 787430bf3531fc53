import { setTimeout } from "node:timers/promises";
import type { Log } from "#platform/public/server.ts";

/** Gives a function that has `send` run for a key: at once, or else once for all the calls in the `ms` since it last began. */
export function createPacer(
  ms: number,
  log: Log,
  send: (key: string) => Promise<void> | void,
): (key: string) => void {
  /** The keys that are being sent or rested, each with whether it was asked for again. */
  const busy = new Map<string, boolean>();

  async function run(key: string): Promise<void> {
    do {
      busy.set(key, false);
      const rest = setTimeout(ms, undefined, { ref: false });
      try {
        await send(key);
      } catch (err) {
        log.warn({ err }, "A party's news could not be sent");
        busy.set(key, true);
      }
      await rest;
    } while (busy.get(key));
    busy.delete(key);
  }

  return (key) => void (busy.has(key) ? busy.set(key, true) : run(key));
}
