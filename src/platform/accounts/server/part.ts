import { createRateLimit } from "../../http/rate-limit.ts";
import type { ServerPart } from "../../part.ts";
import type { Services } from "../../services.ts";
import { createTurns } from "../../store/turns.ts";
import { attempts, devices, locks, sessions, setupLinks, users } from "./collections.ts";
import type { Accounts } from "./context.ts";
import { sweepAccounts } from "./leaving.ts";
import { sessionRoutes, signInRoutes } from "./routes/auth.ts";
import { deviceRoutes } from "./routes/devices.ts";
import { exportRoute } from "./routes/export.ts";
import { profileRoutes } from "./routes/profile.ts";
import { recoveryRoutes, setupRoutes } from "./routes/rescue.ts";
import { v1Routes } from "./routes/v1.ts";

/** Both count by address, and leave room for a class of 100 behind one router. */
const SIGN_UPS = { times: 500, perSeconds: 600 };
const PASSWORD_CHECKS = { times: 1000, perSeconds: 600 };

export const accountCollections = [users, devices, sessions, attempts, locks, setupLinks];

export function createAccounts(
  services: Services,
  wiring: Pick<Accounts, "hooks" | "passwordCost" | "replacePortrait">,
): Accounts {
  return {
    ...services,
    ...wiring,
    inTurn: createTurns(),
    limitSignUps: createRateLimit(SIGN_UPS, services.settings),
    limitPasswordChecks: createRateLimit(PASSWORD_CHECKS, services.settings),
  };
}

export function accountsPart(accounts: Accounts): ServerPart {
  return {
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
      ])
        routes(api, accounts);
    },
    pages: ["/login", "/signup", "/recover", "/setup", "/user/edit"],
    sweep: () => sweepAccounts(accounts),
  };
}
