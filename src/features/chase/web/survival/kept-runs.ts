// A run in progress lives in the browser's storage as its inputs, so it outlasts a reload.
import { ticksOfRuns } from "#kernel/input-runs.ts";
import { isOwn, type Owned, ownership, withStorage } from "#platform/public/client.ts";
import type { KeyRun, SurvivalSetup } from "../../rules/survival/replay.ts";
import { PREFIX, storedRunIds } from "./kept-names.ts";

export interface KeptRun extends SurvivalSetup, Owned {
  id: string;
  daily: boolean;
  contestId?: string;
  /** On this device's clock. */
  startedAt: number;
  inputs: KeyRun[];
  /** Names the screen that opened it last. No other may add to it. */
  holder?: string;
}

/** Those for which the storage had no room. They last as long as the page. */
const unstored = new Map<string, KeptRun>();

/** Gives whether it will outlast the page. */
export function keepRun(run: KeptRun): boolean {
  unstored.set(run.id, run);
  withStorage("local", (storage) => {
    storage.setItem(PREFIX + run.id, JSON.stringify(run));
    unstored.delete(run.id);
  });
  return !unstored.has(run.id);
}

export function keptRun(id: string): KeptRun | undefined {
  const run =
    unstored.get(id) ?? withStorage("local", (storage) => JSON.parse(storage.getItem(PREFIX + id) ?? ""));
  return run?.id === id && Array.isArray(run.inputs) && run.inputs.every(Array.isArray) ? run : undefined;
}

export function keptRuns(): KeptRun[] {
  const ids = new Set([...storedRunIds(), ...unstored.keys()]);
  return [...ids].flatMap((id) => keptRun(id) ?? []);
}

/** For a run that the server has named as the user's. It may have been kept with no owner, or by the guest they were. */
export function adoptRun(id: string): KeptRun | undefined {
  const run = keptRun(id);
  if (!run || isOwn(run)) return run;
  const adopted = { ...run, ...ownership() };
  if (!isOwn(adopted)) return undefined;
  keepRun(adopted);
  return adopted;
}

export function forgetRun(id: string): void {
  unstored.delete(id);
  withStorage("local", (storage) => storage.removeItem(PREFIX + id));
}

export function isKeyOf(id: string, key: string | null): boolean {
  return key === PREFIX + id;
}

export function ticksOf({ inputs }: KeptRun): number {
  return ticksOfRuns(inputs);
}

export function addressOf({ id }: { id: string }): string {
  return `/chase/survival/${id}`;
}
