import { fold } from "#kernel/text.ts";
import type { List } from "#platform/public/contract.ts";
import { mapList, readList } from "#platform/public/http.ts";
import { commitChange, defineFacts } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { type User, users } from "../../accounts/server/collections.ts";
import type { Authority } from "../../accounts/server/confirmation.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { refusal } from "../../accounts/server/refusals.ts";
import { changeRole } from "../../accounts/server/roles.ts";
import { takeOverSlips } from "../../accounts/server/slips.ts";
import { changeSuspension } from "../../accounts/server/suspension.ts";
import { announceAccount, refuseTaken, saveUser, toOwnUser } from "../../accounts/server/users.ts";
import { about, audit } from "../../audit/log.ts";
import { pay, readBalance, readBalances } from "../../wallet/server/wallet.ts";
import type { ManagedUser, UserEdit, UsersQuery } from "../contract.ts";
import { tidy } from "./tidying.ts";

const fact = defineFacts({
  "wallet/set": "Changed the money of {player} from {from} to {to}",
  "wallet/set-by-admin": "Set by an admin",
});

const SORTED_BY = { username: "searchKey", date: "registeredAt", role: "role" } as const;

export async function requireUser(reader: Reader, id: string): Promise<User> {
  const user = await reader.get(users, id);
  if (user?.status !== "active") throw refusal("accounts/not-found");
  return user;
}

export async function toManagedUser(reader: Reader, user: User): Promise<ManagedUser> {
  return withMoney(user, await readBalance(reader, user.id));
}

function withMoney(user: User, money: number): ManagedUser {
  const { suspension, isUnclaimed } = user;
  return {
    ...toOwnUser(user),
    money,
    suspended: suspension !== undefined,
    reason: suspension?.reason,
    isUnclaimed,
  };
}

export async function listUsers(
  reader: Reader,
  { q = "", ...query }: UsersQuery,
): Promise<List<ManagedUser>> {
  const words = fold(q).split(" ").filter(Boolean);
  const where = { status: "active", ...(words.length > 0 && { searchKey: { contains: words } }) } as const;
  const list = await readList(reader, users, where, { ...query, by: SORTED_BY[query.by] });
  const balanceOf = await readBalances(
    reader,
    list.items.map(({ id }) => id),
  );
  return mapList(list, (user) => withMoney(user, balanceOf(user.id)));
}

export function updateUser(
  accounts: Accounts,
  { actor, requirePassword }: Authority,
  id: string,
  edit: UserEdit,
): Promise<ManagedUser> {
  const { store, clock } = accounts;
  return commitChange(store, id, async (tx) => {
    const [before, at] = [await requireUser(tx, id), clock.now()];
    const balance = await readBalance(tx, id);
    const { role = before.role, money = balance } = edit;
    const { suspended = before.suspension !== undefined } = edit;
    const isMadeAdmin = role === "admin" && (before.role !== "admin" || (before.suspension && !suspended));
    if (isMadeAdmin) await requirePassword(tx);
    if (edit.keepSlips && (suspended || role !== "admin")) await takeOverSlips(tx, actor, id, at);
    const tidied = await tidy(tx, accounts, actor, await changeRole(tx, accounts, actor, before, role), edit);
    const after = await saveUser(tx, {
      ...(await changeSuspension(tx, accounts, actor, tidied, edit)),
      touches: before.touches + 1,
    });
    if (money !== balance) {
      await pay(tx, {
        userId: id,
        amount: money - balance,
        reason: fact("wallet/set-by-admin"),
        reference: "admin",
        at,
      });
      await audit(tx, actor, at, about(after, fact("wallet/set", { from: balance, to: money })));
    }
    announceAccount(tx, accounts, after);
    return toManagedUser(tx, after);
  }).catch(refuseTaken);
}
