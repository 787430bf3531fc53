// Older audit entries name players in their summaries alone, and keep the names of those who are gone.

import { BATCH, collection, findOne, type Migration, type Reader } from "#platform/public/store.ts";
import { identityKey } from "../../accounts/rules/names.ts";
import type { User } from "../../accounts/server/collections.ts";
import { DELETED, type WordedEntry, withoutNames, withReason } from "../../audit/log.ts";

const users = collection<User>("users", { fields: ["usernameKey"], unique: true });
const entries = collection<WordedEntry>(
  "auditLog",
  { fields: ["action", "at"] },
  { fields: ["actorName", "at"] },
);

/** For each action that names a player: where the name stands, and the summary with other words for it. */
const SUMMARIES: Record<string, [pattern: RegExp, reworded: string]> = {
  "accounts/added": [/^Added the (\w+) (?<name>\S+)$/, "Added PLAYER as $1"],
  "accounts/deleted": [/^Deleted the account of (?<name>\S+)$/, "Deleted an account"],
  "accounts/renamed": [/^Renamed \S+ to (?<name>\S+)$/, "Renamed PLAYER"],
  "accounts/reset-link": [/(?<=^Made a reset link for )(?<name>\S+)$/, "PLAYER"],
  "accounts/role": [/(?<=^Changed the role of )(?<name>\S+)/, "PLAYER"],
  "leaderboards/struck": [/(?<=^Struck the score of \S+ by )(?<name>\S+)(?= from \S+$)/, "PLAYER"],
  "wallet/set": [/(?<=^Changed the money of )(?<name>\S+)/, "PLAYER"],
};

/** A player who renamed themselves left no more trace than one who deleted their account. */
const UNKNOWN = "a deleted or renamed player";

/** The account that had this name at that time, if it is still there and can be told. */
async function holderOf(reader: Reader, name: string, at: number): Promise<User | undefined> {
  const ifThere = (user?: User): User | undefined =>
    user?.status === "active" && user.registeredAt <= at ? user : undefined;
  const holder = ifThere(await findOne(reader, users, { where: { usernameKey: identityKey(name) } }));
  if (holder) return holder;

  const renamed = `Renamed ${name} to `;
  const where = { action: "accounts/renamed", at: { gt: at }, summary: { contains: renamed } };
  const rename = await findOne(reader, entries, { where, by: "at" });
  if (rename) return ifThere(await holderOf(reader, rename.summary.slice(renamed.length), rename.at));

  const ownAct = await findOne(reader, entries, { where: { actorName: name } });
  return ownAct && ifThere(await reader.get(users, ownAct.actorId));
}

async function withSubject(reader: Reader, entry: WordedEntry): Promise<WordedEntry> {
  const [pattern, reworded] = SUMMARIES[entry.action] ?? [];
  const name = pattern?.exec(entry.summary)?.groups?.name;
  if (!pattern || !reworded || !name) return entry;
  const calling = (player: string): string =>
    entry.summary.replace(pattern, reworded.replace("PLAYER", player));
  const holder = entry.action === "accounts/deleted" ? undefined : await holderOf(reader, name, entry.at);
  if (!holder) return { ...entry, summary: calling(UNKNOWN) };
  return { ...entry, subjectId: holder.id, namelessSummary: calling(DELETED.username) };
}

export const linkOldEntries: Migration = {
  needs: [users, entries],
  async step(tx, place = "") {
    const batch = await tx.find(entries, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const entry of batch) {
      const isActorGone = entry.actorId !== "" && !(await tx.get(users, entry.actorId));
      const actor = isActorGone && { actorId: DELETED.id, actorName: DELETED.username };
      await tx.put(entries, { ...(await withSubject(tx, entry)), ...actor });
    }
    return batch.at(-1)?.id;
  },
};

const SUSPENDED = /^Suspended \S+: (?<reason>.*)$/s;
const STRUCK = /^Struck the entry of (?<name>\S+) from the event (?<title>.*?): (?<reason>.*)$/s;

async function withNamelessReason(reader: Reader, entry: WordedEntry): Promise<WordedEntry | undefined> {
  if (entry.action === "accounts/suspended" && entry.subjectId) {
    const { reason } = SUSPENDED.exec(entry.summary)?.groups ?? {};
    const subject = await reader.get(users, entry.subjectId);
    return reason && subject ? { ...entry, namelessReason: withoutNames(reason, subject) } : undefined;
  }
  const { name, title, reason = "" } = STRUCK.exec(entry.summary)?.groups ?? {};
  if (entry.action !== "events/struck" || !name) return undefined;
  const calling = (player: string): string => `Struck the entry of ${player} from the event ${title}`;
  const holder = await holderOf(reader, name, entry.at);
  const namelessReason = withoutNames(withoutNames(reason, holder ?? DELETED), { id: "", username: name });
  if (!holder) return { ...entry, summary: withReason(calling(UNKNOWN), namelessReason) };
  return { ...entry, subjectId: holder.id, namelessSummary: calling(DELETED.username), namelessReason };
}

/** Format 30 dropped a suspension's reason with the account, and kept the name of one who was struck from an event. */
export const keepReasons: Migration = {
  needs: [users, entries],
  async step(tx, place = "") {
    const batch = await tx.find(entries, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const entry of batch) {
      const changed = await withNamelessReason(tx, entry);
      if (changed) await tx.put(entries, changed);
    }
    return batch.at(-1)?.id;
  },
};
