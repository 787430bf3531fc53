import { ApiError, api, call, dataOf, formOf, send, type Transport } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { ImageView } from "../images/contract.ts";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../images/rules/limits.ts";

/** HEIC goes by its endings, since many systems know no type for it. */
export const IMAGE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif,.heic,.heif";

/** Reports the share that is sent, which `fetch` cannot. */
function withProgress(onProgress?: (share: number) => void): Transport {
  return ({ method, url, body = "", headers = {} }, signal) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
      request.onloadend = () =>
        request.status
          ? resolve(new Response(request.responseText, { status: request.status }))
          : reject(new Error("No reply"));
      signal.onabort = () => request.abort();
      request.open(method, url);
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.send(body instanceof Blob ? formOf(body) : body);
    });
}

export async function uploadImage(file: File, onProgress?: (share: number) => void): Promise<ImageView> {
  // The server hangs up on a larger file, and a browser would report only that.
  if (file.size > MAX_UPLOAD_BYTES)
    throw new ApiError(413, { error: t(TOO_LARGE), code: "images/too-large" });
  // Likewise for a session that has run out.
  await call(api.POST("/auth/resume"));
  return dataOf(send({ method: "POST", url: "/api/images", body: file }, withProgress(onProgress)));
}
