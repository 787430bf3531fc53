// The printed codes with which the people on a roster claim their accounts.

import { defineFacts } from "#platform/public/server.ts";
import { DAY, isoDate } from "#platform/public/shared.ts";
import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { type Actor, audit } from "../../audit/log.ts";
import { PAGES } from "../pages.ts";
import { NO_RESET_LINK, slips, type User, users } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { holdAdmin } from "./roles.ts";
import { hashCode, newCode } from "./secrets.ts";

const act = defineFacts({
  "accounts/slips-kept": "Kept a removed admin's unused slips working. Accounts: {accounts}",
});

export const SLIP_LIFE = 30 * DAY;
const CODE_GROUPS = 3;

export interface PrintedSlip {
  code: string;
  url: string;
  expiresAt: string;
}

/** One more slip for each account, by its id. Their earlier ones still work. */
export async function issueSlips(
  tx: Transaction,
  admin: Actor,
  userIds: readonly string[],
  { now, origin }: { now: number; origin: string },
): Promise<Map<string, PrintedSlip>> {
  await holdAdmin(tx, admin);
  const expiresAt = now + SLIP_LIFE;
  const issued = userIds.map((userId) => ({ userId, code: newCode(CODE_GROUPS) }));
  await tx.insertMany(
    slips,
    issued.map(({ userId, code }) => ({ id: hashCode(code), userId, expiresAt, madeBy: admin.id })),
  );
  return new Map(
    issued.map(({ userId, code }) => [
      userId,
      { code, url: `${origin}${PAGES.welcome}?slip=${code}`, expiresAt: isoDate(expiresAt) },
    ]),
  );
}

export async function hasUnusedSlips(reader: Reader, now: number): Promise<boolean> {
  return (await findOne(reader, slips, { where: { expiresAt: { gt: now } } })) !== undefined;
}

export async function ownerOfSlip(reader: Reader, code: string, now: number): Promise<User | undefined> {
  const slip = await reader.get(slips, hashCode(code));
  const user = slip && slip.expiresAt > now ? await reader.get(users, slip.userId) : undefined;
  return user?.isUnclaimed && user.status === "active" ? user : undefined;
}

/** Uses up the slip and every other link to its account. The caller gives the account a way in, in the same transaction. */
export async function claimSlip(tx: Transaction, code: string, now: number): Promise<User> {
  const owner = await ownerOfSlip(tx, code, now);
  if (!owner) throw refusal("auth/dead-reset-link");
  const claimed = { ...owner, ...NO_RESET_LINK, isUnclaimed: undefined };
  await tx.put(users, claimed);
  await tx.delete(slips, { userId: owner.id });
  return claimed;
}

/** The accounts for which that admin printed a slip that still works. */
export async function holdersOfSlips(reader: Reader, madeBy: string, now: number): Promise<User[]> {
  const printed = await reader.find(slips, { where: { madeBy, expiresAt: { gt: now } } });
  const holders = await reader.getMany(users, [...new Set(printed.map(({ userId }) => userId))]);
  return [...holders.values()].filter(({ isUnclaimed, status }) => isUnclaimed && status === "active");
}

/**
 * Lets the slips of an admin who is being removed outlast that, as the acting admin's own. One that opens a staff
 * account is never kept: the removed admin has seen its code.
 */
export async function takeOverSlips(
  tx: Transaction,
  actor: Actor,
  madeBy: string,
  now: number,
): Promise<void> {
  const holders = await holdersOfSlips(tx, madeBy, now);
  const members = new Set(holders.filter(({ role }) => role === "user").map(({ id }) => id));
  const kept = (await tx.find(slips, { where: { madeBy } })).filter(({ userId }) => members.has(userId));
  const heir = actor.id === madeBy ? undefined : actor.id;
  await tx.putMany(
    slips,
    kept.map((slip) => ({ ...slip, madeBy: heir })),
  );
  if (kept.length > 0) await audit(tx, actor, now, act("accounts/slips-kept", { accounts: members.size }));
}
