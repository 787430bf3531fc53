import { msg, type Text } from "#kernel/messages.ts";
import type { Settings } from "#platform/public/server.ts";
import { DAY, HOUR } from "#platform/public/shared.ts";
import type { Disk } from "#platform/public/store.ts";
import type { Made, Schedule } from "../../backup/state.ts";
import type { Overview } from "../contract.ts";

const LITTLE_ROOM = 200 * 1024 * 1024;

export interface Scheduled extends Schedule {
  folder: string;
  /** Why the folder cannot take a backup right now. */
  fault: Text | undefined;
  sizes: number[];
  disk: Disk | undefined;
  due: number;
}

interface Facts {
  settings: Settings;
  now: number;
  scheduled: Scheduled | undefined;
  /** The last good backup, scheduled or downloaded. */
  last: Made | undefined;
  storage: Overview["storage"];
  hasPeople: boolean;
  isProxied: boolean;
}

/** What the overview warns of. */
export interface Matter {
  code: string;
  title: Text;
  text: Text;
}

/** The gravest, since one of them tends to cause the next. */
function aboutSchedule(
  { fault, failure, lastGood, sizes, disk, due, folder }: Scheduled,
  now: number,
): Matter | undefined {
  if (failure)
    return {
      code: "backup/failed",
      title: msg("{count, plural, one {The last backup failed} other {The last # backups failed}}", {
        count: failure.count,
      }),
      text: [failure.reason, msg("The earlier backups are untouched, and the server will try again.")],
    };
  if (fault) return { code: "backup/no-folder", title: msg("Backups cannot be written"), text: fault };
  if (now - due > HOUR)
    return {
      code: "backup/overdue",
      title: msg("A backup is overdue"),
      text: msg("It was due over an hour ago. The server's log may say what holds it up."),
    };
  if (lastGood && sizes.length === 0)
    return {
      code: "backup/missing",
      title: msg("The backups are gone from their folder"),
      text: msg("{folder} holds none of them. Unless you moved them, check that its disk is mounted.", {
        folder,
      }),
    };
  if (disk && disk.free < 2 * (lastGood?.bytes ?? 0))
    return {
      code: "backup/little-room",
      title: msg("The disk for backups is nearly full"),
      text: msg(
        "A backup is written before an old one is removed. Make room in {folder}, or lower BACKUP_KEEP.",
        { folder },
      ),
    };
  return undefined;
}

export function whatNeedsAttention(facts: Facts): Matter[] {
  const { settings, now, scheduled, last, storage, hasPeople, isProxied } = facts;
  const isUnsaved = !scheduled && hasPeople && (!last || now - last.at > 7 * DAY);
  const matters = [
    scheduled && aboutSchedule(scheduled, now),
    isUnsaved && {
      code: "backup/none",
      title: msg("No backup is known from the last week"),
      text: msg(
        "BACKUP_DIR is off. Remove that setting and the server makes one every night, or download one below.",
      ),
    },
    storage.disk &&
      storage.disk.free < Math.max(LITTLE_ROOM, storage.bytes / 4) && {
        code: "store/little-room",
        title: msg("The database's disk is nearly full"),
        text: msg("Once it is full, no game can be saved. Make room on it."),
      },
    isProxied &&
      settings.TRUST_PROXY === 0 && {
        code: "http/untrusted-proxy",
        title: msg("The site seems to be behind a proxy"),
        text: msg("Set TRUST_PROXY=true. Without it, all players share one address's rate limits."),
      },
    settings.IN_CONTAINER &&
      !settings.PUBLIC_URL && {
        code: "http/no-public-url",
        title: msg("The site does not know its own address"),
        text: msg("It runs in a container. Set PUBLIC_URL, so that links and QR codes work for others."),
      },
  ];
  return matters.flatMap((matter) => matter || []);
}
