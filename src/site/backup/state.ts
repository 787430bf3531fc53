import { collection } from "#platform/public/store.ts";

export interface Made {
  at: number;
  bytes: number;
}

export interface Schedule {
  id: "schedule";
  /** In the name of each file. A site prunes only its own, so a new or restored one never displaces another's. */
  tag: string;
  /** When the last finished run began, or else the schedule itself. */
  since: number;
  /** The process that runs it raises `beat` to show that it is alive. */
  run?: { id: string; beat: number };
  lastGood?: Made;
  /** Until a run succeeds. `count` is of those in a row. */
  failure?: { at: number; reason: string; count: number };
}

/** It describes this store's backups, and so is not part of them. */
export const backupState = collection<Schedule>("backupState");

/** The last one that an admin downloaded, in the same collection. */
export const lastDownload = collection<Made & { id: "download" }>(backupState.name);
