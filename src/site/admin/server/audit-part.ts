import { isEqual } from "es-toolkit";
import type { Message } from "#kernel/messages.ts";
import { redact } from "#kernel/redact.ts";
import { redactSavedReplies } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inEnglish } from "#platform/public/shared.ts";
import {
  BATCH,
  collection,
  NOTHING_TO_CONVERT,
  type Reader,
  type Store,
  type Transaction,
} from "#platform/public/store.ts";
import { invites, type User, users } from "../../accounts/server/collections.ts";
import { type AuditEntry, auditLog, DELETED, deletedPlayer, withReason } from "../../audit/log.ts";
import type { SitePart } from "../../part.ts";
import { keepReasons, linkOldEntries } from "./audit-migration.ts";

/** The `last` number that a deleted player got and, by id, that of each whose entries are still being rewritten. */
export const playerNumbers = collection<{ id: string; number: number }>("deletedPlayerNumbers");

const FORMER_NAMES = /^Renamed (\S+) to (\S+)$|^Changed the name of (\S+) from "(.*)" to "(.*)"$/;
/** Their summaries end in the invitation's label. */
const INVITING = ["accounts/invited", "accounts/invite-revoked"];

async function namesOf(reader: Reader, { id, username, name, email }: User): Promise<string[]> {
  const entries = await reader.find(auditLog, { where: { subjectId: id } });
  const former = entries.flatMap(({ summary = "", facts = [] }) => [
    ...(FORMER_NAMES.exec(summary)?.slice(1) ?? []),
    ...facts.flatMap(({ values: { oldName, newName } }) =>
      oldName === undefined ? [] : [`${oldName}`, `${newName}`],
    ),
  ]);
  return [...new Set([username, name, email, ...former])].flatMap((each) => each || []);
}

/** An invitation's label often says whom it is for. */
async function redactLabels(store: Store, userId: string, names: string[]): Promise<void> {
  const redacted = (text: string): string => redact(text, names, DELETED.username);
  for (const { id, label } of await store.find(invites, {})) {
    const set = { label: redacted(label) };
    if (set.label !== label) await store.transaction(id, (tx) => tx.update(invites, { id }, { set }));
  }
  for (const action of INVITING) {
    for (const { id, summary, facts } of await store.find(auditLog, { where: { action } })) {
      const set = {
        summary: summary?.replace(/(?<=… \().*(?=\)$)/, redacted),
        facts: facts?.map(({ code, values }) => ({
          code,
          values: { ...values, label: redacted(`${values.label}`) },
        })),
      };
      if (!isEqual(set, { summary, facts }))
        await store.transaction(userId, (tx) => tx.update(auditLog, { id }, { set }));
    }
  }
}

async function numberOf(tx: Transaction, userId: string): Promise<number> {
  const given = await tx.get(playerNumbers, userId);
  if (given) return given.number;
  const number = ((await tx.get(playerNumbers, "last"))?.number ?? 0) + 1;
  await tx.putMany(
    playerNumbers,
    ["last", userId].map((id) => ({ id, number })),
  );
  return number;
}

function withoutSubject(
  { subjectId: _id, nameless, namelessSummary = "", namelessReason = "", ...entry }: AuditEntry,
  names: string[],
  player: Message,
): AuditEntry {
  const alias = inEnglish(player);
  const reason = redact(namelessReason, [DELETED.username, ...names], alias);
  const facts = nameless ? [nameless] : entry.facts;
  if (facts)
    return {
      ...entry,
      reason,
      facts: facts.map(({ code, values }) => ({ code, values: { ...values, player } })),
    };
  const summary = namelessSummary.includes(DELETED.username)
    ? namelessSummary.replace(DELETED.username, alias)
    : `${namelessSummary} (${alias})`;
  return { ...entry, summary: withReason(summary, reason) };
}

/** Takes a player's names and id out of a batch of entries. Gives whether it found any. */
async function forgetSome(tx: Transaction, userId: string, names: string[]): Promise<boolean> {
  const naming = await tx.find(auditLog, { where: { subjectId: userId }, limit: BATCH });
  const batch =
    naming.length > 0 ? naming : await tx.find(auditLog, { where: { actorId: userId }, limit: BATCH });
  if (batch.length === 0) {
    await tx.delete(playerNumbers, { id: userId });
    return false;
  }
  const alias = deletedPlayer(await numberOf(tx, userId));
  await tx.putMany(
    auditLog,
    batch.map((entry) =>
      entry.subjectId === userId
        ? withoutSubject(entry, names, alias)
        : { ...entry, actorId: DELETED.id, actorName: inEnglish(alias) },
    ),
  );
  return true;
}

export async function forgetPerson({ store }: Services, userId: string): Promise<void> {
  const user = await store.get(users, userId);
  if (!user) return;
  const names = await namesOf(store, user);
  await store.noteErasure?.();
  await redactLabels(store, userId, names);
  await redactSavedReplies(store, { id: userId, names }, DELETED.username);
  while (await store.transaction(userId, (tx) => forgetSome(tx, userId, names)));
}

export const auditPart: SitePart = {
  name: "audit",
  collections: [auditLog, playerNumbers],
  migrations: [linkOldEntries, keepReasons, NOTHING_TO_CONVERT],
  // Only a server sweeps.
  sweep: async ({ store }) => store.finishErasureAtClose?.(),
  deleteAccount: forgetPerson,
};
