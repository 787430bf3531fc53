import { type Actor, about, audit } from "../../audit/log.ts";
import type { Role } from "../../http/access.ts";
import { newId } from "../../ids.ts";
import type { Transaction } from "../../store/store.ts";
import { locks, type User, users } from "./collections.ts";
import { refusal } from "./refusals.ts";

/** Up to two. The count holds until the commit: two admins who leave at once would otherwise each count the other. */
export async function countAdmins(tx: Transaction): Promise<number> {
  await tx.put(locks, { id: "admins", turn: newId() });
  return tx.count(users, { status: "active", role: "admin" }, 2);
}

export async function requireAnotherAdmin(tx: Transaction): Promise<void> {
  if ((await countAdmins(tx)) < 2) throw refusal("accounts/last-admin");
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
  if (user.role === "admin") await requireAnotherAdmin(tx);
  await tx.update(users, { id: user.id }, { set: { role } });
  await audit(tx, actor, now, {
    action: "accounts/role",
    ...about(user, (name) => `Changed the role of ${name} from ${user.role} to ${role}`),
  });
  return { ...user, role };
}
