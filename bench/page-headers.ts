// What the pages send, so that the benchmarks time the very same requests. A browser test keeps the two alike.
import { readTemplate } from "#platform/http/pages.ts";
import { webFolder } from "#platform/package.ts";
import { describePage, PAGE_HEADER } from "#platform/releases.ts";

export const MOVE_HEADERS = { prefer: "return=minimal" };

let keys = 0;
let page: string | undefined;
const RUN = Date.now().toString(36);

/** Those that the server reads. Each call has a new `Idempotency-Key`. */
export function pageHeaders(
  url: string,
  { token, userId }: { token: string; userId?: string },
  method = "PUT",
): Record<string, string> {
  const cookie = `pitstop_token=${token}; pitstop_device=${token}; pitstop_browser=${token}`;
  page ??= describePage(readTemplate(webFolder).release);
  if (method === "GET") return { cookie, [PAGE_HEADER]: page };
  return {
    cookie,
    [PAGE_HEADER]: page,
    "content-type": "application/json",
    "idempotency-key": `${RUN}-${process.pid}-${++keys}`.padEnd(43, "-"),
    origin: url.slice(0, `${url}/`.indexOf("/", "https://".length)),
    "sec-fetch-site": "same-origin",
    ...(userId && { "pitstop-user": userId }),
  };
}
