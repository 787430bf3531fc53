import { type Actor, about, audit } from "../../audit/log.ts";
import { DAY, isoDate } from "../../clock.ts";
import { badInput } from "../../http/validation.ts";
import type { Services } from "../../services.ts";
import { findOne, type Where } from "../../store/store.ts";
import type { Recovery } from "../contract.ts";
import { identityKey } from "../rules/names.ts";
import { attempt } from "./attempts.ts";
import { slips, type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { mergeGuest } from "./deletion.ts";
import { refusal } from "./refusals.ts";
import { hashCode, hashPassword, hashToken, issueRecoveryCode, newToken } from "./secrets.ts";
import { addDevice, removeDevices } from "./sessions.ts";
import type { NewLogin } from "./sign-up.ts";
import { findByLoginName } from "./users.ts";

const RESET_LINK_LIFE = 3 * DAY;

export interface ResetLink {
  url: string;
  resetToken: string;
  expiresAt: string;
}

/** It replaces any earlier link or slip. The old password works until the link is used. */
export async function makeResetLink(
  { store, clock }: Services,
  actor: Actor,
  user: User,
  origin: string,
): Promise<ResetLink> {
  if (user.guest) throw refusal("accounts/is-guest");
  if (user.isDemo) throw refusal("accounts/is-demo");
  const [resetToken, now] = [newToken(), clock.now()];
  const set = { resetHash: hashToken(resetToken), resetExpiresAt: now + RESET_LINK_LIFE };
  await store.transaction(user.id, async (tx) => {
    if (!(await tx.update(users, { id: user.id, status: "active" }, { set })))
      throw refusal("accounts/not-found");
    await tx.delete(slips, { userId: user.id });
    await audit(tx, actor, now, {
      action: "accounts/reset-link",
      ...about(user, (name) => `Made a reset link for ${name}`),
    });
  });
  return {
    url: `${origin}/recover?resetToken=${resetToken}`,
    resetToken,
    expiresAt: isoDate(set.resetExpiresAt),
  };
}

/** Matches the account for as long as the code or the link has not been used. */
type Proof = Where<User> & { id: string };

/** `token` is that of a reset link, or the code on a roster's slip. */
export async function ownerOfLink({ store, clock }: Services, token: string): Promise<User> {
  const unexpired = { gt: clock.now() };
  const slip = await findOne(store, slips, { where: { id: hashCode(token), expiresAt: unexpired } });
  const user = await findOne(store, users, {
    where: slip
      ? { id: slip.userId, isUnclaimed: true, status: "active" }
      : { resetHash: hashToken(token), resetExpiresAt: unexpired },
  });
  if (!user) throw refusal("auth/dead-reset-link");
  return user;
}

async function proofByLink(services: Services, token: string): Promise<Proof> {
  const { id, isUnclaimed } = await ownerOfLink(services, token);
  return isUnclaimed ? { id, isUnclaimed } : { id, resetHash: hashToken(token) };
}

async function proofByCode(
  accounts: Accounts,
  visitor: Visitor,
  { username, recoveryCode }: Recovery,
): Promise<Proof | undefined> {
  if (username === undefined || recoveryCode === undefined) {
    throw badInput({
      ...(!username && { username: "Enter your username or e-mail address." }),
      ...(!recoveryCode && { recoveryCode: "Enter your recovery code." }),
    });
  }
  const user = await findByLoginName(accounts.store, username);
  const recoveryHash = hashCode(recoveryCode);
  // Counted apart from passwords: whoever needs the code has just got the password wrong many times.
  const account = `recovery ${user?.id ?? identityKey(username)}`;
  const isRight = await attempt(accounts, visitor, account, async () => user?.recoveryHash === recoveryHash);
  return user && isRight ? { id: user.id, recoveryHash } : undefined;
}

/** A code or a link works once. It sets a new password and a new code, and ends every other login. */
export async function recover(accounts: Accounts, visitor: Visitor, form: Recovery): Promise<NewLogin> {
  const { store, clock, passwordCost } = accounts;
  const { resetToken, newPassword, remember } = form;
  const wrong = refusal(resetToken ? "auth/dead-reset-link" : "auth/wrong-recovery-code");
  const proof = await (resetToken ? proofByLink(accounts, resetToken) : proofByCode(accounts, visitor, form));
  if (!proof) throw wrong;

  const [recoveryCode, recovery] = issueRecoveryCode();
  const passwordHash = await hashPassword(newPassword, passwordCost);
  const set = { passwordHash, ...recovery, resetHash: undefined, isUnclaimed: undefined };
  const login = await store.transaction(proof.id, async (tx) => {
    if (!(await tx.update(users, proof, { set }))) throw wrong;
    await tx.delete(slips, { userId: proof.id });
    await removeDevices(tx, accounts, proof.id);
    return addDevice(tx, { userId: proof.id, visitor, remember, now: clock.now() });
  });
  if (form.keepGuestGames && visitor.guestId) await mergeGuest(accounts, visitor.guestId, proof.id);
  return { ...login, recoveryCode };
}
