import type { Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, ownershipsOf } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import { type Reader, type StoredPart, sweepEach, type Transaction } from "#platform/public/store.ts";
import { about, audit } from "../../audit/log.ts";
import {
  attempts,
  devices,
  NO_RESET_LINK,
  sessions,
  setupLinks,
  slips,
  type User,
  users,
} from "./collections.ts";
import type { Confirmed } from "./confirmation.ts";
import type { Accounts } from "./context.ts";
import { deleteRecords, mergeRecords } from "./records.ts";
import { endPowers, requireAnotherAdmin } from "./roles.ts";
import { removeDevices } from "./sessions.ts";
import { takeOverSlips } from "./slips.ts";

const act = defineFacts({
  "accounts/deleted": "Deleted the account of {player}",
  "accounts/deleted:nameless": "Deleted an account ({player})",
});

const GUEST_LIFE = 90 * DAY;
const SWEEP_BATCH = 200;

/** Safe to run again, and in two processes at once: nothing is deleted until all is merged, and the user goes last. */
async function removeData(accounts: Accounts, { id, heirId }: Pick<User, "id" | "heirId">): Promise<void> {
  if (heirId !== undefined) await mergeRecords(accounts, id, heirId);
  await deleteRecords(accounts, id);
  await accounts.store.transaction(id, (tx) => tx.delete(users, { id }));
}

/**
 * One transaction closes the account, if it is still `wanted`, and frees its name. Its data goes afterwards;
 * should the process die on the way, the sweep finishes it.
 */
async function closeAccount(
  accounts: Accounts,
  id: string,
  wanted: (user: User, tx: Transaction) => boolean | Promise<boolean>,
  heirId?: string,
): Promise<void> {
  const isClosed = await commitChange(accounts.store, id, async (tx) => {
    const user = await tx.get(users, id);
    if (user?.status !== "active" || !(await wanted(user, tx))) return false;
    await requireAnotherAdmin(tx, user);
    await endPowers(tx, accounts, id);
    const freed = {
      usernameKey: undefined,
      emailKey: undefined,
      passwordHash: undefined,
      recoveryHash: undefined,
      ...NO_RESET_LINK,
    };
    await tx.put(users, { ...user, ...freed, status: "leaving", heirId });
    await removeDevices(tx, accounts, id);
    await tx.delete(slips, { userId: id });
    return true;
  });
  if (isClosed) await removeData(accounts, { id, heirId });
}

export function deleteAccount(accounts: Accounts, id: string, confirmed?: Confirmed): Promise<void> {
  return closeAccount(accounts, id, (user) => {
    confirmed?.(user);
    return true;
  });
}

/** An admin's deletion of someone's account. */
export function removePlayer(
  accounts: Accounts,
  admin: Caller,
  id: string,
  keepSlips = false,
): Promise<void> {
  return closeAccount(accounts, id, async ({ username }, tx) => {
    if (keepSlips) await takeOverSlips(tx, admin, id, accounts.clock.now());
    await audit(tx, admin, accounts.clock.now(), {
      ...about({ id, username }, act("accounts/deleted")),
      nameless: act("accounts/deleted:nameless"),
    });
    return true;
  });
}

export function mergeGuest(accounts: Accounts, guestId: string, heirId: string): Promise<void> {
  return closeAccount(accounts, guestId, ({ guest }) => guest, heirId);
}

/** Unless the account is a member's, has a record in one of the games, or is `isNeeded` for something else. */
export function deleteUnusedGuest(
  accounts: Accounts,
  games: readonly Pick<StoredPart, "collections">[],
  id: string,
  isNeeded: (reader: Reader) => Promise<boolean>,
): Promise<void> {
  return closeAccount(accounts, id, async ({ guest }, tx) => {
    if (!guest || (await isNeeded(tx))) return false;
    for (const { hasMade } of games.flatMap(ownershipsOf)) if (await hasMade(tx, id)) return false;
    return true;
  });
}

export async function sweepAccounts(accounts: Accounts): Promise<void> {
  const { store, clock } = accounts;
  await sweepEach(accounts, users, { where: { status: "leaving" } }, (user) => removeData(accounts, user));

  const idleSince = clock.now() - GUEST_LIFE;
  const where = { status: "active", guest: true, lastLoginAt: { lte: idleSince } } as const;
  await sweepEach(accounts, users, { where, limit: SWEEP_BATCH }, ({ id }) =>
    closeAccount(accounts, id, ({ guest, lastLoginAt }) => guest && lastLoginAt <= idleSince),
  );

  const expired = { expiresAt: { lte: clock.now() } };
  await store.transaction("expired-logins", async (tx) => {
    await tx.delete(sessions, expired);
    await tx.delete(devices, expired);
    await tx.delete(attempts, expired);
    await tx.delete(setupLinks, expired);
    await tx.delete(slips, expired);
  });
}
