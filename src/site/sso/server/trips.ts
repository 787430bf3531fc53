// A trip to the provider is kept in the store, so it may end at another process. A cookie ties it to one browser.
import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { cookiesIn, isServedOverTls, originOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import type { Confirmed } from "../../accounts/server/confirmation.ts";
import { hashToken, newToken } from "../../accounts/server/secrets.ts";
import { PROOF_LIFE } from "../../accounts/server/sessions.ts";
import { loadUser } from "../../accounts/server/users.ts";
import { type Trip, trips } from "./collections.ts";
import type { Checks, Provider } from "./provider.ts";
import { refusal } from "./refusals.ts";

export const START_PATH = "/auth/oidc";
export const CALLBACK_PATH = "/auth/oidc/callback";
export const TRIP_LIFE = 30 * MINUTE;

/** One for each trip, so that two tabs do not spoil each other's. */
function cookieName(state: string): string {
  return `pitstop_sso_${hashToken(state).slice(0, 8)}`;
}

function setVerifier({ settings }: Services, reply: FastifyReply, state: string, verifier: string): void {
  const cookie = fastifyCookie.serialize(cookieName(state), verifier, {
    path: CALLBACK_PATH,
    httpOnly: true,
    sameSite: "lax",
    secure: isServedOverTls(settings),
    maxAge: verifier ? TRIP_LIFE / SECOND : 0,
  });
  reply.header("set-cookie", cookie);
}

export function redirectUriOf({ settings }: Services, request: FastifyRequest): string {
  return originOf(request, settings) + CALLBACK_PATH;
}

/** Gives the address at the provider. An errand that took a password comes with `confirmed`. */
export async function beginTrip(
  services: Services,
  provider: Provider,
  reply: FastifyReply,
  plan: Pick<Trip, "wishes" | "errand">,
  confirmed?: Confirmed,
): Promise<string> {
  const [state, nonce, verifier] = [newToken(), newToken(), newToken()];
  const redirectUri = redirectUriOf(services, reply.request);
  // On a shared computer, the provider may still remember whoever sat there before.
  const isFresh = plan.errand !== undefined || plan.wishes.remember === false;
  const url = await provider.authorizationUrl({ state, nonce, verifier, redirectUri }, isFresh);
  const id = hashToken(`${state} ${verifier}`);
  // A tab that is left open at the provider would link whoever signs in there next.
  const expiresAt = services.clock.now() + (plan.errand?.kind === "link" ? PROOF_LIFE : TRIP_LIFE);
  const trip = { id, nonce, redirectUri, expiresAt, userId: plan.errand?.userId, ...plan };
  await services.store.transaction(id, async (tx) => {
    if (trip.userId) confirmed?.(await loadUser(tx, trip.userId));
    await tx.insert(trips, trip);
  });
  setVerifier(services, reply, state, verifier);
  return url;
}

/** A trip ends once, and only in the browser that began it. */
export async function endTrip(
  services: Services,
  reply: FastifyReply,
  state: string,
): Promise<Trip & Checks> {
  const verifier = cookiesIn(reply.request.headers)[cookieName(state)];
  if (!verifier) throw refusal("sso/stale");
  const id = hashToken(`${state} ${verifier}`);
  const trip = await services.store.transaction(id, async (tx) => {
    const found = await tx.get(trips, id);
    if (found) await tx.delete(trips, { id });
    return found;
  });
  setVerifier(services, reply, state, "");
  if (!trip || trip.expiresAt <= services.clock.now()) throw refusal("sso/stale");
  return { ...trip, state, verifier };
}
