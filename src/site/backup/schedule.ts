import { chmod } from "node:fs/promises";
import { msg } from "#kernel/messages.ts";
import { type Services, usualBackupFolder } from "#platform/public/server.ts";
import { inEnglish, SECOND } from "#platform/public/shared.ts";
import { NOTHING_TO_CONVERT, newId } from "#platform/public/store.ts";
import type { SitePart } from "../part.ts";
import { faultOf } from "./folder.ts";
import { changeSchedule, failed, runBackup } from "./run.ts";
import { backupState, dueAt, type Schedule } from "./state.ts";

/** A run that gives no sign of life for this long has lost its process. */
const SILENCE = 20 * SECOND;
const CUT_SHORT = msg("The server was stopped, or lost its database, in the middle of it.");

function pulseOf({ run }: Schedule): string | undefined {
  return run && `${run.id}/${run.beat}`;
}

/** Every process watches the schedule, and the one that claims a run does it, beside its requests. */
export function backupPart(): SitePart {
  const stopping = new AbortController();
  let own: { id: string; ended: Promise<void> } | undefined;
  /** Timed by this process, since the clocks of two machines may differ. */
  let heard: { pulse?: string; at: number } = { at: 0 };

  async function watch(services: Services, schedule: Schedule): Promise<void> {
    const [pulse, now] = [pulseOf(schedule), services.clock.now()];
    if (pulse !== heard.pulse || now < heard.at) heard = { pulse, at: now };
    if (now - heard.at < SILENCE) return;
    const isBuried = await changeSchedule(
      services,
      (latest) =>
        pulseOf(latest) === pulse && { run: undefined, since: now, failure: failed(latest, now, CUT_SHORT) },
    );
    if (isBuried) services.log.error({ reason: CUT_SHORT }, "The scheduled backup failed");
  }

  async function claim(services: Services, folder: string, { tag, since }: Schedule): Promise<void> {
    const id = newId();
    const isOurs = await changeSchedule(
      services,
      (latest) => !latest.run && latest.since === since && { run: { id, beat: 0 } },
    );
    if (!isOurs) return;
    const ended = runBackup(services, { folder, tag, id, signal: stopping.signal })
      .catch((err) => services.log.error({ err }, "The outcome of a backup could not be saved"))
      .finally(() => {
        own = undefined;
      });
    own = { id, ended };
  }

  return {
    name: "backups",
    collections: [backupState],
    migrations: [NOTHING_TO_CONVERT],
    async starter({ store, settings, clock, log }) {
      if (!settings.BACKUP_DIR) return;
      // A backup disk that is away must not keep the site down.
      const fault = await faultOf(settings.BACKUP_DIR);
      if (fault) log.error(inEnglish(fault));
      // A folder that the host named may have other uses, and some disks have no modes.
      else if (settings.BACKUP_DIR === usualBackupFolder(settings))
        await chmod(settings.BACKUP_DIR, 0o700).catch(() => {});
      await store.transaction(backupState.name, async (tx) => {
        if (!(await tx.get(backupState, "schedule")))
          await tx.put(backupState, { id: "schedule", tag: newId().slice(0, 6), since: clock.now() });
      });
    },
    async tick(services) {
      const { store, settings, clock } = services;
      if (!settings.BACKUP_DIR || stopping.signal.aborted) return;
      if (own) {
        const { id } = own;
        await changeSchedule(services, ({ run }) => run?.id === id && { run: { id, beat: run.beat + 1 } });
        return;
      }
      const [schedule, now] = [await store.get(backupState, "schedule"), clock.now()];
      if (schedule?.run) await watch(services, schedule);
      else if (schedule && dueAt(services, schedule, now) <= now)
        await claim(services, settings.BACKUP_DIR, schedule);
    },
    async stop() {
      stopping.abort();
      await own?.ended;
    },
  };
}
