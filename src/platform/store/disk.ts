import { statfs } from "node:fs/promises";
import type { Disk } from "./store.ts";

/** The disk that a folder is on. Some file systems report no sizes. */
export async function diskOf(folder: string): Promise<Disk | undefined> {
  const room = await statfs(folder).catch(() => undefined);
  return room?.blocks ? { size: room.blocks * room.bsize, free: room.bavail * room.bsize } : undefined;
}
