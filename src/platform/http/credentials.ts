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

/** Browsers name the page that sent a write or opened a socket. Other programs name none, and hold no one's cookies. */
export function isForeignOrigin({ origin, host }: IncomingHttpHeaders, { PUBLIC_URL }: Settings): boolean {
  if (origin === undefined || origin === PUBLIC_URL) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}

export function isServedOverTls({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}
