import { type ResumableRun, RunStore, type UnsentRun } from "#play/public/client.ts";
import type { Run, Setup } from "../rules/classic/replay.ts";
import type { OfflineStart } from "../rules/offline.ts";
import type { KeyRun, SurvivalSetup } from "../rules/survival/replay.ts";

/** For a game that the server has yet to hear of. */
interface MaybeOffline {
  offline?: OfflineStart;
}

export type ClassicRun = Setup & MaybeOffline & ResumableRun<Run>;
export type SurvivalRun = SurvivalSetup & MaybeOffline & ResumableRun<KeyRun> & { daily: boolean };

export interface FinishedRun extends UnsentRun<Run>, MaybeOffline {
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
