import { isoDate } from "#platform/public/shared.ts";
import { deleteAll, NOTHING_TO_CONVERT, type Reader } from "#platform/public/store.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import type { SitePart } from "../../part.ts";
import { PAGES } from "../pages.ts";
import { browserRoutes } from "./browser-routes.ts";
import { links, newcomers, policies, trips } from "./collections.ts";
import { policyNotices } from "./policy.ts";
import { createProvider } from "./provider.ts";
import { adminRoutes, memberRoutes } from "./routes.ts";
import { slipRoutes } from "./slip-routes.ts";

async function* exportLinks(reader: Reader, userId: string): AsyncIterable<unknown> {
  for (const { issuer, subject, label, linkedAt } of await reader.find(links, { where: { userId } }))
    yield { issuer, subject, label, date: isoDate(linkedAt) };
}

/** Apart from `ssoPart`, since the accounts are made with its hooks. */
export const storedSso: SitePart = {
  name: "sso",
  collections: [links, trips, newcomers, policies],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT],
  async sweep({ store, clock }) {
    const expired = { expiresAt: { lte: clock.now() } };
    await deleteAll(store, "sso-trips", trips, expired);
    await deleteAll(store, "sso-newcomers", newcomers, expired);
  },
  attention: policyNotices,
  async deleteAccount({ store }, userId) {
    await deleteAll(store, userId, links, { userId });
    await deleteAll(store, userId, trips, { userId });
  },
  exportAccount: ({ store }, userId) => ({ singleSignOn: exportLinks(store, userId) }),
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
