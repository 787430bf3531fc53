import type { Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit } from "../../audit/log.ts";
import type { OwnUser } from "../contract.ts";
import { setupLinks, type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { changeRole, listAdmins } from "./roles.ts";
import { hashToken, newToken } from "./secrets.ts";
import { type NewLogin, type Registration, register } from "./sign-up.ts";
import { loadUser, toOwnUser } from "./users.ts";

const act = defineFacts({
  "accounts/first-admin": "Became the first admin",
});

const LINK_LIFE = 30 * DAY;

function findAdmin(reader: Reader): Promise<User | undefined> {
  return findOne(reader, users, { where: { status: "active", role: "admin" } });
}

/** The path of a link that makes an admin, while the site has none. */
export async function offerSetup({ store, clock }: Services): Promise<string | undefined> {
  if (await findAdmin(store)) return undefined;
  const token = newToken();
  await store.transaction("setup", (tx) =>
    tx.insert(setupLinks, { id: hashToken(token), expiresAt: clock.now() + LINK_LIFE }),
  );
  return `/setup?token=${token}`;
}

async function requireLink(reader: Reader, token: string, now: number): Promise<void> {
  const link = await reader.get(setupLinks, hashToken(token));
  if (!link || link.expiresAt <= now) throw refusal("auth/dead-setup-link");
}

export async function checkSetupLink({ store, clock }: Services, token: string): Promise<void> {
  await requireLink(store, token, clock.now());
  if (await findAdmin(store)) throw refusal("auth/dead-setup-link");
}

async function useLink(tx: Transaction, token: string, now: number): Promise<void> {
  await requireLink(tx, token, now);
  if ((await listAdmins(tx)).length > 0) throw refusal("auth/dead-setup-link");
  await tx.delete(setupLinks, {});
}

/** It works whatever SIGNUP says. */
export async function signUpFirstAdmin(
  accounts: Accounts,
  visitor: Visitor,
  { token, ...form }: Registration & { token: string; remember: boolean },
): Promise<NewLogin> {
  const now = accounts.clock.now();
  // Checked before the password is hashed as well, so that a wrong token costs nothing.
  await checkSetupLink(accounts, token);
  return register(accounts, visitor, form, async (tx, user) => {
    await useLink(tx, token, now);
    await audit(tx, user, now, act("accounts/first-admin"));
    return "admin";
  });
}

export function becomeFirstAdmin(accounts: Accounts, caller: Caller, token: string): Promise<OwnUser> {
  const { store, clock } = accounts;
  return commitChange(store, caller.id, async (tx) => {
    await useLink(tx, token, clock.now());
    return toOwnUser(await changeRole(tx, accounts, caller, await loadUser(tx, caller.id), "admin"));
  });
}
