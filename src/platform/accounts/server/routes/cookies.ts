import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { SECOND } from "../../../clock.ts";
import { type CookieName, isServedOverTls } from "../../../http/credentials.ts";
import type { Services } from "../../../services.ts";
import type { Visitor } from "../context.ts";
import { DEVICE_LIFE, type Login, SESSION_LIFE } from "../sessions.ts";

export function visitorOf({ ip, headers, caller }: FastifyRequest): Visitor {
  const userAgent = (headers["user-agent"] ?? "").slice(0, 300);
  return { address: ip, userAgent, guestId: caller?.guest ? caller.id : undefined };
}

/** Sets the cookies of a login, or clears them when there is none. */
export function setCookies({ settings }: Services, reply: FastifyReply, login: Login | undefined): void {
  function set(name: CookieName, life: number | undefined): void {
    const value = login?.[name];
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
  set("token", login?.deviceToken ? SESSION_LIFE : undefined);
  set("deviceToken", DEVICE_LIFE);
}
