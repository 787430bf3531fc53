import { randomInt } from "node:crypto";
import type { Role } from "../../http/access.ts";
import { newId } from "../../ids.ts";
import { DuplicateKey } from "../../store/errors.ts";
import type { Store, Transaction } from "../../store/store.ts";
import { identityKey, suggestUsername } from "../rules/names.ts";
import { type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { hashPassword, hashRecoveryCode, newRecoveryCode } from "./secrets.ts";
import { addDevice, type Login, removeDevices } from "./sessions.ts";
import { emailFields, refuseTaken, usernameFields } from "./users.ts";

const NAMING_ATTEMPTS = 10;

export interface Registration {
  username?: string;
  email?: string;
  name?: string;
  lastName?: string;
  password: string;
}

type Membership = Pick<
  User,
  "name" | "lastName" | "email" | "emailKey" | "passwordHash" | "recoveryHash" | "guest"
>;

function newGuest(username: string, now: number): User {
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
  const recoveryCode = newRecoveryCode();
  const passwordHash = await hashPassword(form.password, passwordCost);
  const recoveryHash = hashRecoveryCode(recoveryCode);
  return [
    {
      name: form.name ?? "",
      lastName: form.lastName,
      ...emailFields(form.email),
      passwordHash,
      recoveryHash,
      guest: false,
    },
    recoveryCode,
  ];
}

/** Saves under the username that was asked for or, when none was, under the first suggestion that is free. */
async function claimUsername<R>(
  store: Store,
  wanted: Pick<Registration, "username" | "name">,
  save: (tx: Transaction, username: string) => Promise<R>,
): Promise<R> {
  for (let attempt = 0; ; attempt++) {
    const username = wanted.username ?? suggestUsername(wanted.name ?? "", attempt, randomInt);
    try {
      return await store.transaction(identityKey(username), (tx) => save(tx, username));
    } catch (error) {
      const isNameTaken = error instanceof DuplicateKey && error.fields.includes("usernameKey");
      if (!isNameTaken || wanted.username !== undefined || attempt === NAMING_ATTEMPTS) refuseTaken(error);
    }
  }
}

export async function joinAsGuest(accounts: Accounts, visitor: Visitor, remember: boolean): Promise<Login> {
  await accounts.limitSignUps(visitor.address);
  return claimUsername(accounts.store, {}, async (tx, username) => {
    const now = accounts.clock.now();
    const guest = newGuest(username, now);
    await tx.insert(users, guest);
    return addDevice(tx, { userId: guest.id, visitor, remember, now });
  });
}

/** A guest who signs up keeps their id, and with it their games. */
export async function signUp(
  accounts: Accounts,
  visitor: Visitor,
  { remember, ...form }: Registration & { remember: boolean },
): Promise<Login & { recoveryCode: string }> {
  await accounts.limitSignUps(visitor.address);
  const [membership, recoveryCode] = await newMembership(form, accounts.passwordCost);
  const { login, ended } = await claimUsername(accounts.store, form, async (tx, username) => {
    const now = accounts.clock.now();
    const guest = visitor.guestId ? await tx.get(users, visitor.guestId) : undefined;
    const { id } = guest?.guest && guest.status === "active" ? guest : { id: newId() };
    await tx.put(users, { ...newGuest(username, now), ...membership, id });
    const ended = await removeDevices(tx, id);
    return { ended, login: await addDevice(tx, { userId: id, visitor, remember, now }) };
  });
  accounts.realtime.endDevices(ended);
  return { ...login, recoveryCode };
}

/** Makes an account for the host, without logging it in. Gives its recovery code. */
export async function addUser(accounts: Accounts, form: Registration, role: Role): Promise<string> {
  const [membership, recoveryCode] = await newMembership(form, accounts.passwordCost);
  await claimUsername(accounts.store, form, (tx, username) =>
    tx.insert(users, { ...newGuest(username, accounts.clock.now()), ...membership, role }),
  );
  return recoveryCode;
}
