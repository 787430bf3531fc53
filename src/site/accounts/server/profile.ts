import { type Caller, requireAccess } from "#platform/public/http.ts";
import { commitChange } from "#platform/public/server.ts";
import type { Edit, Edited } from "../contract.ts";
import { withBrowser } from "./browsers.ts";
import { NO_RESET_LINK, type User, users } from "./collections.ts";
import { type Confirmed, confirmPassword } from "./confirmation.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { hashCode, hashPassword, issueRecoveryCode } from "./secrets.ts";
import { removeDevices } from "./sessions.ts";
import {
  announceAccount,
  emailFields,
  loadUser,
  refuseTaken,
  renaming,
  saveUser,
  toOwnUser,
} from "./users.ts";

export async function editProfile(
  accounts: Accounts,
  visitor: Visitor,
  caller: Caller,
  edit: Edit & Pick<User, "lastName">,
): Promise<Edited> {
  const { store, clock, passwordCost } = accounts;
  const { username, name, lastName, email, newPassword, imageId, language } = edit;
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
    ...(language !== undefined && { language: language ?? undefined }),
    ...(isNewEmail && emailFields(email ?? undefined)),
    ...(newPassword !== undefined && {
      passwordHash: await hashPassword(newPassword, passwordCost),
      ...NO_RESET_LINK,
      knownBrowsers: visitor.browserToken
        ? withBrowser({ ...before, knownBrowsers: [] }, visitor.browserToken)
        : [],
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
