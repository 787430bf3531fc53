import { createRateLimit } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { createKeyedQueue, NOTHING_TO_CONVERT, type StoredPart } from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import { PAGES } from "../pages.ts";
import { attempts, devices, invites, locks, sessions, setupLinks, slips, users } from "./collections.ts";
import type { Accounts } from "./context.ts";
import { sweepAccounts } from "./deletion.ts";
import { markScopedGuests, recordMakers } from "./migrations.ts";
import { sessionRoutes, signInRoutes } from "./routes/auth.ts";
import { deviceRoutes } from "./routes/devices.ts";
import { exportRoute } from "./routes/export.ts";
import { profileRoutes } from "./routes/profile.ts";
import { concealProfiles } from "./routes/profile-privacy.ts";
import { recoveryRoutes, setupRoutes } from "./routes/recovery.ts";
import { v1Routes } from "./routes/v1.ts";
import { authenticate, sweepSockets } from "./sessions.ts";

/** Both count by address, and leave room for a class of 100 behind one router. */
const SIGN_UPS = { times: 500, perSeconds: 600 };
const PASSWORD_CHECKS = { times: 1000, perSeconds: 600 };
/** By account, for the browsers that it knows. They do not share their address's allowance, which anyone there can use up. */
const OWN_PASSWORD_CHECKS = { times: 200, perSeconds: 600 };

/** Apart from `accountsPart`, since the store is opened before that can be made. */
export const storedAccounts: StoredPart = {
  name: "accounts",
  collections: [users, devices, sessions, attempts, locks, setupLinks, invites, slips],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT, ...recordMakers, markScopedGuests],
};

export function createAccounts(
  services: Services,
  wiring: Pick<Accounts, "hooks" | "passwordCost" | "replacePortrait">,
): Accounts {
  const wired = { ...services, ...wiring };
  return {
    ...wired,
    authenticate: (token, mayLag) => authenticate(wired, token, mayLag),
    attemptQueue: createKeyedQueue(),
    limitSignUps: createRateLimit(SIGN_UPS, services.settings),
    limitPasswordChecks: createRateLimit(PASSWORD_CHECKS, services.settings),
    limitOwnPasswordChecks: createRateLimit(OWN_PASSWORD_CHECKS, services.settings),
  };
}

export function accountsPart(accounts: Accounts): SitePart {
  return {
    ...storedAccounts,
    routes(api) {
      for (const routes of [
        signInRoutes,
        recoveryRoutes,
        setupRoutes,
        sessionRoutes,
        v1Routes,
        profileRoutes,
        deviceRoutes,
        exportRoute,
        concealProfiles,
      ])
        routes(api, accounts);
    },
    pages: PAGES,
    async sweep() {
      accounts.realtime.presence.forgetBefore(accounts.clock.now() - MINUTE);
      await sweepSockets(accounts);
      await sweepAccounts(accounts);
    },
  };
}
