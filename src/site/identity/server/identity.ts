import type { Caller } from "#platform/public/http.ts";
import {
  commitChange,
  defineFacts,
  type Fact,
  type Services,
  type Settings,
} from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { audit } from "../../audit/log.ts";
import { imageUrl } from "../../images/rules/limits.ts";
import { giveToSite, replaceImages } from "../../images/server/uses.ts";
import type { IdentityEdit, SiteView } from "../contract.ts";
import { loadRecord, type SiteRecord, siteRecords } from "./record.ts";
import { isInPlay, withZone, zoneOf } from "./time-zone.ts";

const act = defineFacts({
  "site/changed:name": 'Named the site "{name}"',
  "site/changed:tagline": 'Set the site\'s tagline to "{tagline}"',
  "site/changed:no-tagline": "Removed the site's tagline",
  "site/changed:logo": "Set the site's logo",
  "site/changed:no-logo": "Removed the site's logo",
  "site/changed:accent": "Set the site's accent to {accent}",
  "site/changed:announcement": 'Announced "{announcement}"',
  "site/changed:no-announcement": "Removed the announcement",
  "site/changed:private": "Made the site private",
  "site/changed:public": "Made the site public",
  "site/changed:listed": "Let search engines list the site",
  "site/changed:unlisted": "Asked search engines not to list the site",
  "site/changed:language": "Set the site's language to {language}",
  "site/changed:time-zone": "Set the time zone to {timeZone}",
});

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

function describeChanges(before: SiteRecord, after: SiteRecord): Fact[] {
  const { name, tagline, accent, announcement, language, timeZone } = after;
  const facts = {
    name: act("site/changed:name", { name }),
    tagline: tagline ? act("site/changed:tagline", { tagline }) : act("site/changed:no-tagline"),
    logoId: act(after.logoId ? "site/changed:logo" : "site/changed:no-logo"),
    accent: act("site/changed:accent", { accent }),
    announcement: announcement
      ? act("site/changed:announcement", { announcement })
      : act("site/changed:no-announcement"),
    private: act(after.private ? "site/changed:private" : "site/changed:public"),
    listed: act(after.listed ? "site/changed:listed" : "site/changed:unlisted"),
    language: act("site/changed:language", { language }),
    [before.timeZone === timeZone ? "timeZoneSource" : "timeZone"]: act("site/changed:time-zone", {
      timeZone,
    }),
  };
  return Object.entries(facts).flatMap(([field, fact]) =>
    Reflect.get(before, field) === Reflect.get(after, field) ? [] : fact,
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
    await audit(tx, admin, now, { facts: changes });
    return toIdentity(record, settings);
  });
}
