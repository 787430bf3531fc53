import { audit } from "../../audit/log.ts";
import { callerOf } from "../../http/access.ts";
import type { Api } from "../../http/api.ts";
import { commitChange } from "../../http/idempotency.ts";
import type { ServerPart } from "../../part.ts";
import type { Services } from "../../services.ts";
import { NOTHING_TO_CONVERT } from "../../store/format.ts";
import { identity, identityEdit } from "../contract.ts";
import { loadRecord, siteRecords } from "./record.ts";

const tags = ["Site"];

function routes(api: Api, { store, site, clock }: Services): void {
  api.get(
    "/api/site",
    {
      config: { admitsOutsiders: true },
      schema: { tags, summary: "The site's identity", response: { 200: identity } },
    },
    () => ({ ...site.record, logo: null }),
  );

  api.put(
    "/api/admin/site",
    {
      config: { access: "admin" },
      schema: {
        tags,
        summary: "Change the site's identity",
        body: identityEdit,
        response: { 200: identity },
      },
    },
    (request) =>
      commitChange(store, "site", async (tx) => {
        const before = await loadRecord(tx);
        const record = { ...before, ...request.body, revision: before.revision + 1 };
        await tx.put(siteRecords, record);
        await audit(tx, callerOf(request), clock.now(), {
          action: "site/changed",
          summary: "Changed the site",
        });
        tx.afterCommit(() => site.adopt(record));
        return { ...record, logo: null };
      }),
  );
}

export const sitePart: ServerPart = {
  name: "site",
  collections: [siteRecords],
  migrations: [NOTHING_TO_CONVERT],
  routes,
  tick: async ({ store, site }) => site.adopt(await loadRecord(store)),
};
