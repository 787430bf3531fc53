import type { Sharp } from "sharp";
import { createWorkers, createWorkQueue, distFolder } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { MAX_PIXELS } from "../rules/limits.ts";
import type * as tasks from "../tasks.ts";
import { refusal } from "./refusals.ts";
import { loadSharp } from "./sharp.ts";

const ACCEPTED = ["jpg", "png", "apng", "webp", "gif", "avif", "heic"];
const FULL_SIZE = 1920;
const THUMBNAIL_SIZE = 560;

/** Converting one picture at a time bounds the memory, and leaves Node's threads free for hashing passwords. */
const queue = createWorkQueue(1, { picture: 200 });

export interface Converted {
  full: Buffer;
  thumbnail: Buffer;
}

async function acceptedTypeOf(bytes: Buffer): Promise<string> {
  if (bytes.length === 0) throw refusal("images/empty");
  const { fileTypeFromBuffer } = await import("file-type");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && ACCEPTED.includes(type.ext)) return type.ext;
  throw refusal(
    type?.ext === "xml" || bytes.subarray(0, 1024).includes("<svg") ? "images/svg" : "images/unsupported",
  );
}

function shrink(picture: Sharp, size: number): Promise<Buffer> {
  return picture
    .resize(size, size, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 80, effort: 2 })
    .toBuffer();
}

function damaged(): never {
  throw refusal("images/damaged");
}

async function openHeic(bytes: Buffer): Promise<Sharp> {
  const sharp = await loadSharp();
  const { data, width, height } = await readHeic(bytes);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

async function openOther(bytes: Buffer): Promise<Sharp> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(bytes, { limitInputPixels: false, failOn: "error" })
    .metadata()
    .catch(damaged);
  if (width * height > MAX_PIXELS) throw refusal("images/too-many-pixels");
  // Cameras write many files that draw a decoder's warning, and are fine.
  return sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: MAX_PIXELS });
}

/** Upright, in sRGB, without metadata, as WebP. */
export async function convertImage(bytes: Buffer): Promise<Converted> {
  const open = (await acceptedTypeOf(bytes)) === "heic" ? openHeic : openOther;
  const sharp = await loadSharp();
  async function convert(): Promise<Converted> {
    const full = await shrink(await open(bytes), FULL_SIZE).catch(damaged);
    return { full, thumbnail: await shrink(sharp(full), THUMBNAIL_SIZE) };
  }
  return queue.add(convert, { priority: "picture" });
}

/** sharp comes without a decoder for HEIC. This one never gives its memory back, so each photo gets a new thread. */
async function readHeic(bytes: Buffer): Promise<tasks.Pixels> {
  const workers = createWorkers(distFolder, { threads: 1, timeLimit: MINUTE });
  try {
    const pixels = await workers.of<typeof tasks>("images")("decodeHeic", bytes);
    if (typeof pixels === "string") throw refusal(`images/${pixels}`);
    return pixels;
  } finally {
    await workers.close();
  }
}
