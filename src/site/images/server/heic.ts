import { createWorkers, distFolder } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import type * as tasks from "../tasks.ts";
import { refusal } from "./refusals.ts";

/** sharp comes without a decoder for HEIC. This one never gives its memory back, so each photo gets a new thread. */
export async function readHeic(bytes: Buffer): Promise<tasks.Pixels> {
  const workers = createWorkers(distFolder, { threads: 1, timeLimit: MINUTE });
  try {
    const pixels = await workers.of<typeof tasks>("images")("decodeHeic", bytes);
    if (typeof pixels === "string") throw refusal(`images/${pixels}`);
    return pixels;
  } finally {
    await workers.close();
  }
}
