import type { Services } from "../services.ts";
import { type Authenticate, requireAccess } from "./access.ts";
import type { Api } from "./api.ts";
import { bearerToken, sessionToken } from "./credentials.ts";
import { isForeignOrigin } from "./origin.ts";
import { admitOutsider, isMember, type PartyGate, subjectOf } from "./privacy.ts";
import { createRateLimit } from "./rate-limit.ts";
import { httpRefusal } from "./refusal.ts";

const PER_ACCOUNT = { times: 1200, perSeconds: 60 };
/** For those not logged in. A class of 100 shares one address. */
const PER_ADDRESS = { times: 6000, perSeconds: 60 };

export interface Gate extends PartyGate {
  authenticate: Authenticate;
  /** Whether that game is one of the user's attempts in a contest. */
  isAttempt(userId: string, gameId: string): Promise<boolean>;
}

/** Before any route of `api` reads its body: where from, who, how often, and whether they may. */
export function guardRoutes(api: Api, { settings, privacy }: Services, gate: Gate): void {
  const limitAccount = createRateLimit(PER_ACCOUNT, settings);
  const limitAddress = createRateLimit(PER_ADDRESS, settings);

  api.decorateRequest("caller");
  api.addHook("onRequest", async (request) => {
    const { headers, method } = request;
    const isWrite = method !== "GET" && method !== "HEAD";
    if (isWrite && isForeignOrigin(headers, settings) && !bearerToken(headers)) {
      throw httpRefusal("http/foreign-origin");
    }
    const token = sessionToken(headers);
    request.caller = token ? await gate.authenticate(token) : undefined;
    await (request.caller ? limitAccount(request.caller.id) : limitAddress(request.ip));
    const isOutsider = privacy.isPrivate && !isMember(request.caller);
    if (isOutsider) await admitOutsider(request, gate);
    const { access } = request.routeOptions.config;
    if (!access) return;
    // The pages name the user that they were opened for, since another tab may have logged in as someone else.
    const expected = headers["pitstop-user"];
    if (isWrite && expected && request.caller && expected !== request.caller.id)
      throw httpRefusal("auth/other-user");
    if (isOutsider) return;
    // A party's guest plays its rounds through each game's own routes.
    const { caller } = request;
    const isOwnRound =
      caller?.isPartyOnly && access === "player" && (await gate.isAttempt(caller.id, subjectOf(request)));
    if (!isOwnRound) requireAccess(caller, access);
  });
}
