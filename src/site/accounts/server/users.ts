import { fold } from "#kernel/text.ts";
import { type Caller, httpRefusal, parseInput } from "#platform/public/http.ts";
import { CommandError, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import {
  BATCH,
  DuplicateKey,
  findOne,
  type Reader,
  type Transaction,
  type Where,
} from "#platform/public/store.ts";
import { type AccountNews, newName, type OwnUser, type PublicUser } from "../contract.ts";
import { identityKey } from "../rules/names.ts";
import { type User, users } from "./collections.ts";
import { refusal } from "./refusals.ts";

/** The caller's own account, which another request may have deleted a moment ago. */
export async function loadUser(reader: Reader, id: string): Promise<User> {
  const user = await reader.get(users, id);
  if (user?.status !== "active") throw httpRefusal("auth/not-logged-in");
  return user;
}

export function findByUsername(reader: Reader, username: string): Promise<User | undefined> {
  return findOne(reader, users, { where: { usernameKey: identityKey(username) } });
}

/** An account whose slip is unused exists for admins alone. */
export async function requirePlayer(
  reader: Reader,
  username: string,
  viewer?: Pick<Caller, "role">,
): Promise<User> {
  const user = await findByUsername(reader, username);
  if (!user || (user.isUnclaimed && viewer?.role !== "admin")) throw refusal("accounts/not-found");
  return user;
}

/** People type either into the one field, and no username has an @. */
export function findByLoginName(reader: Reader, name: string): Promise<User | undefined> {
  if (!name.includes("@")) return findByUsername(reader, name);
  return findOne(reader, users, { where: { emailKey: identityKey(name) } });
}

/** Every account, in the order of their names, a batch at a time. */
export async function* everyUser(reader: Reader): AsyncIterable<User> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const where: Where<User> = { status: "active", searchKey: { gt: after } };
    const batch: User[] = await reader.find(users, { where, by: "searchKey", limit: BATCH });
    yield* batch;
    after = batch.at(-1)?.searchKey;
  }
}

/** Whether the account exists. If so, it cannot be deleted until this transaction has committed. */
export async function holdAccount(tx: Transaction, id: string): Promise<boolean> {
  return (await tx.update(users, { id, status: "active" }, { increment: { touches: 1 } })) > 0;
}

/** Call it before creating anything that belongs to the caller, so that a deletion leaves nothing behind. */
export async function requireAccount(tx: Transaction, id: string): Promise<void> {
  if (!(await holdAccount(tx, id))) throw httpRefusal("auth/not-logged-in");
}

export function usernameFields(username: string): Pick<User, "username" | "usernameKey"> {
  return { username, usernameKey: identityKey(username) };
}

/** A name that its owner already has may stay, whatever the rules for new ones are. */
export function renaming(user: User, wanted: string): Pick<User, "username" | "usernameKey" | "nickname"> {
  if (wanted === user.username) return usernameFields(wanted);
  parseInput(newName, { username: wanted });
  return { ...usernameFields(wanted), nickname: undefined };
}

export function emailFields(email: string | undefined): Pick<User, "email" | "emailKey"> {
  return { email, emailKey: email && identityKey(email) };
}

export function withSearchKey(user: Omit<User, "searchKey">): User {
  return { ...user, searchKey: [user.username, user.name, user.email ?? ""].map(fold).join(" ") };
}

export async function saveUser(tx: Transaction, user: Omit<User, "searchKey">): Promise<User> {
  const saved = withSearchKey(user);
  await tx.put(users, saved);
  return saved;
}

/** Turns a broken unique index of `users` into the refusal that names the field. */
export function refuseTaken(error: unknown): never {
  if (!(error instanceof DuplicateKey)) throw error;
  const field = error.fields.includes("emailKey") ? "email" : "username";
  const { message } = refusal(`accounts/${field}-taken`);
  throw refusal(`accounts/${field}-taken`, { fields: { [field]: message } });
}

export function toPublicUser({
  id,
  username,
  nickname,
  name,
  role,
  guest,
  registeredAt,
  lastLoginAt,
  portrait,
}: User): PublicUser & { lastLoginDate: string } {
  const dates = { dateRegistered: isoDate(registeredAt), lastLoginDate: isoDate(lastLoginAt) };
  const image = portrait?.url ?? `/api/avatars/${id}${nickname === undefined ? "" : "?kind=face"}`;
  return { id, username, nickname, name, image, role, guest, ...dates };
}

export function toOwnUser(user: User): OwnUser {
  return {
    ...toPublicUser(user),
    email: user.email ?? null,
    language: user.language,
    recoveryCodeUnsaved: user.recoveryCodeUnsaved,
    passwordless: (!user.guest && !user.passwordHash) || undefined,
  };
}

/** Tells the user's other tabs and devices. */
export function announceAccount(tx: Transaction, { realtime }: Services, user: User): void {
  realtime.to<AccountNews>(tx, userRoom(user.id)).emit("account:changed", toOwnUser(user));
}

/** Those of them who are guests go by that name from now on, wherever the site shows them. */
export async function nameGuests(
  tx: Transaction,
  services: Services,
  named: readonly { userId: string; nickname?: string }[],
): Promise<void> {
  const found = await tx.getMany(
    users,
    named.map(({ userId }) => userId),
  );
  const renamed = named.flatMap(({ userId, nickname }) => {
    const user = found.get(userId);
    return user?.guest && user.nickname !== nickname ? { ...user, nickname } : [];
  });
  await tx.putMany(users, renamed);
  for (const user of renamed) announceAccount(tx, services, user);
}

/** The profiles of those who still have an account, by id. */
export async function publicUsers(reader: Reader, ids: readonly string[]): Promise<Map<string, PublicUser>> {
  const found = [...(await reader.getMany(users, ids)).values()];
  return new Map(
    found.filter(({ status }) => status === "active").map((user) => [user.id, toPublicUser(user)]),
  );
}

export async function isSuspended(reader: Reader, userId: string): Promise<boolean> {
  return (await reader.get(users, userId))?.suspension !== undefined;
}

/** A store with no accounts counts as empty. */
export async function requireNoAccounts(reader: Reader, location: string): Promise<void> {
  if (await findOne(reader, users, {}))
    throw new CommandError(`${location} already has accounts. Name an empty store with DATA_DIR or DB_URL.`);
}
