import { identityKey } from "../rules/names.ts";
import { attempt } from "./attempts.ts";
import { users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { mergeGuest } from "./leaving.ts";
import { refusal } from "./refusals.ts";
import { hashPassword, hashRecoveryCode, isPassword, newRecoveryCode } from "./secrets.ts";
import { addDevice, type Login, removeDevices } from "./sessions.ts";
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
  const isRight = await attempt(accounts, visitor, user?.id ?? identityKey(name), () =>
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

export interface Recovery {
  username: string;
  recoveryCode: string;
  newPassword: string;
  remember: boolean;
}

/** A code works once. It sets a new password, ends every other login, and is replaced. */
export async function recover(
  accounts: Accounts,
  visitor: Visitor,
  { username, recoveryCode: typedCode, newPassword, remember }: Recovery,
): Promise<Login & { recoveryCode: string }> {
  const { store, clock, passwordCost } = accounts;
  const user = await findByLoginName(store, username);
  const recoveryHash = hashRecoveryCode(typedCode);
  // Counted apart from passwords: whoever needs the code has just got the password wrong many times.
  const account = `recovery ${user?.id ?? identityKey(username)}`;
  const isRight = await attempt(accounts, visitor, account, async () => user?.recoveryHash === recoveryHash);
  if (!user || !isRight) throw refusal("auth/wrong-recovery-code");

  const recoveryCode = newRecoveryCode();
  const passwordHash = await hashPassword(newPassword, passwordCost);
  const set = { passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) };
  const { login, ended } = await store.transaction(user.id, async (tx) => {
    if (!(await tx.update(users, { id: user.id, recoveryHash }, { set })))
      throw refusal("auth/wrong-recovery-code");
    const ended = await removeDevices(tx, user.id);
    return { ended, login: await addDevice(tx, { userId: user.id, visitor, remember, now: clock.now() }) };
  });
  accounts.realtime.endDevices(ended);
  return { ...login, recoveryCode };
}
