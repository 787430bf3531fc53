// Tells the site's own pages from those of other sites, also behind a proxy that changes `Host`.
import { createHmac } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { Settings } from "../settings.ts";
import { cookiesIn, readCookie } from "./credentials.ts";

export const ORIGIN_COOKIE = "pitstop_origin";

/** The page's origin, if the browser says that it is the site's. No page can set that header. */
export function vouchedOrigin(headers: IncomingHttpHeaders): string | undefined {
  return headers["sec-fetch-site"] === "same-origin" ? headers.origin : undefined;
}

function isKnown(origin: string, host: string | undefined, { PUBLIC_URL }: Settings): boolean {
  return origin === PUBLIC_URL || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}

/** Keyed by the session, since a neighbouring host name can set cookies too. */
function seal(origin: string, token: string): string {
  return createHmac("sha256", token).update(origin).digest("base64url");
}

/**
 * A browser may not vouch for a WebSocket's handshake. So where its word is all there is to go by, a new session comes
 * with this value in `ORIGIN_COOKIE`, which repeats what it said then.
 */
export function sealedOrigin(
  headers: IncomingHttpHeaders,
  settings: Settings,
  token: string,
): string | undefined {
  const origin = vouchedOrigin(headers);
  return origin && !isKnown(origin, headers.host, settings) ? seal(origin, token) : undefined;
}

/** Guards against cross-site requests. A request without an Origin comes from a program, which has no user's cookies. */
export function isForeignOrigin(headers: IncomingHttpHeaders, settings: Settings): boolean {
  const { origin, host } = headers;
  if (origin === undefined || vouchedOrigin(headers) || isKnown(origin, host, settings)) return false;
  const token = readCookie(headers, "token");
  return !token || cookiesIn(headers)[ORIGIN_COOKIE] !== seal(origin, token);
}
