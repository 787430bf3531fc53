import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import {
  cookiesIn,
  isServedOverTls,
  LOGIN_COOKIES,
  ORIGIN_COOKIE,
  readCookie,
  sealedOrigin,
} from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import type { Visitor } from "../context.ts";
import { newToken } from "../secrets.ts";
import { DEVICE_LIFE, guestOfDevice, type Login, SESSION_LIFE } from "../sessions.ts";

const BROWSER_COOKIE = "pitstop_browser";
/** Browsers keep no cookie for longer. */
const BROWSER_LIFE = 400 * DAY;

/** A guest whose session has ended is still known by the device's cookie. */
export async function visitorOf(
  services: Services,
  { ip, headers, caller }: FastifyRequest,
): Promise<Visitor> {
  const browserToken = cookiesIn(headers)[BROWSER_COOKIE]?.match(/^[\w-]{43}$/)?.[0] ?? newToken();
  const visitor = { address: ip, userAgent: (headers["user-agent"] ?? "").slice(0, 300), browserToken };
  if (caller) return { ...visitor, deviceId: caller.deviceId, guestId: caller.guest ? caller.id : undefined };
  const deviceToken = readCookie(headers, "deviceToken");
  return { ...visitor, guestId: deviceToken ? await guestOfDevice(services, deviceToken) : undefined };
}

/** Sets the cookies of a login, or clears them when there is none. The browser's own stays. */
export function setCookies(
  { settings }: Services,
  reply: FastifyReply,
  login: Omit<Login, "user"> | undefined,
): void {
  function set(name: string, value: string | undefined, life: number | undefined): void {
    const maxAge = value ? life && life / SECOND : 0;
    const options = {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      secure: isServedOverTls(settings),
      maxAge,
    } as const;
    reply.header("set-cookie", fastifyCookie.serialize(name, value ?? "", options));
  }
  // On a shared computer the session ends with the browser.
  const sessionLife = login?.deviceToken ? SESSION_LIFE : undefined;
  set(LOGIN_COOKIES.token, login?.token, sessionLife);
  set(LOGIN_COOKIES.deviceToken, login?.deviceToken, DEVICE_LIFE);
  // The browser's cache may hold their picture, and those of their quizzes.
  if (!login) reply.header("clear-site-data", '"cache"');
  if (login?.browserToken) set(BROWSER_COOKIE, login.browserToken, BROWSER_LIFE);
  const origin = login && sealedOrigin(reply.request.headers, settings, login.token);
  if (origin) set(ORIGIN_COOKIE, origin, sessionLife);
}
