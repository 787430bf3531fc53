import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import type { Settings } from "../settings.ts";

/**
 * A host's cookies are shared by all its ports, where another program may well have a `token`. So each token has a
 * cookie named for Pitstop, which wins, and one named as in the reply, for programs.
 */
export const OWN_COOKIES = { token: "pitstop_token", deviceToken: "pitstop_device" } as const;
export type CookieName = keyof typeof OWN_COOKIES;

export function cookiesIn({ cookie }: IncomingHttpHeaders): Record<string, string | undefined> {
  return cookie ? fastifyCookie.parse(cookie) : {};
}

export function readCookie(headers: IncomingHttpHeaders, name: CookieName): string | undefined {
  const cookies = cookiesIn(headers);
  return cookies[OWN_COOKIES[name]] || cookies[name];
}

export function bearerToken(headers: IncomingHttpHeaders): string | undefined {
  return headers.authorization?.match(/^bearer\s+(\S+)/i)?.[1];
}

export function sessionToken(headers: IncomingHttpHeaders): string | undefined {
  return bearerToken(headers) ?? readCookie(headers, "token");
}

export function isServedOverTls({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}
