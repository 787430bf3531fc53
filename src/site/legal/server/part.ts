// The site's legal notice and its privacy notice. The site's record says which exist, for the links on every page.

import { type Api, type Caller, callerOf } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { collection, NOTHING_TO_CONVERT, type Reader } from "#platform/public/store.ts";
import { audit } from "../../audit/log.ts";
import { saveRecord } from "../../identity/server/identity.ts";
import { loadRecord } from "../../identity/server/record.ts";
import type { SitePart } from "../../part.ts";
import { type LegalNotice, legalNotice, noticeBody, noticeParams as params } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { KINDS, type Kind } from "../rules/kinds.ts";

const act = defineFacts({
  "site/legal:legal-changed": "Changed the legal notice",
  "site/legal:legal-removed": "Removed the legal notice",
  "site/legal:privacy-changed": "Changed the privacy notice",
  "site/legal:privacy-removed": "Removed the privacy notice",
});

const tags = ["Site"];
const response = { 200: legalNotice };

const notices = collection<{ id: Kind; text: string; changedAt: number }>("legalNotices");

async function readNotice(reader: Reader, kind: Kind): Promise<LegalNotice> {
  const found = await reader.get(notices, kind);
  return { text: found?.text ?? "", changedAt: found ? isoDate(found.changedAt) : null };
}

function writeNotice(services: Services, admin: Caller, kind: Kind, text: string): Promise<LegalNotice> {
  return commitChange(services.store, "site", async (tx) => {
    const [before, now] = [await readNotice(tx, kind), services.clock.now()];
    if (text === before.text) return before;
    await (text ? tx.put(notices, { id: kind, text, changedAt: now }) : tx.delete(notices, { id: kind }));
    const record = await loadRecord(tx);
    const legalNotices = KINDS.filter((each) => (each === kind ? text : record.legalNotices?.includes(each)));
    await saveRecord(tx, services, { ...record, legalNotices, revision: record.revision + 1 });
    await audit(tx, admin, now, act(`site/legal:${kind}-${text ? "changed" : "removed"}`));
    return readNotice(tx, kind);
  });
}

function routes(api: Api, services: Services): void {
  api.get(
    "/api/site/legal/:kind",
    {
      config: { admitsOutsiders: true },
      schema: { tags, summary: "The legal notice, or the privacy notice", params, response },
    },
    ({ params }) => readNotice(services.store, params.kind),
  );

  api.put(
    "/api/admin/site/legal/:kind",
    {
      config: { access: "admin" },
      schema: { tags, summary: "Write or remove that notice", params, body: noticeBody, response },
    },
    (request) => writeNotice(services, callerOf(request), request.params.kind, request.body.text),
  );
}

export const legalPart: SitePart = {
  name: "legal",
  collections: [notices],
  migrations: [NOTHING_TO_CONVERT],
  pages: PAGES,
  routes,
};
