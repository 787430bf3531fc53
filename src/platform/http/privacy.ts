// A private site refuses whatever is not listed here to all who are no members.
import type { FastifyRequest } from "fastify";
import type { Services } from "../services.ts";
import { type Authenticate, type Caller, type Reach, requireAccess } from "./access.ts";
import type { Api } from "./api.ts";
import { sessionToken } from "./credentials.ts";
import { httpRefusal } from "./refusal.ts";

/** What the parties tell the guard of a private site. */
export interface PartyGate {
  /** That of the big screen whose page has this address, if it is one. */
  reachOfScreen(pageUrl: string): Promise<Reach | undefined>;
  /** Whether the id is that of one of those parties, of a round or a picture in it, or of that player's game there. */
  isWithin(reach: Reach, id: string, userId?: string): Promise<boolean>;
}

/** A game's routes have its id as their first parameter. */
export function subjectOf({ params }: FastifyRequest): string {
  return String(Object.values(Object(params))[0] ?? "");
}

async function isPartOfParty(request: FastifyRequest, gate: PartyGate): Promise<boolean> {
  const { caller, headers, method, routeOptions } = request;
  const { access, admitsParties } = routeOptions.config;
  if (access === "partygoer") return Boolean(caller?.reach);
  if (access && !(access === "player" && caller)) return false;
  // A screen is logged in as nobody. Its token is in its page's address, which is all that a picture's request brings.
  const isScreenPossible = !access && method === "GET" && headers.referer;
  const reach = caller?.reach ?? (isScreenPossible ? await gate.reachOfScreen(isScreenPossible) : undefined);
  if (!reach) return false;
  const id = subjectOf(request);
  return admitsParties ?? (id === caller?.id || gate.isWithin(reach, id, caller?.reach && caller.id));
}

export function isMember(caller: Caller | undefined): boolean {
  return caller?.guest === false;
}

/** For a request that no member sent. */
export async function admitOutsider(request: FastifyRequest, gate: PartyGate): Promise<void> {
  const { access, admitsOutsiders } = request.routeOptions.config;
  if (typeof admitsOutsiders === "function" ? admitsOutsiders(request) : admitsOutsiders) {
    if (access) requireAccess(request.caller, access);
  } else if (!(await isPartOfParty(request, gate))) {
    // On the second of these, a client renews its session and tries again.
    throw httpRefusal(request.caller ? "auth/private-site" : "auth/not-logged-in");
  }
}

/** A hook for what is served outside the guard of the routes. */
export function membersIfPrivate(
  { privacy }: Services,
  authenticate: Authenticate,
): (request: FastifyRequest) => Promise<void> {
  return async ({ headers }) => {
    if (!privacy.isPrivate) return;
    const token = sessionToken(headers);
    requireAccess(token ? await authenticate(token) : undefined, "user");
  };
}

/** A proxy must not hand to an outsider what it got for a member. */
export function keepFromSharedCaches(api: Api, { privacy }: Services): void {
  api.addHook("onSend", (_request, reply, payload, done) => {
    if (privacy.isPrivate)
      reply.header("cache-control", String(reply.getHeader("cache-control")).replace("public", "private"));
    done(null, payload);
  });
}
