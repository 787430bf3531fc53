// Asking for the password again, since the browser may have been left logged in.
import { badInput } from "../../http/validation.ts";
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
  return refusal("auth/wrong-password", { fields: { password: "That is not your current password." } });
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
  if (password === undefined) throw badInput({ password: "Enter your current password to do this." });
  const check = (): Promise<boolean> => isPassword(password, user.passwordHash, accounts.passwordCost);
  if (!(await attempt(accounts, visitor, userId, check))) throw wrongPassword();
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
