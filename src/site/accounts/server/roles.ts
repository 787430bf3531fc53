import { httpRefusal, ROLES, type Role } from "#platform/public/http.ts";
import { defineFacts } from "#platform/public/server.ts";
import { newId, type Transaction } from "#platform/public/store.ts";
import { type Actor, about, audit, HOST } from "../../audit/log.ts";
import { invites, locks, NO_RESET_LINK, slips, type User, users } from "./collections.ts";
import type { Accounts } from "./context.ts";
import { refusal } from "./refusals.ts";
import { holdAccount } from "./users.ts";

const act = defineFacts({
  "accounts/role":
    "Changed the role of {player} from {from, select, admin {admin} moderator {moderator} other {user}} to {to, select, admin {admin} moderator {moderator} other {user}}",
});

/** Those who can log in. It holds until the commit: two admins who leave at once would otherwise each count the other. */
export async function listAdmins(tx: Transaction): Promise<User[]> {
  await tx.put(locks, { id: "admins", turn: newId() });
  const admins = await tx.find(users, { where: { status: "active", role: "admin" } });
  return admins.filter(({ suspension, isUnclaimed }) => !suspension && !isUnclaimed);
}

/** Call it before anything that would stop this user from acting as an admin. */
export async function requireAnotherAdmin(tx: Transaction, user: User): Promise<void> {
  if (user.role === "admin" && (await listAdmins(tx)).every(({ id }) => id === user.id))
    throw refusal("accounts/last-admin");
}

/** Call it before making a link in an admin's name, so that it cannot slip past their suspension, demotion or deletion. */
export async function holdAdmin(tx: Transaction, { id }: Actor): Promise<void> {
  if (id === HOST.id) return;
  const admin = (await holdAccount(tx, id)) ? await tx.get(users, id) : undefined;
  if (admin?.role !== "admin" || admin.suspension) throw httpRefusal("auth/not-logged-in");
}

/** Ends the links that a user made, and whatever goes on in their name, as they are suspended, demoted or deleted. */
export async function endPowers(tx: Transaction, accounts: Accounts, userId: string): Promise<void> {
  await tx.delete(invites, { madeBy: userId });
  await tx.delete(slips, { madeBy: userId });
  await tx.update(users, { resetMadeBy: userId }, { set: NO_RESET_LINK });
  for (const part of accounts.hooks) await part.onPowersEnded?.(tx, accounts, userId);
}

export async function changeRole(
  tx: Transaction,
  accounts: Accounts,
  actor: Actor,
  user: User,
  role: Role,
): Promise<User> {
  if (role === user.role) return user;
  if (user.guest) throw refusal("accounts/is-guest");
  if (user.isDemo) throw refusal("accounts/is-demo");
  await requireAnotherAdmin(tx, user);
  const isDemotion = ROLES.indexOf(role) < ROLES.indexOf(user.role);
  if (isDemotion) await endPowers(tx, accounts, user.id);
  // A reset link that was made for a plain member must not open a staff account.
  const set = { role, ...(!isDemotion && NO_RESET_LINK) };
  await tx.update(users, { id: user.id }, { set });
  await audit(
    tx,
    actor,
    accounts.clock.now(),
    about(user, act("accounts/role", { from: user.role, to: role })),
  );
  return { ...user, ...set };
}
