// What staff do about an offensive name or picture.

import type { Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts } from "#platform/public/server.ts";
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

const act = defineFacts({
  "accounts/renamed": "Renamed {oldName} to {newName}",
  "accounts/renamed:nameless": "Renamed {player}",
  "accounts/name-replaced": 'Changed the name of {player} from "{oldName}" to "{newName}"',
  "accounts/name-replaced:nameless": "Replaced the name of {player}",
  "accounts/picture-removed": "Removed the picture of {player}",
});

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
      ...about(user, act("accounts/renamed", { oldName: before.username, newName: username })),
      nameless: act("accounts/renamed:nameless"),
    });
  if (name !== before.name) {
    Object.assign(user, { name, lastName: undefined });
    await audit(tx, actor, now, {
      ...about(user, act("accounts/name-replaced", { oldName: before.name, newName: name })),
      nameless: act("accounts/name-replaced:nameless"),
    });
  }
  if (imageId === null && before.portrait) {
    user.portrait = await accounts.replacePortrait(tx, before, null, now);
    await audit(tx, actor, now, about(user, act("accounts/picture-removed")));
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
