// Who may call a route. A private site refuses all who are no members, but for what a route or a scope admits.
import type { FastifyRequest } from "fastify";
import type { Services } from "../services.ts";
import { type Authenticate, requireAccess, type Scope, type Subject } from "./access.ts";
import type { Api } from "./api.ts";
import { bearerToken, screenTokens, sessionToken } from "./credentials.ts";
import { isForeignOrigin } from "./origin.ts";
import { createRateLimit } from "./rate-limit.ts";
import { httpRefusal } from "./refusal.ts";

const PER_ACCOUNT = { times: 1200, perSeconds: 60 };
/** For those not logged in. A class of 100 shares one address. */
const PER_ADDRESS = { times: 6000, perSeconds: 60 };

export interface Gate {
  authenticate: Authenticate;
  /** A big screen is logged in as nobody. Its token lets it read what it shows. */
  scopeOfScreen(token: string): Promise<Scope>;
}

function subjectOf({ params, routeOptions }: FastifyRequest): Subject | undefined {
  const { subject } = routeOptions.config;
  if (!subject || subject.kind === "asset") return subject;
  return { kind: subject.kind, id: String(Object(params)[subject.param]) };
}

async function isOnScreen({ headers }: FastifyRequest, gate: Gate, subject: Subject): Promise<boolean> {
  for (const token of screenTokens(headers))
    if (await (await gate.scopeOfScreen(token)).includes(subject)) return true;
  return false;
}

/** What is kept to a group is still shown on its own big screen. */
async function requireVisible(request: FastifyRequest, services: Services, gate: Gate): Promise<void> {
  const subject = subjectOf(request);
  if (!subject) return;
  await services.requireVisible(subject, request.caller?.id).catch(async (error) => {
    if (!(await isOnScreen(request, gate, subject))) throw error;
  });
}

async function isInScope(request: FastifyRequest, gate: Gate): Promise<boolean> {
  const { caller, method, routeOptions } = request;
  const [subject, { access }] = [subjectOf(request), routeOptions.config];
  if (!subject || (access && access !== "player")) return false;
  if (await caller?.scope?.includes(subject)) return true;
  return !access && method === "GET" && isOnScreen(request, gate, subject);
}

async function admit(request: FastifyRequest, { privacy }: Services, gate: Gate): Promise<void> {
  const { caller, routeOptions } = request;
  const { access, admitsOutsiders } = routeOptions.config;
  if (access) {
    if (!(caller?.scope && (await isInScope(request, gate)))) requireAccess(caller, access);
    return;
  }
  if (!privacy.isPrivate || caller?.guest === false) return;
  if (typeof admitsOutsiders === "function" ? admitsOutsiders(request) : admitsOutsiders) return;
  // On the second of these, a client renews its session and tries again.
  if (!(await isInScope(request, gate)))
    throw httpRefusal(caller ? "auth/private-site" : "auth/not-logged-in");
}

/** Before any route of `api` reads its body: where from, who, how often, and whether they may. */
export function guardRoutes(api: Api, services: Services, gate: Gate): void {
  const { settings } = services;
  const limitAccount = createRateLimit(PER_ACCOUNT, settings);
  const limitAddress = createRateLimit(PER_ADDRESS, settings);

  api.addHook("onRoute", ({ url, config }) => {
    const subject = config?.subject;
    if (subject && subject.kind !== "asset" && !url.split("/").includes(`:${subject.param}`))
      throw new Error(`The subject of ${url} names a parameter that it lacks: ${subject.param}.`);
  });
  api.decorateRequest("caller");
  api.addHook("onRequest", async (request) => {
    const { headers, method } = request;
    const { config } = request.routeOptions;
    const isWrite = method !== "GET" && method !== "HEAD";
    if (isWrite && isForeignOrigin(headers, settings) && !bearerToken(headers)) {
      throw httpRefusal("http/foreign-origin");
    }
    const token = sessionToken(headers);
    const caller = token ? await gate.authenticate(token, config.isFrequent) : undefined;
    request.caller = caller;
    await (caller ? limitAccount(caller.id) : limitAddress(request.ip));
    // The pages name the user that they were opened for, since another tab may have logged in as someone else.
    const expected = isWrite && config.access && headers["pitstop-user"];
    if (expected && caller && !caller.scope?.isEmpty && expected !== caller.id)
      throw httpRefusal("auth/other-user");
    await admit(request, services, gate);
    if (!isWrite) await requireVisible(request, services, gate);
  });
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
