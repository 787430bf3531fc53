import { diskOf } from "../disk.ts";
import { DiskFull } from "../errors.ts";
import type { Database } from "../store.ts";

/** With less than this, a write can fail at any moment. */
const LEAST_ROOM = 1024 * 1024;
const PROBE = "disk-probe";

/** Gives the same transactions, and a check that knows whether one of them has found the disk full. */
export function watchDisk(
  folder: string,
  plain: Database["transaction"],
): Required<Pick<Database, "transaction" | "checkDisk">> {
  let wasFull = false;
  let probing: Promise<void> | undefined;

  function noteFailure(error: unknown): never {
    if (error instanceof DiskFull) wasFull = true;
    throw error;
  }

  /** A small write may fit where others do not, so only this one shows that there is room again. */
  async function probe(): Promise<void> {
    try {
      await plain(PROBE, async (tx) => {
        await tx.putBlob(PROBE, Buffer.alloc(LEAST_ROOM));
        await tx.deleteBlob(PROBE);
      });
      wasFull = false;
    } finally {
      probing = undefined;
    }
  }

  return {
    transaction: (key, work, kind) => plain(key, work, kind).catch(noteFailure),
    async checkDisk() {
      const disk = await diskOf(folder);
      if (disk && disk.free < LEAST_ROOM) throw new DiskFull(new Error("under 1 MB is free"));
      if (wasFull) probing ??= probe();
      await probing;
    },
  };
}
