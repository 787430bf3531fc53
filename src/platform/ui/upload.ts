import type { ImageView } from "../images/contract.ts";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../images/rules/limits.ts";
import { ApiError, api, call } from "./api.ts";

/** A phone converts its HEIC photos when a form names the types that it takes. */
export const IMAGE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif";

/** The options of a request that sends a picture. */
export function asUpload(file: File): { body: { file: string }; bodySerializer(): FormData } {
  // The server hangs up on a larger file, and a browser would report only that.
  if (file.size > MAX_UPLOAD_BYTES) throw new ApiError(413, { error: TOO_LARGE, code: "images/too-large" });
  const form = new FormData();
  form.set("file", file);
  return { body: { file: file.name }, bodySerializer: () => form };
}

export async function uploadImage(file: File): Promise<ImageView> {
  return call(api.POST("/api/images", asUpload(file)));
}
