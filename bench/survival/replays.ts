// Runs in Node and in the browsers.
import { surviveThrough } from "#features/chase/rules/survival/replay.ts";
import type { BotRun } from "./runs.ts";

/** The whole state in which each ends, to the last bit. */
export function replayAll(runs: readonly Omit<BotRun, "run">[]): unknown[] {
  return runs.map(({ setup, inputs }) => surviveThrough(setup, inputs).run);
}
