// What staff do about an offensive name or picture.

import type { Caller } from "#platform/public/http.ts";
import { commitChange } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { PublicUser } from "../../accounts/contract.ts";
import type { User } from "../../accounts/server/collections.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { refusal } from "../../accounts/server/refusals.ts";
import {
  announceAccount,
  refuseTaken,
  renaming,
  requirePlayer,
  saveUser,
  toPublicUser,
} from "../../accounts/server/users.ts";
import { type Actor, about, audit } from "../../audit/log.ts";
import type { Tidying } from "../contract.ts";

/** Logs each change. The caller saves the user that it gives, in the same transaction. */
export async function tidy(
  tx: Transaction,
  accounts: Accounts,
  actor: Actor,
  before: User,
  { username = before.username, name = before.name, imageId }: Tidying,
): Promise<User> {
  const now = accounts.clock.now();
  const user = { ...before, ...renaming(before, username) };
  if (username !== before.username)
    await audit(tx, actor, now, {
      action: "accounts/renamed",
      ...about(user, (who) => `Renamed ${who}`),
      summary: `Renamed ${before.username} to ${username}`,
    });
  if (name !== before.name) {
    Object.assign(user, { name, lastName: undefined });
    await audit(tx, actor, now, {
      action: "accounts/name-replaced",
      ...about(user, (who) => `Replaced the name of ${who}`),
      summary: `Changed the name of ${username} from "${before.name}" to "${name}"`,
    });
  }
  if (imageId === null && before.portrait) {
    user.portrait = await accounts.replacePortrait(tx, before, null, now);
    await audit(tx, actor, now, {
      action: "accounts/picture-removed",
      ...about(user, (who) => `Removed the picture of ${who}`),
    });
  }
  return user;
}

/** For moderators too, who may not touch other staff. */
export function tidyPlayer(
  accounts: Accounts,
  caller: Caller,
  username: string,
  edit: Tidying,
): Promise<PublicUser> {
  return commitChange(accounts.store, username, async (tx) => {
    const before = await requirePlayer(tx, username, caller);
    if (before.role !== "user" && caller.role !== "admin" && before.id !== caller.id)
      throw refusal("accounts/is-staff");
    const after = await saveUser(tx, await tidy(tx, accounts, caller, before, edit));
    announceAccount(tx, accounts, after);
    return toPublicUser(after);
  }).catch(refuseTaken);
}
