import { owned } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { deleteAll, NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import type { SitePart } from "../../part.ts";
import { PAGES } from "../pages.ts";
import { browserRoutes } from "./browser-routes.ts";
import { links, newcomers, policies, trips } from "./collections.ts";
import { policyNotices } from "./policy.ts";
import { createProvider } from "./provider.ts";
import { adminRoutes, memberRoutes } from "./routes.ts";
import { slipRoutes } from "./slip-routes.ts";

/** Apart from `ssoPart`, since the accounts are made with its hooks. */
export const storedSso: SitePart = {
  name: "sso",
  collections: [
    owned(links, {
      owner: "userId",
      quota: "One",
      onMerge: "drop",
      exported: {
        name: "singleSignOn",
        view: ({ issuer, subject, label, linkedAt }) => ({ issuer, subject, label, date: isoDate(linkedAt) }),
      },
    }),
    owned(trips, { owner: "userId", quota: "Each goes after `TRIP_LIFE`", onMerge: "drop" }),
    newcomers,
    policies,
  ],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT],
  async sweep({ store, clock }) {
    const expired = { expiresAt: { lte: clock.now() } };
    await deleteAll(store, "sso-trips", trips, expired);
    await deleteAll(store, "sso-newcomers", newcomers, expired);
  },
  attention: policyNotices,
};

export function ssoPart(accounts: Accounts): SitePart {
  const provider = createProvider(accounts);
  return {
    name: "sso-routes",
    routes(api) {
      for (const routes of [browserRoutes, memberRoutes, adminRoutes]) routes(api, accounts, provider);
      slipRoutes(api, accounts);
    },
    pages: PAGES,
  };
}
