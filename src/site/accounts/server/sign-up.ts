import { randomInt } from "node:crypto";
import { msg } from "#kernel/messages.ts";
import { httpRefusal, type Role } from "#platform/public/http.ts";
import { defineFacts } from "#platform/public/server.ts";
import { DuplicateKey, newId, type Store, type Transaction } from "#platform/public/store.ts";
import { about, audit, HOST } from "../../audit/log.ts";
import { identityKey, suggestUsername } from "../rules/names.ts";
import { type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { redeemInvite, requireInvite } from "./invites.ts";
import { refusal } from "./refusals.ts";
import { hashPassword, hashToken, issueRecoveryCode } from "./secrets.ts";
import { addDevice, type Login, type NewDevice, removeDevices } from "./sessions.ts";
import {
  emailFields,
  findByUsername,
  refuseTaken,
  saveUser,
  usernameFields,
  withSearchKey,
} from "./users.ts";

const act = defineFacts({
  "accounts/added": "Added {player} as {role, select, admin {admin} moderator {moderator} other {user}}",
});

const NAMING_ATTEMPTS = 10;

export interface Registration {
  username?: string;
  email?: string;
  name?: string;
  lastName?: string;
  password: string;
  isVouchedFor?: true;
}

type Membership = Pick<
  User,
  | "name"
  | "lastName"
  | "email"
  | "emailKey"
  | "passwordHash"
  | "recoveryHash"
  | "recoveryCodeUnsaved"
  | "guest"
  | "isVouchedFor"
>;

function newGuest(username: string, now: number): Omit<User, "searchKey"> {
  return {
    id: newId(),
    ...usernameFields(username),
    name: "",
    role: "user",
    guest: true,
    registeredAt: now,
    lastLoginAt: now,
    status: "active",
    touches: 0,
  };
}

async function newMembership(
  form: Registration,
  passwordCost: number,
): Promise<[Membership, recoveryCode: string]> {
  const [recoveryCode, recovery] = issueRecoveryCode();
  const passwordHash = await hashPassword(form.password, passwordCost);
  return [
    {
      name: form.name ?? "",
      lastName: form.lastName,
      ...emailFields(form.email),
      passwordHash,
      ...recovery,
      guest: false,
      isVouchedFor: form.isVouchedFor,
    },
    recoveryCode,
  ];
}

/** Saves under the username that was asked for or, when none was, under the first suggestion that is free. */
async function claimUsername<R>(
  store: Store,
  wanted: Pick<Registration, "username" | "name" | "lastName">,
  save: (tx: Transaction, username: string) => Promise<R>,
): Promise<R> {
  for (let attempt = 0; ; attempt++) {
    const username =
      wanted.username ?? suggestUsername(wanted.name ?? "", attempt, randomInt, wanted.lastName);
    try {
      return await store.transaction(identityKey(username), (tx) => save(tx, username));
    } catch (error) {
      const isNameTaken = error instanceof DuplicateKey && error.fields.includes("usernameKey");
      if (!isNameTaken || wanted.username !== undefined || attempt === NAMING_ATTEMPTS) refuseTaken(error);
    }
  }
}

interface Joining {
  remember: boolean;
  signupCode?: string;
}

function hashSignupCode(code = ""): string {
  return hashToken(identityKey(code).replace(/\s/g, ""));
}

/** A guest has given the code already, and is asked again only if the host has changed it. */
export async function admit(
  { store, settings, site, limitSignUps }: Accounts,
  { address, guestId }: Visitor,
  typed = "",
): Promise<void> {
  await limitSignUps(address);
  if (settings.SIGNUP === "closed") throw refusal("auth/signup-closed");
  if (settings.SIGNUP === "open" && !site.isPrivate) return;
  if (!settings.SIGNUP_CODE) throw refusal("auth/invite-needed");
  const right = hashSignupCode(settings.SIGNUP_CODE);
  if (hashSignupCode(typed) === right) return;
  if (guestId && (await store.get(users, guestId))?.signupCodeHash === right) return;
  const signupCode = typed
    ? msg("That is not this site's sign-up code.")
    : msg("Enter the code that the host gave you.");
  throw refusal("auth/wrong-signup-code", { fields: { signupCode } });
}

export async function joinAsGuest(
  accounts: Accounts,
  visitor: Visitor,
  { remember, signupCode }: Joining,
): Promise<Login> {
  // The guard lets a member's request through.
  if (accounts.site.isPrivate) throw httpRefusal("auth/private-site");
  await admit(accounts, visitor, signupCode);
  const { SIGNUP, SIGNUP_CODE } = accounts.settings;
  const signupCodeHash = SIGNUP === "code" ? hashSignupCode(SIGNUP_CODE) : undefined;
  return claimUsername(accounts.store, {}, async (tx, username) => {
    const now = accounts.clock.now();
    const guest = newGuest(username, now);
    await saveUser(tx, { ...guest, signupCodeHash });
    return addDevice(tx, { userId: guest.id, visitor, remember, now });
  });
}

/** Makes a guest for a caller that has decided to let one in, inside its transaction. */
export async function addGuest(
  tx: Transaction,
  now: number,
  more: Pick<User, "isScoped" | "nickname">,
): Promise<User> {
  for (let attempt = 0; ; attempt++) {
    const guest = newGuest(suggestUsername("", attempt + 2, randomInt), now);
    if (!(await findByUsername(tx, guest.username))) return saveUser(tx, { ...guest, ...more });
  }
}

export async function checkInvite(accounts: Accounts, { address }: Visitor, code: string): Promise<void> {
  await accounts.limitSignUps(address);
  await requireInvite(accounts.store, code, accounts.clock.now());
}

export type NewLogin = Login & { recoveryCode: string };

export async function signUp(
  accounts: Accounts,
  visitor: Visitor,
  { invite, ...form }: Registration & Joining & { invite?: string },
): Promise<NewLogin> {
  if (invite === undefined) await admit(accounts, visitor, form.signupCode);
  // Checked before the password is hashed as well, so that a wrong code costs nothing.
  else await checkInvite(accounts, visitor, invite);
  const isVouchedFor = invite !== undefined || undefined;
  return register(accounts, visitor, { ...form, isVouchedFor }, async (tx) => {
    if (invite !== undefined) await redeemInvite(tx, invite, accounts.clock.now());
    return "user";
  });
}

type ClaimRole = (tx: Transaction, user: Pick<User, "id" | "username">) => Promise<Role>;

export async function register(
  accounts: Accounts,
  visitor: Visitor,
  { remember, ...form }: Registration & Joining,
  claimRole: ClaimRole,
): Promise<NewLogin> {
  const [membership, recoveryCode] = await newMembership(form, accounts.passwordCost);
  const login = await enrol(accounts, visitor, { wanted: form, membership, remember }, claimRole);
  return { ...login, recoveryCode };
}

interface Newcomer extends Pick<NewDevice, "remember" | "provenAt"> {
  wanted: Pick<Registration, "username" | "name" | "lastName">;
  membership: Membership;
}

/** A guest who signs up keeps their id, and with it their games. */
export function enrol(
  accounts: Accounts,
  visitor: Visitor,
  { wanted, membership, ...device }: Newcomer,
  claimRole: ClaimRole,
): Promise<Login> {
  return claimUsername(accounts.store, wanted, async (tx, username) => {
    const now = accounts.clock.now();
    const guest = visitor.guestId ? await tx.get(users, visitor.guestId) : undefined;
    const { id } = guest?.guest && guest.status === "active" && !guest.suspension ? guest : { id: newId() };
    await saveUser(tx, {
      ...newGuest(username, now),
      ...membership,
      id,
      role: await claimRole(tx, { id, username }),
    });
    if (id === guest?.id) for (const part of accounts.hooks) await part.onGuestSignUp?.(tx, accounts, id);
    await removeDevices(tx, accounts, id);
    return addDevice(tx, { userId: id, visitor, now, ...device });
  });
}

/** Makes an account for the host, without logging it in. Gives its recovery code. */
export async function addUser(accounts: Accounts, form: Registration, role: Role): Promise<string> {
  const [membership, recoveryCode] = await newMembership(form, accounts.passwordCost);
  await claimUsername(accounts.store, form, async (tx, username) => {
    const now = accounts.clock.now();
    const user = await saveUser(tx, { ...newGuest(username, now), ...membership, role, isVouchedFor: true });
    await audit(tx, HOST, now, about(user, act("accounts/added", { role })));
  });
  return recoveryCode;
}

/** A member for the caller to save, who gets in with a slip. */
export function unclaimedMember(
  { username, name, lastName, email }: Pick<User, "username" | "name" | "lastName" | "email">,
  now: number,
): User {
  const person = { name, lastName, ...emailFields(email) };
  return withSearchKey({
    ...newGuest(username, now),
    ...person,
    guest: false,
    isUnclaimed: true,
    isVouchedFor: true,
  });
}

/** It has no password, so nobody logs in as it. */
export function addDemoPlayer({ store, clock }: Accounts, username: string): Promise<User> {
  const player = {
    ...newGuest(username, clock.now()),
    name: "Demo player",
    guest: false,
    isDemo: true,
  } as const;
  return store.transaction(player.id, (tx) => saveUser(tx, player));
}
