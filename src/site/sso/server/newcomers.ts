// Someone who is asked for their slip waits in the store, so any process can take the answer. A cookie ties them to one browser.
import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { must } from "#kernel/must.ts";
import { cookiesIn, isServedOverTls } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Accounts, Visitor } from "../../accounts/server/context.ts";
import { hashToken, newToken } from "../../accounts/server/secrets.ts";
import type { Login } from "../../accounts/server/sessions.ts";
import type { SlipAnswer } from "../contract.ts";
import { type Newcomer, newcomers } from "./collections.ts";
import { linkIdOf } from "./links.ts";
import { providerOf } from "./provider.ts";
import { refusal } from "./refusals.ts";
import { type Arrival, join, joinWithSlip } from "./sign-in.ts";
import { TRIP_LIFE } from "./trips.ts";

export const SLIP_PATH = "/auth/oidc/slip";
const COOKIE = "pitstop_newcomer";

/** It ends with the browser, which may be a shared one. Without a token, it is cleared. */
export function setNewcomerCookie({ settings }: Services, reply: FastifyReply, token = ""): void {
  const cookie = fastifyCookie.serialize(COOKIE, token, {
    path: SLIP_PATH,
    httpOnly: true,
    sameSite: "lax",
    secure: isServedOverTls(settings),
    maxAge: token ? undefined : 0,
  });
  reply.header("set-cookie", cookie);
}

export async function holdNewcomer(
  services: Services,
  reply: FastifyReply,
  { person: { profile, ...person }, wishes }: Arrival,
): Promise<void> {
  const token = newToken();
  const newcomer = {
    ...person,
    id: hashToken(token),
    linkId: linkIdOf(person),
    provider: must(providerOf(services.settings)),
    profile: await profile(),
    wishes,
    expiresAt: services.clock.now() + TRIP_LIFE,
  };
  await services.store.transaction(newcomer.linkId, (tx) => tx.insert(newcomers, newcomer));
  setNewcomerCookie(services, reply, token);
}

export async function requireNewcomer(
  { store, clock, settings }: Services,
  { headers }: FastifyRequest,
): Promise<Newcomer> {
  const found = await store.get(newcomers, hashToken(cookiesIn(headers)[COOKIE] ?? ""));
  if (!found || found.expiresAt <= clock.now() || found.provider !== providerOf(settings))
    throw refusal("sso/stale");
  return found;
}

/** After a refusal they can answer again. Their link ends the wait. */
export function admitNewcomer(
  accounts: Accounts,
  visitor: Visitor,
  { issuer, subject, provenAt, profile, wishes }: Newcomer,
  { slip, signupCode = wishes.signupCode }: SlipAnswer,
): Promise<Login> {
  const person = { issuer, subject, provenAt, profile: async () => profile };
  const arrival = { visitor, person, wishes: { ...wishes, signupCode } };
  return slip === null ? join(accounts, arrival) : joinWithSlip(accounts, arrival, slip);
}
