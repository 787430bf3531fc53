import { Semaphore } from "async-mutex";
import { fileTypeFromBuffer } from "file-type";
import sharp from "sharp";
import { MAX_PIXELS } from "../rules/limits.ts";
import { refusal } from "./refusals.ts";

const ACCEPTED = ["jpg", "png", "apng", "webp", "gif", "avif"];
const FULL_SIZE = 1920;
const THUMBNAIL_SIZE = 560;

// No upload ever reaches the decoder of another format.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Jpeg", "Png", "Webp", "Nsgif", "Heif"].map((kind) => `VipsForeignLoad${kind}Buffer`),
});
sharp.cache(false);

/** Converting one picture at a time bounds the memory, and leaves Node's threads free for hashing passwords. */
const slots = new Semaphore(1);

export interface Converted {
  full: Buffer;
  thumbnail: Buffer;
}

async function requireAcceptedType(bytes: Buffer): Promise<void> {
  if (bytes.length === 0) throw refusal("images/empty");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type?.ext === "heic") throw refusal("images/heic");
  if (type && ACCEPTED.includes(type.ext)) return;
  throw refusal(
    type?.ext === "xml" || bytes.subarray(0, 1024).includes("<svg") ? "images/svg" : "images/unsupported",
  );
}

function shrink(bytes: Buffer, size: number): Promise<Buffer> {
  // Cameras write many files that draw a decoder's warning, and are fine.
  return sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: MAX_PIXELS })
    .resize(size, size, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 80, effort: 2 })
    .toBuffer();
}

function damaged(): never {
  throw refusal("images/damaged");
}

/** Upright, in sRGB, without metadata, as WebP. */
export async function convertImage(bytes: Buffer): Promise<Converted> {
  await requireAcceptedType(bytes);
  const { width, height } = await sharp(bytes, { limitInputPixels: false, failOn: "error" })
    .metadata()
    .catch(damaged);
  if (width * height > MAX_PIXELS) throw refusal("images/too-many-pixels");
  return slots.runExclusive(async () => {
    const full = await shrink(bytes, FULL_SIZE).catch(damaged);
    return { full, thumbnail: await shrink(full, THUMBNAIL_SIZE) };
  });
}
