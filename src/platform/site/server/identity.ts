import { audit } from "../../audit/log.ts";
import type { Caller } from "../../http/access.ts";
import { commitChange } from "../../http/idempotency.ts";
import { imageUrl } from "../../images/rules/limits.ts";
import { giveToSite, replaceImages } from "../../images/server/uses.ts";
import type { Services } from "../../services.ts";
import type { IdentityEdit } from "../contract.ts";
import type { Identity } from "../rules/identity.ts";
import { loadRecord, type SiteRecord, siteRecords } from "./record.ts";

/** The signal that the record has changed. */
export const CHANGED = "site:changed";

export function toIdentity({ id: _id, revision: _revision, logoId, ...rest }: SiteRecord): Identity {
  return { ...rest, logo: logoId ? imageUrl(logoId) : null };
}

function withEdit(before: SiteRecord, edit: IdentityEdit): SiteRecord {
  const { tagline = before.tagline, announcement = before.announcement, logo = before.logoId } = edit;
  return {
    ...before,
    name: edit.name ?? before.name,
    accent: edit.accent ?? before.accent,
    private: edit.private ?? before.private,
    tagline: tagline ?? "",
    announcement: announcement ?? "",
    logoId: logo ? (/\/api\/images\/([^/]+)/.exec(logo)?.[1] ?? logo) : undefined,
  };
}

function describeChanges(before: SiteRecord, after: SiteRecord): string[] {
  const sentences = {
    name: `Named the site "${after.name}"`,
    tagline: after.tagline ? `Set the site's tagline to "${after.tagline}"` : "Removed the site's tagline",
    logoId: after.logoId ? "Set the site's logo" : "Removed the site's logo",
    accent: `Set the site's accent to ${after.accent}`,
    announcement: after.announcement ? `Announced "${after.announcement}"` : "Removed the announcement",
    private: after.private ? "Made the site private" : "Made the site public",
  };
  return Object.entries(sentences).flatMap(([field, sentence]) =>
    Reflect.get(before, field) === Reflect.get(after, field) ? [] : sentence,
  );
}

export function editIdentity(
  { store, site, realtime, clock }: Services,
  admin: Caller,
  edit: IdentityEdit,
): Promise<Identity> {
  return commitChange(store, "site", async (tx) => {
    const [before, now] = [await loadRecord(tx), clock.now()];
    const record = { ...withEdit(before, edit), revision: before.revision + 1 };
    const changes = describeChanges(before, record);
    if (changes.length === 0) return toIdentity(before);

    if (record.logoId !== before.logoId) {
      if (record.logoId) await giveToSite(tx, admin.id, record.logoId);
      if (before.logoId)
        await replaceImages(tx, { ownerId: admin.id, before: [before.logoId], after: [], now });
    }
    await tx.put(siteRecords, record);
    await audit(tx, admin, now, { action: "site/changed", summary: changes.join(". ") });
    tx.afterCommit(() => site.adopt(record));
    realtime.signal(tx, CHANGED, []);
    return toIdentity(record);
  });
}
