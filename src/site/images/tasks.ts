import decode from "heic-decode";
import { MAX_PIXELS } from "./rules/limits.ts";

/** Four bytes each, by rows. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** A HEIC file's first picture, upright. */
export async function decodeHeic(buffer: Uint8Array): Promise<Pixels | "too-many-pixels" | "damaged"> {
  // The decoder prints what is wrong with a file, and this thread's output is the server's log.
  console.log = () => {};
  const [picture] = await decode.all({ buffer }).catch(() => []);
  if (!picture || !("width" in picture && "height" in picture)) return "damaged";
  if (Number(picture.width) * Number(picture.height) > MAX_PIXELS) return "too-many-pixels";
  return picture.decode().catch(() => "damaged");
}
