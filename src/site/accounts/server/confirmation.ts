// Asking for the password again, since the browser may have been left logged in.

import { msg } from "#kernel/messages.ts";
import { badInput, Refusal } from "#platform/public/http.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type Actor, HOST } from "../../audit/log.ts";
import { attempt } from "./attempts.ts";
import { devices, type User } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { isPassword } from "./secrets.ts";
import { isFreshlyProven, PROOF_LIFE } from "./sessions.ts";
import { loadUser } from "./users.ts";

/** Checking takes time, in which the password may be replaced. So the change's transaction calls this with the user that it read. */
export type Confirmed = (user: User) => void;

function wrongPassword(): Error {
  return refusal("auth/wrong-password", { fields: { password: msg("That is not your current password.") } });
}

function whileUnchanged({ passwordHash }: User): Confirmed {
  return (user) => {
    if (user.passwordHash !== passwordHash) throw wrongPassword();
  };
}

/**
 * Asked every time before a change that takes over or deletes the account. An account without a password must have
 * signed in at its provider a moment ago.
 */
export async function confirmPassword(
  accounts: Accounts,
  visitor: Visitor,
  userId: string,
  password: string | undefined,
): Promise<Confirmed> {
  const user = await loadUser(accounts.store, userId);
  if (user.passwordHash === undefined) {
    if (await isFreshlyProven(accounts, visitor.deviceId)) return whileUnchanged(user);
    throw refusal("auth/sign-in-again");
  }
  if (password === undefined) throw badInput({ password: msg("Enter your current password to do this.") });
  const check = (): Promise<boolean> => isPassword(password, user.passwordHash, accounts.passwordCost);
  if (!(await attempt(accounts, visitor, { secret: userId, user, isOwn: true }, check)))
    throw wrongPassword();
  return whileUnchanged(user);
}

/**
 * Asked before a change that hands out a way in. A password that is given holds for ten minutes, in that login. Logging
 * in does not count: a teacher logs in and walks away.
 */
export async function confirmRecently(
  accounts: Accounts,
  visitor: Visitor,
  userId: string,
  password: string | undefined,
): Promise<Confirmed> {
  const { store, clock } = accounts;
  const { deviceId = "" } = visitor;
  const user = await loadUser(store, userId);
  if (password === undefined && user.passwordHash !== undefined) {
    const { confirmedAt = 0 } = (await store.get(devices, deviceId)) ?? {};
    if (Math.abs(clock.now() - confirmedAt) < PROOF_LIFE) return whileUnchanged(user);
    const { message } = refusal("auth/confirm-password");
    throw refusal("auth/confirm-password", { fields: { password: message } });
  }
  const confirmed = await confirmPassword(accounts, visitor, userId, password);
  const set = { confirmedAt: clock.now() };
  if (user.passwordHash !== undefined)
    await store.transaction(userId, (tx) => tx.update(devices, { id: deviceId }, { set }));
  return confirmed;
}

/** An admin who is making a change. Whether it takes their password shows only inside its transaction. */
export interface Authority {
  actor: Actor;
  requirePassword(tx: Transaction): Promise<void>;
}

export const BY_COMMAND: Authority = { actor: HOST, requirePassword: async () => {} };

/** A password that is given must be right, needed or not. */
export async function authorityOf(
  accounts: Accounts,
  visitor: Visitor,
  actor: Actor,
  password: string | undefined,
): Promise<Authority> {
  const confirmed = await confirmRecently(accounts, visitor, actor.id, password).catch((error): Confirmed => {
    if (password !== undefined || !(error instanceof Refusal)) throw error;
    return () => {
      throw error;
    };
  });
  return { actor, requirePassword: async (tx) => confirmed(await loadUser(tx, actor.id)) };
}
