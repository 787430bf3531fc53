// In a live contest, a run outlasts a reload of its tab, and goes on from its inputs so far.
import { withStorage } from "#platform/public/client.ts";
import type { Run } from "../../rules/classic/replay.ts";

const KEY = "pitstop.chase.interrupted";

/** Gives whether there was anything to keep, and room for it. */
export function keepRun(id: string, inputs: Run[]): boolean {
  withStorage("session", (storage) => storage.setItem(KEY, JSON.stringify({ id, inputs })));
  return keptRun(id).length > 0;
}

export function keptRun(id: string): Run[] {
  const kept = withStorage("session", (storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  return kept?.id === id ? kept.inputs : [];
}
