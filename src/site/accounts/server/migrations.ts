// Up to format 30, a link does not say who made it. The audit log does, by the moment at which it was made.

import { DAY } from "#platform/public/shared.ts";
import { BATCH, collection, convertEach, type Migration, type Reader } from "#platform/public/store.ts";
import type { WordedEntry } from "../../audit/log.ts";
import { type Invite, NO_RESET_LINK, type Slip, type User } from "./collections.ts";

const entries = collection<WordedEntry>("auditLog", { fields: ["at"] });
const users = collection<User>("users", { fields: ["resetHash"], unique: true });
const invites = collection<Invite>("invites");
const slips = collection<Slip>("slips");

const RESET_LINK_LIFE = 3 * DAY;
const SLIP_LIFE = 30 * DAY;

interface Maker {
  madeBy?: string;
  /** They were suspended, demoted or deleted since, so the link ends now. */
  isRemoved?: boolean;
}

async function makerOf(reader: Reader, at: number, fits: (entry: WordedEntry) => boolean): Promise<Maker> {
  const entry = (await reader.find(entries, { where: { at } })).findLast(fits);
  if (!entry || entry.actorName === "the command line") return {};
  const admin = await reader.get(users, entry.actorId);
  const isRemoved = admin?.status !== "active" || admin.role !== "admin" || admin.suspension !== undefined;
  return { madeBy: entry.actorId, isRemoved };
}

const ofInvites: Migration = {
  needs: [entries],
  async step(tx, place = "") {
    const batch = await tx.find(invites, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const invite of batch) {
      const { madeBy, isRemoved } = await makerOf(
        tx,
        invite.createdAt,
        ({ action, summary }) => action === "accounts/invited" && summary.includes(invite.code.slice(0, 5)),
      );
      await (isRemoved ? tx.delete(invites, { id: invite.id }) : tx.put(invites, { ...invite, madeBy }));
    }
    return batch.at(-1)?.id;
  },
};

const ofSlips: Migration = {
  needs: [entries],
  async step(tx, place = "") {
    const batch = await tx.find(slips, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const slip of batch) {
      const at = slip.expiresAt - SLIP_LIFE;
      const { madeBy, isRemoved } = await makerOf(tx, at, ({ action }) => action === "accounts/roster");
      await (isRemoved ? tx.delete(slips, { id: slip.id }) : tx.put(slips, { ...slip, madeBy }));
    }
    return batch.at(-1)?.id;
  },
};

const ofResetLinks: Migration = {
  needs: [entries, users],
  async step(tx, place = "") {
    const batch = await tx.find(users, {
      where: { resetHash: { gt: place } },
      by: "resetHash",
      limit: BATCH,
    });
    for (const user of batch) {
      const { madeBy, isRemoved } = await makerOf(
        tx,
        (user.resetExpiresAt ?? 0) - RESET_LINK_LIFE,
        ({ action, subjectId = user.id }) => action === "accounts/reset-link" && subjectId === user.id,
      );
      await tx.put(users, { ...user, ...(isRemoved ? NO_RESET_LINK : { resetMadeBy: madeBy }) });
    }
    return batch.at(-1)?.resetHash;
  },
};

export const recordMakers: readonly Migration[] = [ofInvites, ofSlips, ofResetLinks];

export const markScopedGuests = convertEach<{ id: string; isPartyOnly?: true }>(
  "users",
  ({ isPartyOnly, ...user }) => isPartyOnly && { ...user, isScoped: true },
);
