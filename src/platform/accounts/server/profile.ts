import { type Caller, requireAccess } from "../../http/access.ts";
import { badInput } from "../../http/validation.ts";
import { userRoom } from "../../realtime/realtime.ts";
import type { Edit } from "../contract.ts";
import { attempt } from "./attempts.ts";
import { type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { hashPassword, hashRecoveryCode, isPassword, newRecoveryCode } from "./secrets.ts";
import { removeDevices } from "./sessions.ts";
import { emailFields, loadUser, refuseTaken, saveUser, toOwnUser, usernameFields } from "./users.ts";

/** Whoever finds a logged-in browser cannot take the account over, or delete it, without the password. */
export async function confirmPassword(
  accounts: Accounts,
  visitor: Visitor,
  userId: string,
  password: string | undefined,
): Promise<void> {
  if (password === undefined) throw badInput({ password: "Enter your current password to do this." });
  const { passwordHash } = await loadUser(accounts.store, userId);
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
): Promise<User> {
  const { store, realtime, clock, passwordCost } = accounts;
  const { username, name, lastName, email, newPassword, imageId } = edit;
  const before = await loadUser(store, caller.id);
  const isNewEmail = email !== undefined && email !== (before.email ?? null);
  if (isNewEmail || newPassword !== undefined) {
    requireAccess(caller, "user");
    await confirmPassword(accounts, visitor, caller.id, edit.password);
  }
  const changes: Partial<User> = {
    ...(username !== undefined && usernameFields(username)),
    ...(name !== undefined && { name, lastName }),
    ...(isNewEmail && emailFields(email ?? undefined)),
    ...(newPassword !== undefined && {
      passwordHash: await hashPassword(newPassword, passwordCost),
      resetHash: undefined,
    }),
  };
  const { user, ended } = await store
    .transaction(caller.id, async (tx) => {
      const user = { ...(await loadUser(tx, caller.id)), ...changes };
      if (imageId !== undefined)
        user.portrait = await accounts.replacePortrait(tx, user, imageId, clock.now());
      return {
        user: await saveUser(tx, user),
        ended: newPassword === undefined ? [] : await removeDevices(tx, caller.id, caller.deviceId),
      };
    })
    .catch(refuseTaken);
  realtime.endDevices(ended);
  realtime.to(userRoom(user.id)).emit("account:changed", toOwnUser(user));
  return user;
}

export async function renewRecoveryCode({ store }: Accounts, id: string): Promise<string> {
  const code = newRecoveryCode();
  await store.transaction(id, async (tx) => {
    await tx.put(users, { ...(await loadUser(tx, id)), recoveryHash: hashRecoveryCode(code) });
  });
  return code;
}
