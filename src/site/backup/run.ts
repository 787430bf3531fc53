// One scheduled backup, by the process that claimed it.

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { CommandError, type Services } from "#platform/public/server.ts";
import { inEnglish } from "#platform/public/shared.ts";
import { backUpChecked } from "./backup.ts";
import { faultOf, nameOf, prune, removeParts } from "./folder.ts";
import { backupState, type Schedule } from "./state.ts";

/** Applies the change that `decide` gives, if any. Of the processes that try at once, each sees the others' changes. */
export function changeSchedule(
  { store }: Services,
  decide: (schedule: Schedule) => Partial<Schedule> | false,
): Promise<boolean> {
  return store.transaction(backupState.name, async (tx) => {
    const schedule = await tx.get(backupState, "schedule");
    const change = schedule && decide(schedule);
    if (change) await tx.put(backupState, { ...schedule, ...change });
    return Boolean(change);
  });
}

export function failed({ failure }: Schedule, at: number, reason: string): Schedule["failure"] {
  return { at, reason, count: (failure?.count ?? 0) + 1 };
}

export async function runBackup(
  services: Services,
  { folder, tag, id, signal }: { folder: string; tag: string; id: string; signal: AbortSignal },
): Promise<void> {
  const { store, clock, settings, log } = services;
  const since = clock.now();
  const name = nameOf(tag, since);
  const file = join(folder, name);
  const finish = (outcome: (schedule: Schedule) => Partial<Schedule>): Promise<boolean> =>
    changeSchedule(
      services,
      (schedule) => schedule.run?.id === id && { ...outcome(schedule), run: undefined },
    );

  let lastGood: Schedule["lastGood"];
  try {
    const fault = await faultOf(folder);
    if (fault) throw new CommandError(inEnglish(fault));
    await removeParts(folder, tag);
    const records = await backUpChecked(store, file, signal);
    lastGood = { at: since, bytes: (await stat(file)).size };
    log.info({ file, records }, "Backed up");
    await prune(folder, tag, name, settings.BACKUP_KEEP);
  } catch (err) {
    // The server is stopping. The run stays due, for another process or the next start.
    if (signal.aborted) return void (await finish(() => ({})));
    const reason = err instanceof Error ? err.message : String(err);
    log.error(err instanceof CommandError ? { reason } : { err }, "The scheduled backup failed");
    await finish((schedule) => ({
      since,
      lastGood: lastGood ?? schedule.lastGood,
      failure: failed(schedule, clock.now(), reason),
    }));
    return;
  }
  await finish(() => ({ since, lastGood, failure: undefined }));
}
