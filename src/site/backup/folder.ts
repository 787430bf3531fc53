// The files in BACKUP_DIR.

import { access, constants, mkdir, open, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Message, msg } from "#kernel/messages.ts";
import { isoDate } from "#platform/public/shared.ts";
import { isSystemError } from "./file.ts";

/** Such as `2026-03-11T03-00-00Z`, which sorts by time and is a name on every system. */
export function stampOf(time: number): string {
  return `${isoDate(time).slice(0, 19).replaceAll(":", "-")}Z`;
}

export function nameOf(tag: string, time: number): string {
  return `pitstop-${stampOf(time)}-${tag}.backup`;
}

/** The newest first. */
async function ownNames(folder: string, tag: string, ending = ""): Promise<string[]> {
  const own = new RegExp(`^pitstop-[\\d-]{10}T[\\d-]{8}Z-${tag}\\.backup${ending}$`);
  return (await readdir(folder))
    .filter((name) => own.test(name))
    .sort()
    .reverse();
}

/** Makes the folder if need be. Gives the reason why it cannot take backups, if there is one. */
export async function faultOf(folder: string): Promise<Message | undefined> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.R_OK | constants.W_OK);
    return undefined;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return msg("Cannot write to the folder {folder} ({cause}). Check BACKUP_DIR.", {
      folder,
      cause: error.code,
    });
  }
}

/** The sizes of the site's backups. */
export async function sizesIn(folder: string, tag: string): Promise<number[]> {
  const names = await ownNames(folder, tag).catch(() => []);
  const found = await Promise.allSettled(names.map((name) => stat(join(folder, name))));
  return found.flatMap((file) => (file.status === "fulfilled" ? file.value.size : []));
}

/** Removes what killed runs left half written. */
export async function removeParts(folder: string, tag: string): Promise<void> {
  for (const name of await ownNames(folder, tag, "\\.\\w+\\.part"))
    await rm(join(folder, name), { force: true });
}

/** Keeps `fresh`, even if the clock was set back, and the newest of the others. */
export async function prune(folder: string, tag: string, fresh: string, keep: number): Promise<void> {
  // The new name must be on the disk before an old one leaves it. Not every system can flush a folder.
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
  const others = (await ownNames(folder, tag)).filter((name) => name !== fresh);
  for (const name of others.slice(keep - 1)) await rm(join(folder, name), { force: true });
}
