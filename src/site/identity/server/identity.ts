import type { Caller } from "#platform/public/http.ts";
import { commitChange, type Services, type Settings } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { audit } from "../../audit/log.ts";
import { imageUrl } from "../../images/rules/limits.ts";
import { giveToSite, replaceImages } from "../../images/server/uses.ts";
import type { IdentityEdit, SiteView } from "../contract.ts";
import { loadRecord, type SiteRecord, siteRecords } from "./record.ts";
import { isInPlay, withZone, zoneOf } from "./time-zone.ts";

/** The signal that the record has changed. */
export const CHANGED = "site:changed";

export function toIdentity(record: SiteRecord, settings: Settings): SiteView {
  const { id: _id, revision: _revision, handover: _handover, logoId, ...rest } = record;
  return { ...rest, ...zoneOf(record, settings), logo: logoId ? imageUrl(logoId) : null };
}

function withEdit(before: SiteRecord, edit: IdentityEdit): SiteRecord {
  const { tagline = before.tagline, announcement = before.announcement, logo = before.logoId } = edit;
  return {
    ...before,
    name: edit.name ?? before.name,
    accent: edit.accent ?? before.accent,
    private: edit.private ?? before.private,
    listed: edit.listed ?? before.listed,
    language: edit.language ?? before.language,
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
    listed: after.listed ? "Let search engines list the site" : "Asked search engines not to list the site",
    language: `Set the site's language to ${after.language}`,
    [before.timeZone === after.timeZone ? "timeZoneSource" : "timeZone"]:
      `Set the time zone to ${after.timeZone}`,
  };
  return Object.entries(sentences).flatMap(([field, sentence]) =>
    Reflect.get(before, field) === Reflect.get(after, field) ? [] : sentence,
  );
}

/** Every process then takes it. */
export async function saveRecord(
  tx: Transaction,
  { site, realtime }: Services,
  record: SiteRecord,
): Promise<void> {
  await tx.put(siteRecords, record);
  tx.afterCommit(() => site.adopt(record));
  realtime.signal(tx, CHANGED, []);
}

export async function editIdentity(services: Services, admin: Caller, edit: IdentityEdit): Promise<SiteView> {
  const { store, clock, settings } = services;
  const isPlayed = edit.timeZone !== undefined && (await isInPlay(services));
  return commitChange(store, "site", async (tx) => {
    const [before, now] = [await loadRecord(tx), clock.now()];
    const zoned = edit.timeZone
      ? withZone(before, settings, { timeZone: edit.timeZone, now, isPlayed })
      : before;
    const record = { ...withEdit(zoned, edit), revision: before.revision + 1 };
    const changes = describeChanges(before, record);
    if (changes.length === 0) return toIdentity(before, settings);

    if (record.logoId !== before.logoId) {
      if (record.logoId) await giveToSite(tx, admin.id, record.logoId);
      if (before.logoId)
        await replaceImages(tx, { ownerId: admin.id, before: [before.logoId], after: [], now });
    }
    await saveRecord(tx, services, record);
    await audit(tx, admin, now, { action: "site/changed", summary: changes.join(". ") });
    return toIdentity(record, settings);
  });
}
