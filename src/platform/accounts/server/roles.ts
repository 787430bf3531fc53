import { type Actor, about, audit } from "../../audit/log.ts";
import type { Role } from "../../http/access.ts";
import { newId } from "../../ids.ts";
import type { Transaction } from "../../store/store.ts";
import { locks, type User, users } from "./collections.ts";
import { refusal } from "./refusals.ts";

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

export async function changeRole(
  tx: Transaction,
  actor: Actor,
  now: number,
  user: User,
  role: Role,
): Promise<User> {
  if (role === user.role) return user;
  if (user.guest) throw refusal("accounts/is-guest");
  if (user.isDemo) throw refusal("accounts/is-demo");
  await requireAnotherAdmin(tx, user);
  await tx.update(users, { id: user.id }, { set: { role } });
  await audit(tx, actor, now, {
    action: "accounts/role",
    ...about(user, (name) => `Changed the role of ${name} from ${user.role} to ${role}`),
  });
  return { ...user, role };
}
