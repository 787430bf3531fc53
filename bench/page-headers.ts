// What the pages send, so that the benchmarks time the very same requests. A browser test keeps the two alike.

export const MOVE_HEADERS = { prefer: "return=minimal" };

let keys = 0;
const RUN = Date.now().toString(36);

/** Those that the server reads. Each call has a new `Idempotency-Key`. */
export function pageHeaders(
  url: string,
  { token, userId }: { token: string; userId?: string },
  method = "PUT",
): Record<string, string> {
  const cookie = `pitstop_token=${token}; pitstop_device=${token}; pitstop_browser=${token}`;
  if (method === "GET") return { cookie };
  return {
    cookie,
    "content-type": "application/json",
    "idempotency-key": `${RUN}-${process.pid}-${++keys}`.padEnd(43, "-"),
    origin: url.slice(0, `${url}/`.indexOf("/", "https://".length)),
    "sec-fetch-site": "same-origin",
    ...(userId && { "pitstop-user": userId }),
  };
}
