import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { SCREEN_COOKIE } from "../screen-cookie.ts";
import type { Settings } from "../settings.ts";

/** A host's cookies are shared by all its ports, so these are named for Pitstop. */
export const LOGIN_COOKIES = { token: "pitstop_token", deviceToken: "pitstop_device" } as const;

export function cookiesIn({ cookie }: IncomingHttpHeaders): Record<string, string | undefined> {
  return cookie ? fastifyCookie.parse(cookie) : {};
}

export function readCookie(
  headers: IncomingHttpHeaders,
  name: keyof typeof LOGIN_COOKIES,
): string | undefined {
  return cookiesIn(headers)[LOGIN_COOKIES[name]] || undefined;
}

export function bearerToken(headers: IncomingHttpHeaders): string | undefined {
  return headers.authorization?.match(/^bearer\s+(\S+)/i)?.[1];
}

export function sessionToken(headers: IncomingHttpHeaders): string | undefined {
  return bearerToken(headers) ?? readCookie(headers, "token");
}

export function screenTokens(headers: IncomingHttpHeaders): string[] {
  const { name, separator, most } = SCREEN_COOKIE;
  return cookiesIn(headers)[name]?.split(separator, most) ?? [];
}

export function isServedOverTls({ PUBLIC_URL }: Settings): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}
