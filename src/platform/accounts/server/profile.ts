import { type Caller, requireAccess } from "../../http/access.ts";
import { commitChange } from "../../http/idempotency.ts";
import { badInput } from "../../http/validation.ts";
import type { Edit, Edited } from "../contract.ts";
import { attempt } from "./attempts.ts";
import { type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { hashCode, hashPassword, isPassword, issueRecoveryCode } from "./secrets.ts";
import { isFreshlyProven, removeDevices } from "./sessions.ts";
import {
  announceAccount,
  emailFields,
  loadUser,
  refuseTaken,
  renaming,
  saveUser,
  toOwnUser,
} from "./users.ts";

export type Confirmed = (user: User) => void;

function wrongPassword(): Error {
  return refusal("auth/wrong-password", { fields: { password: "That is not your current password." } });
}

/**
 * Asked before a change that takes over or deletes the account, since the browser may have been left logged in. An
 * account without a password must have signed in at its provider a moment ago. Checking takes time, in which the
 * password may be replaced, so the change's transaction passes the user that it read to the `Confirmed` that this gives.
 */
export async function confirmPassword(
  accounts: Accounts,
  visitor: Visitor,
  userId: string,
  password: string | undefined,
): Promise<Confirmed> {
  const { passwordHash } = await loadUser(accounts.store, userId);
  const confirmed: Confirmed = (user) => {
    if (user.passwordHash !== passwordHash) throw wrongPassword();
  };
  if (passwordHash === undefined) {
    if (await isFreshlyProven(accounts, visitor.deviceId)) return confirmed;
    throw refusal("auth/sign-in-again");
  }
  if (password === undefined) throw badInput({ password: "Enter your current password to do this." });
  const check = (): Promise<boolean> => isPassword(password, passwordHash, accounts.passwordCost);
  if (!(await attempt(accounts, visitor, userId, check))) throw wrongPassword();
  return confirmed;
}

export async function editProfile(
  accounts: Accounts,
  visitor: Visitor,
  caller: Caller,
  edit: Edit & Pick<User, "lastName">,
): Promise<Edited> {
  const { store, clock, passwordCost } = accounts;
  const { username, name, lastName, email, newPassword, imageId } = edit;
  const before = await loadUser(store, caller.id);
  const isNewEmail = email !== undefined && email !== (before.email ?? null);
  let confirmed: Confirmed | undefined;
  if (isNewEmail || newPassword !== undefined) {
    requireAccess(caller, "user");
    confirmed = await confirmPassword(accounts, visitor, caller.id, edit.password);
  }
  // Whoever knew the old password may have taken the old code too.
  const [recoveryCode, recovery] = newPassword === undefined ? [] : issueRecoveryCode();
  const changes: Partial<User> = {
    ...(username !== undefined && renaming(before, username)),
    ...(name !== undefined && { name, lastName }),
    ...(isNewEmail && emailFields(email ?? undefined)),
    ...(newPassword !== undefined && {
      passwordHash: await hashPassword(newPassword, passwordCost),
      resetHash: undefined,
      ...recovery,
    }),
  };
  return commitChange(store, caller.id, async (tx) => {
    const stored = await loadUser(tx, caller.id);
    confirmed?.(stored);
    const user = { ...stored, ...changes };
    if (imageId !== undefined) user.portrait = await accounts.replacePortrait(tx, user, imageId, clock.now());
    if (newPassword !== undefined) await removeDevices(tx, accounts, caller.id, caller.deviceId);
    announceAccount(tx, accounts, user);
    return { ...toOwnUser(await saveUser(tx, user)), recoveryCode };
  }).catch(refuseTaken);
}

export async function renewRecoveryCode(
  { store }: Accounts,
  id: string,
  confirmed: Confirmed,
): Promise<string> {
  const [code, recovery] = issueRecoveryCode();
  await store.transaction(id, async (tx) => {
    const user = await loadUser(tx, id);
    confirmed(user);
    await tx.put(users, { ...user, ...recovery });
  });
  return code;
}

/** `code` is the one that the member was looking at, which another tab may have replaced. */
export function noteCodeSaved({ store }: Accounts, id: string, code: string | undefined): Promise<void> {
  return commitChange(store, id, async (tx) => {
    const user = await loadUser(tx, id);
    if (code !== undefined && hashCode(code) !== user.recoveryHash) throw refusal("accounts/code-replaced");
    await tx.put(users, { ...user, recoveryCodeUnsaved: undefined });
  });
}
