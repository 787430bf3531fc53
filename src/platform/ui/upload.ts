import type { ImageView } from "../images/contract.ts";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../images/rules/limits.ts";
import { ApiError, api, call, UNREACHABLE } from "./api.ts";

/** A phone converts its HEIC photos when a form names the types that it takes. */
export const IMAGE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif";

/** Reports the share that is sent, which `fetch` cannot. */
export async function uploadImage(file: File, onProgress?: (share: number) => void): Promise<ImageView> {
  // The server hangs up on a larger file, and a browser would report only that.
  if (file.size > MAX_UPLOAD_BYTES) throw new ApiError(413, { error: TOO_LARGE, code: "images/too-large" });
  // Likewise for a session that has run out.
  await call(api.POST("/auth/resume"));
  const form = new FormData();
  form.set("file", file);
  const request = new XMLHttpRequest();
  await new Promise((done) => {
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = done;
    request.responseType = "json";
    request.open("POST", "/api/images");
    request.send(form);
  });
  if (request.status === 201) return request.response;
  throw new ApiError(request.status, request.response?.code ? request.response : UNREACHABLE);
}
