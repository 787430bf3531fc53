import { identityKey } from "../rules/names.ts";
import { attempt } from "./attempts.ts";
import { users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { mergeGuest } from "./deletion.ts";
import { refusal } from "./refusals.ts";
import { isPassword } from "./secrets.ts";
import { addDevice, type Login } from "./sessions.ts";
import { findByLoginName } from "./users.ts";

export interface Credentials {
  /** A username or an e-mail address. */
  name: string;
  password: string;
  remember: boolean;
  keepGuestGames: boolean;
}

export async function logIn(accounts: Accounts, visitor: Visitor, credentials: Credentials): Promise<Login> {
  const { store, clock, passwordCost } = accounts;
  const { name, password, remember, keepGuestGames } = credentials;
  const user = await findByLoginName(store, name);
  const isRight = await attempt(accounts, visitor, { secret: user?.id ?? identityKey(name), user }, () =>
    isPassword(password, user?.passwordHash, passwordCost),
  );
  if (!user || !isRight) throw refusal("auth/wrong-login");

  const login = await store.transaction(user.id, async (tx) => {
    // The password may have changed while it was being checked.
    const current = await tx.get(users, user.id);
    if (current?.passwordHash !== user.passwordHash) throw refusal("auth/wrong-login");
    return addDevice(tx, { userId: user.id, visitor, remember, now: clock.now() });
  });
  if (keepGuestGames && visitor.guestId) await mergeGuest(accounts, visitor.guestId, user.id);
  return login;
}
