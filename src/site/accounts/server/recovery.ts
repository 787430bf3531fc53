import { msg } from "#kernel/messages.ts";
import { badInput } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import { DAY, isoDate } from "#platform/public/shared.ts";
import { findOne, type Reader } from "#platform/public/store.ts";
import { about, audit } from "../../audit/log.ts";
import type { Recovery } from "../contract.ts";
import { identityKey } from "../rules/names.ts";
import { attempt } from "./attempts.ts";
import { NO_RESET_LINK, slips, type User, users } from "./collections.ts";
import type { Authority } from "./confirmation.ts";
import type { Accounts, Visitor } from "./context.ts";
import { mergeGuest } from "./deletion.ts";
import { refusal } from "./refusals.ts";
import { holdAdmin } from "./roles.ts";
import { hashCode, hashPassword, hashToken, issueRecoveryCode, newToken } from "./secrets.ts";
import { addDevice, refuseIfSuspended, removeDevices } from "./sessions.ts";
import type { NewLogin } from "./sign-up.ts";
import { ownerOfSlip } from "./slips.ts";
import { findByLoginName } from "./users.ts";

const act = defineFacts({
  "accounts/reset-link": "Made a reset link for {player}",
});

const RESET_LINK_LIFE = 3 * DAY;

export interface ResetLink {
  url: string;
  resetToken: string;
  expiresAt: string;
}

/** It replaces any earlier link or slip. The old password works until the link is used. */
export async function makeResetLink(
  { store, clock }: Services,
  { actor, requirePassword }: Authority,
  userId: string,
  origin: string,
): Promise<ResetLink> {
  if (userId === actor.id) throw refusal("accounts/own-reset-link");
  const [resetToken, now] = [newToken(), clock.now()];
  const set = {
    resetHash: hashToken(resetToken),
    resetExpiresAt: now + RESET_LINK_LIFE,
    resetMadeBy: actor.id,
  };
  await store.transaction(userId, async (tx) => {
    const user = await tx.get(users, userId);
    if (user?.status !== "active") throw refusal("accounts/not-found");
    if (user.guest) throw refusal("accounts/is-guest");
    if (user.isDemo) throw refusal("accounts/is-demo");
    if (user.role !== "user") await requirePassword(tx);
    await holdAdmin(tx, actor);
    await tx.update(users, { id: userId }, { set });
    await tx.delete(slips, { userId });
    await audit(tx, actor, now, about(user, act("accounts/reset-link")));
  });
  return {
    url: `${origin}/recover?resetToken=${resetToken}`,
    resetToken,
    expiresAt: isoDate(set.resetExpiresAt),
  };
}

/** Whose account a code or a link opens, for as long as it has been neither used nor ended. */
type Proof = (reader: Reader) => Promise<User | undefined>;

/** `token` is that of a reset link, or the code on a roster's slip. */
function proofByLink({ clock }: Services, token: string): Proof {
  return async (reader) =>
    (await ownerOfSlip(reader, token, clock.now())) ??
    findOne(reader, users, { where: { resetHash: hashToken(token), resetExpiresAt: { gt: clock.now() } } });
}

export async function ownerOfLink(services: Services, token: string): Promise<User> {
  const user = await proofByLink(services, token)(services.store);
  if (!user) throw refusal("auth/dead-reset-link");
  refuseIfSuspended(user);
  return user;
}

async function proofByCode(
  accounts: Accounts,
  visitor: Visitor,
  { username, recoveryCode }: Recovery,
): Promise<Proof | undefined> {
  if (username === undefined || recoveryCode === undefined) {
    throw badInput({
      ...(!username && { username: msg("Enter your username or e-mail address.") }),
      ...(!recoveryCode && { recoveryCode: msg("Enter your recovery code.") }),
    });
  }
  const user = await findByLoginName(accounts.store, username);
  const recoveryHash = hashCode(recoveryCode);
  // Counted apart from passwords: whoever needs the code has just got the password wrong many times.
  const target = { secret: `recovery ${user?.id ?? identityKey(username)}`, user };
  const isRight = await attempt(accounts, visitor, target, async () => user?.recoveryHash === recoveryHash);
  if (!user || !isRight) return undefined;
  return (reader) => findOne(reader, users, { where: { id: user.id, recoveryHash } });
}

/** A code or a link works once. It sets a new password and a new code, and ends every other login. */
export async function recover(accounts: Accounts, visitor: Visitor, form: Recovery): Promise<NewLogin> {
  const { store, clock, passwordCost } = accounts;
  const { resetToken, newPassword, remember } = form;
  const wrong = refusal(resetToken ? "auth/dead-reset-link" : "auth/wrong-recovery-code");
  const proof = resetToken ? proofByLink(accounts, resetToken) : await proofByCode(accounts, visitor, form);
  const userId = (await proof?.(store))?.id;
  if (!proof || !userId) throw wrong;

  const [recoveryCode, recovery] = issueRecoveryCode();
  const passwordHash = await hashPassword(newPassword, passwordCost);
  const set = {
    passwordHash,
    ...recovery,
    ...NO_RESET_LINK,
    isUnclaimed: undefined,
    knownBrowsers: undefined,
  };
  const login = await store.transaction(userId, async (tx) => {
    if (!(await proof(tx))) throw wrong;
    await tx.update(users, { id: userId }, { set });
    await tx.delete(slips, { userId });
    await removeDevices(tx, accounts, userId);
    return addDevice(tx, { userId, visitor, remember, now: clock.now() });
  });
  if (form.keepGuestGames && visitor.guestId) await mergeGuest(accounts, visitor.guestId, userId);
  return { ...login, recoveryCode };
}
