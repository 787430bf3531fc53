import { pino } from "pino";
import { onTestFinished } from "vitest";
import { parseSettings } from "#platform/settings.ts";
import { openStore } from "#platform/store/open.ts";
import { newStorage } from "./storage.ts";

/** A log that keeps its lines. */
export function recordingLog() {
  const lines = [];
  return Object.assign(pino({}, { write: (line) => lines.push(JSON.parse(line)) }), { lines });
}

/** Gives a function that opens one and the same bare store, as often as it is called. */
export function storeOpener(storage = newStorage()) {
  const [opened, log] = [[], recordingLog()];
  onTestFinished(async () => {
    for (const store of opened) await store.close();
    await storage.remove();
  });
  async function open(...schema) {
    const store = await openStore(parseSettings(storage.env), schema, log);
    opened.push(store);
    return store;
  }
  return Object.assign(open, { storage, log });
}
