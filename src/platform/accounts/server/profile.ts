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

/**
 * Asked before a change that takes over or deletes the account, since the browser may have been left logged in. An
 * account without a password must have signed in at its provider a moment ago.
 */
export async function confirmPassword(
  accounts: Accounts,
  visitor: Visitor,
  userId: string,
  password: string | undefined,
): Promise<void> {
  const { passwordHash } = await loadUser(accounts.store, userId);
  if (passwordHash === undefined) {
    if (await isFreshlyProven(accounts, visitor.deviceId)) return;
    throw refusal("auth/sign-in-again");
  }
  if (password === undefined) throw badInput({ password: "Enter your current password to do this." });
  if (
    !(await attempt(accounts, visitor, userId, () =>
      isPassword(password, passwordHash, accounts.passwordCost),
    ))
  ) {
    throw refusal("auth/wrong-password", { fields: { password: "That is not your current password." } });
  }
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
  if (isNewEmail || newPassword !== undefined) {
    requireAccess(caller, "user");
    await confirmPassword(accounts, visitor, caller.id, edit.password);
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
    const user = { ...(await loadUser(tx, caller.id)), ...changes };
    if (imageId !== undefined) user.portrait = await accounts.replacePortrait(tx, user, imageId, clock.now());
    if (newPassword !== undefined) await removeDevices(tx, accounts, caller.id, caller.deviceId);
    announceAccount(tx, accounts, user);
    return { ...toOwnUser(await saveUser(tx, user)), recoveryCode };
  }).catch(refuseTaken);
}

export async function renewRecoveryCode({ store }: Accounts, id: string): Promise<string> {
  const [code, recovery] = issueRecoveryCode();
  await store.transaction(id, async (tx) => tx.put(users, { ...(await loadUser(tx, id)), ...recovery }));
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
