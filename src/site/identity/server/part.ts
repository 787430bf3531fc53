import { type Api, callerOf } from "#platform/public/http.ts";
import { languageOf, type Services } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import { iconParams, identity, identityEdit, manifest } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { MANIFEST_PATH, manifestOf } from "./head.ts";
import { createIconDrawer } from "./icons.ts";
import { CHANGED, editIdentity, toIdentity } from "./identity.ts";
import { loadRecord, siteRecords } from "./record.ts";
import { aboutTimeZone, keepTimeZone, storeFirstZone } from "./time-zone.ts";

const tags = ["Site"];
const config = { admitsOutsiders: true } as const;

function routes(api: Api, services: Services): void {
  const { site, store, settings } = services;
  const drawIcon = createIconDrawer(store);

  api.get(
    "/api/site",
    { config, schema: { tags, summary: "The site's identity", response: { 200: identity } } },
    () => toIdentity(site.record, settings),
  );

  api.put(
    "/api/admin/site",
    {
      config: { access: "admin" },
      schema: {
        tags,
        summary: "Change any part of the site's identity",
        body: identityEdit,
        response: { 200: identity },
      },
    },
    (request) => editIdentity(services, callerOf(request), request.body),
  );

  api.get(
    MANIFEST_PATH,
    { config, schema: { tags, summary: "The web app's manifest", response: { 200: manifest } } },
    async ({ headers }, reply) =>
      reply
        .type("application/manifest+json")
        .send(manifestOf(site.record, languageOf(headers, site.record.language))),
  );

  api.get(
    "/api/site/icons/:kind",
    { config, schema: { tags, summary: "An icon of the site, as PNG", params: iconParams } },
    async ({ params }, reply) => {
      const png = await drawIcon(site.record, params.kind);
      return reply
        .type("image/png")
        .headers({ "cache-control": "public, max-age=3600", "cross-origin-resource-policy": "cross-origin" })
        .send(png);
    },
  );
}

async function catchUp({ store, site }: Services): Promise<void> {
  site.adopt(await loadRecord(store));
}

export const sitePart: SitePart = {
  name: "site",
  collections: [siteRecords],
  migrations: [NOTHING_TO_CONVERT, keepTimeZone],
  pages: PAGES,
  routes,
  async starter(services) {
    // A signal brings another process's change at once, and the tick makes up for one that is lost or fails.
    services.realtime.onSignal(CHANGED, () => catchUp(services).catch(() => {}));
    await storeFirstZone(services);
    await catchUp(services);
  },
  attention: async (services) => aboutTimeZone(services),
  tick: catchUp,
};
