import { auditLog, DELETED } from "../../audit/log.ts";
import type { ServerPart } from "../../part.ts";
import { BATCH, updateSome } from "../../store/batches.ts";
import type { Transaction } from "../../store/store.ts";
import { linkOldEntries } from "./audit-migration.ts";

/** Takes a player's name and id out of a batch of entries. Gives whether it found any. */
async function forgetSome(tx: Transaction, userId: string): Promise<boolean> {
  const naming = await tx.find(auditLog, { where: { subjectId: userId }, limit: BATCH });
  for (const { subjectId: _id, namelessSummary = "", ...entry } of naming)
    await tx.put(auditLog, { ...entry, summary: namelessSummary });
  const set = { actorId: DELETED.id, actorName: DELETED.username };
  return naming.length > 0 || updateSome(tx, auditLog, { actorId: userId }, { set });
}

export const auditPart: ServerPart = {
  name: "audit",
  collections: [auditLog],
  migrations: [linkOldEntries],
  async deleteAccount({ store }, userId) {
    while (await store.transaction(userId, (tx) => forgetSome(tx, userId)));
  },
};
