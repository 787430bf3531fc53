import { audit } from "../../audit/log.ts";
import { DAY } from "../../clock.ts";
import type { Caller } from "../../http/access.ts";
import type { Transaction } from "../../store/store.ts";
import { attempts, devices, sessions, setupLinks, type User, users } from "./collections.ts";
import type { Accounts } from "./context.ts";
import { requireAnotherAdmin } from "./roles.ts";
import { removeDevices } from "./sessions.ts";
import { holdAccount } from "./users.ts";

const GUEST_LIFE = 90 * DAY;
const SWEEP_BATCH = 200;

/** Safe to run again, and in two processes at once. */
async function finishLeaving(accounts: Accounts, { id, heirId }: Pick<User, "id" | "heirId">): Promise<void> {
  const { store, hooks } = accounts;
  if (heirId !== undefined) {
    await store.transaction(heirId, async (tx) => {
      if (!(await holdAccount(tx, heirId))) return;
      for (const part of hooks) await part.mergeAccount?.(tx, id, heirId);
    });
  }
  for (const part of hooks) await part.deleteAccount?.(accounts, id);
  await store.transaction(id, (tx) => tx.delete(users, { id }));
}

/**
 * One transaction closes the account, if it is still `wanted`, and frees its name. Its data goes afterwards;
 * should the process die on the way, the sweep finishes it.
 */
async function leave(
  accounts: Accounts,
  id: string,
  wanted: (user: User, tx: Transaction) => boolean | Promise<boolean>,
  heirId?: string,
): Promise<void> {
  const ended = await accounts.store.transaction(id, async (tx) => {
    const user = await tx.get(users, id);
    if (user?.status !== "active" || !(await wanted(user, tx))) return undefined;
    if (user.role === "admin") await requireAnotherAdmin(tx);
    const freed = {
      usernameKey: undefined,
      emailKey: undefined,
      passwordHash: undefined,
      recoveryHash: undefined,
      resetHash: undefined,
    };
    await tx.put(users, { ...user, ...freed, status: "leaving", heirId });
    return removeDevices(tx, id);
  });
  if (!ended) return;
  accounts.realtime.endDevices(ended);
  await finishLeaving(accounts, { id, heirId });
}

export function deleteAccount(accounts: Accounts, id: string): Promise<void> {
  return leave(accounts, id, () => true);
}

/** An admin's deletion of someone's account. */
export function removePlayer(accounts: Accounts, admin: Caller, id: string): Promise<void> {
  return leave(accounts, id, async ({ username }, tx) => {
    await audit(tx, admin, accounts.clock.now(), {
      action: "accounts/deleted",
      summary: `Deleted the account of ${username}`,
    });
    return true;
  });
}

export function mergeGuest(accounts: Accounts, guestId: string, heirId: string): Promise<void> {
  return leave(accounts, guestId, ({ guest }) => guest, heirId);
}

export async function sweepAccounts(accounts: Accounts): Promise<void> {
  const { store, clock } = accounts;
  for (const user of await store.find(users, { where: { status: "leaving" } }))
    await finishLeaving(accounts, user);

  const idleSince = clock.now() - GUEST_LIFE;
  const where = { status: "active", guest: true, lastLoginAt: { lte: idleSince } } as const;
  for (const { id } of await store.find(users, { where, limit: SWEEP_BATCH })) {
    await leave(accounts, id, ({ guest, lastLoginAt }) => guest && lastLoginAt <= idleSince);
  }

  const expired = { expiresAt: { lte: clock.now() } };
  await store.transaction("expired-logins", async (tx) => {
    await tx.delete(sessions, expired);
    await tx.delete(devices, expired);
    await tx.delete(attempts, expired);
    await tx.delete(setupLinks, expired);
  });
}
