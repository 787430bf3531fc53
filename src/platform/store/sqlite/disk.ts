import { diskOf } from "../disk.ts";
import { DiskFull } from "../errors.ts";
import type { Database } from "../store.ts";

/** With less than this, a write can fail at any moment. */
const LEAST_ROOM = 1024 * 1024;
const PROBE = "disk-probe";

/** Gives the same ways to write, and a check that knows whether one of them has found the disk full. */
export function watchDisk(
  folder: string,
  plain: Pick<Database, "transaction" | "append">,
): Required<Pick<Database, "transaction" | "append" | "checkDisk">> {
  let wasFull = false;
  let probing: Promise<void> | undefined;

  function noteFailure(error: unknown): never {
    if (error instanceof DiskFull) wasFull = true;
    throw error;
  }

  /** A small write may fit where others do not, so only this one shows that there is room again. */
  async function probe(): Promise<void> {
    try {
      await plain.transaction(PROBE, async (tx) => {
        await tx.putBlob(PROBE, Buffer.alloc(LEAST_ROOM));
        await tx.deleteBlob(PROBE);
      });
      wasFull = false;
    } finally {
      probing = undefined;
    }
  }

  return {
    transaction: (key, work) => plain.transaction(key, work).catch(noteFailure),
    append: (into, doc) => plain.append(into, doc).catch(noteFailure),
    async checkDisk() {
      const disk = await diskOf(folder);
      if (disk && disk.free < LEAST_ROOM) throw new DiskFull(new Error("under 1 MB is free"));
      if (wasFull) probing ??= probe();
      await probing;
    },
  };
}
