import { assemble } from "#app/assembly.ts";
import { sortable } from "#platform/ids.ts";
import type { Services } from "#platform/services.ts";
import { parseSettings } from "#platform/settings.ts";
import type { Store, Transaction } from "#platform/store/store.ts";
import { addDevice } from "#site/accounts/server/sessions.ts";
import { saveUser, usernameFields } from "#site/accounts/server/users.ts";

/** From the time, so that a later run adds to a store without a clash. */
let lastId = Date.now() * 1000;

/** Ids that ascend fill a large store several times faster than random ones. */
export function nextId(): string {
  return sortable(++lastId, 17);
}

/** Sets up in the store what would take hours through the routes. */
export async function withServices<Result>(
  env: NodeJS.ProcessEnv,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const { services, close } = await assemble(parseSettings({ ...env, VPIC_URL: "off" }));
  return work(services).finally(close);
}

export async function inBatches(
  store: Store,
  count: number,
  add: (tx: Transaction, at: number) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < count; first += 2000) {
    await store.transaction("bench", async (tx) => {
      for (let at = first; at < Math.min(count, first + 2000); at++) await add(tx, at);
    });
  }
}

export async function addMember(
  tx: Transaction,
  username: string,
  role: "user" | "admin" = "user",
): Promise<string> {
  const now = Date.now();
  const facts = {
    name: "",
    role,
    guest: false,
    registeredAt: now,
    lastLoginAt: now,
    status: "active",
    touches: 0,
  } as const;
  return (await saveUser(tx, { id: nextId(), ...usernameFields(username), ...facts })).id;
}

/** Gives a session's token. */
export async function logIn(tx: Transaction, userId: string): Promise<string> {
  const visitor = { address: "127.0.0.1", userAgent: "bench" };
  return (await addDevice(tx, { userId, visitor, remember: false, now: Date.now() })).token;
}
