import { type ResumableRun, RunStore, type UnsentRun } from "#play/public/client.ts";
import type { Run, Setup } from "../rules/classic/replay.ts";
import type { KeyRun, SurvivalSetup } from "../rules/survival/replay.ts";

export type ClassicRun = Setup & ResumableRun<Run>;
export type SurvivalRun = SurvivalSetup & ResumableRun<KeyRun> & { daily: boolean };

export interface FinishedRun extends UnsentRun<Run> {
  /** A data URL. A survival run has none. */
  screenshot?: string;
  contestId?: string;
}

export const classicRuns = new RunStore<ClassicRun>("pitstop.chase.classic.");
export const survivalRuns = new RunStore<SurvivalRun>("pitstop.chase.run.");
/** What format 1's pages left, which had no outbox. */
export const olderRuns = new RunStore<FinishedRun>("pitstop.chase.unsent.");

export function addressOf({ id }: { id: string }): string {
  return `/chase/survival/${id}`;
}

export function partsUrlOf({ id }: { id: string }): string {
  return `/chase/games/${id}/inputs`;
}
