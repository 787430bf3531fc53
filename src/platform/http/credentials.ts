import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import type { Settings } from "../settings.ts";

export type CookieName = "token" | "deviceToken";

export function readCookie(headers: IncomingHttpHeaders, name: CookieName): string | undefined {
  return headers.cookie ? fastifyCookie.parse(headers.cookie)[name] : undefined;
}

export function bearerToken(headers: IncomingHttpHeaders): string | undefined {
  return headers.authorization?.match(/^bearer\s+(\S+)/i)?.[1];
}

export function sessionToken(headers: IncomingHttpHeaders): string | undefined {
  return bearerToken(headers) ?? readCookie(headers, "token");
}

/** Guards against cross-site requests. A request without an Origin comes from a program, which has no user's cookies. */
export function isForeignOrigin({ origin, host }: IncomingHttpHeaders, { PUBLIC_URL }: Settings): boolean {
  if (origin === undefined || origin === PUBLIC_URL) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}

export function isServedOverTls({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}
