import { setImmediate } from "node:timers/promises";
import { msg } from "#kernel/messages.ts";
import { type Caller, EMPTY_SCOPE, Refusal, type Scope } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, MINUTE } from "#platform/public/shared.ts";
import { BATCH, findOne, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import type { OwnUser } from "../contract.ts";
import { withBrowser } from "./browsers.ts";
import { type Device, devices, type Session, sessions, type User, users } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { hashToken, newToken } from "./secrets.ts";
import { loadUser, toOwnUser } from "./users.ts";

export const SESSION_LIFE = 12 * HOUR;
export const DEVICE_LIFE = 90 * DAY;
export const PROOF_LIFE = 10 * MINUTE;

type Authority = Services & Pick<Accounts, "hooks">;

export interface Login {
  user: OwnUser;
  token: string;
  deviceToken?: string;
  /** For the cookie that outlasts the login. */
  browserToken?: string;
}

function isValid(session: Session, user: User | undefined, now: number): user is User {
  return session.expiresAt > now && user?.status === "active";
}

/** While the site is private every guest has one, however they came to be a guest. */
async function scopeOf(accounts: Authority, user: User): Promise<Scope | undefined> {
  if (!user.isScoped && !(user.guest && accounts.site.isPrivate)) return undefined;
  for (const hook of accounts.hooks) {
    const scope = await hook.scopeOfGuest?.(accounts, user.id);
    if (scope) return scope;
  }
  return EMPTY_SCOPE;
}

export async function authenticate(
  accounts: Authority,
  token: string,
  mayLag = false,
): Promise<Caller | undefined> {
  const { store, clock, realtime } = accounts;
  const get = mayLag ? "getRecent" : "get";
  const session = await store[get](sessions, hashToken(token));
  const user = session && (await store[get](users, session.userId));
  if (!session || !isValid(session, user, clock.now())) return undefined;
  const { id, username, role, guest } = user;
  realtime.presence.note(id);
  return { id, username, role, guest, scope: await scopeOf(accounts, user), deviceId: session.deviceId };
}

/** Closes this process's sockets whose session has expired, or whose logout was missed while the database was away. */
export async function sweepSockets({ store, clock, realtime }: Services): Promise<void> {
  const loggedIn = realtime
    .sockets()
    .flatMap((socket) => (socket.data.token ? { socket, token: socket.data.token } : []));
  while (loggedIn.length > 0) {
    const batch = loggedIn.splice(0, BATCH).map((each) => ({ ...each, id: hashToken(each.token) }));
    const found = await store.getMany(
      sessions,
      batch.map(({ id }) => id),
    );
    const owners = await store.getMany(
      users,
      [...found.values()].map(({ userId }) => userId),
    );
    for (const { socket, token, id } of batch) {
      const session = found.get(id);
      const isLive = session && isValid(session, owners.get(session.userId), clock.now());
      // It may have logged in as someone else in the meantime.
      if (!isLive && socket.data.token === token) socket.disconnect(true);
    }
    await setImmediate();
  }
}

export function refuseIfSuspended({ suspension }: User): void {
  if (!suspension) return;
  const { status, code, text } = refusal("auth/suspended");
  const why = suspension.reason
    ? msg("The reason: {reason}", { reason: suspension.reason })
    : msg("Ask the site's host why.");
  throw new Refusal(status, code, [text, why]);
}

/** The oldest make room. The next sweep closes their sockets. */
const MOST = { devicesOfUser: 500, sessionsOfDevice: 100 };

async function makeRoomForDevice(tx: Transaction, userId: string): Promise<void> {
  const surplus = { by: "lastUsedAt", sort: "desc", skip: MOST.devicesOfUser - 1, limit: BATCH } as const;
  for (const { id } of await tx.find(devices, { where: { userId }, ...surplus })) {
    await tx.delete(devices, { id });
    await tx.delete(sessions, { deviceId: id });
  }
}

async function makeRoomForSession(tx: Transaction, deviceId: string): Promise<void> {
  const newestFirst = (await tx.find(sessions, { where: { deviceId } })).sort(
    (a, b) => b.expiresAt - a.expiresAt,
  );
  await tx.deleteMany(
    sessions,
    newestFirst.slice(MOST.sessionsOfDevice - 1).map(({ id }) => id),
  );
}

/** Every way of logging in ends here. It writes the user, and so conflicts with a suspension at the same moment. */
async function openSession(
  tx: Transaction,
  device: Device,
  { deviceToken, browserToken }: Omit<Login, "user" | "token">,
): Promise<Login> {
  const { id: deviceId, userId, lastUsedAt: now } = device;
  const token = newToken();
  const user = { ...(await loadUser(tx, userId)), lastLoginAt: now };
  refuseIfSuspended(user);
  if (browserToken && !user.guest) user.knownBrowsers = withBrowser(user, browserToken);
  await tx.put(users, user);
  await tx.put(devices, device);
  await tx.insert(sessions, { id: hashToken(token), userId, deviceId, expiresAt: now + SESSION_LIFE });
  return { user: toOwnUser(user), token, deviceToken, browserToken: user.guest ? undefined : browserToken };
}

export interface NewDevice {
  userId: string;
  visitor: Visitor;
  remember: boolean;
  now: number;
  /** Where that was before `now`. */
  provenAt?: number;
}

export async function addDevice(
  tx: Transaction,
  { userId, visitor, remember, now, provenAt = now }: NewDevice,
): Promise<Login> {
  const deviceToken = remember ? newToken() : undefined;
  const device: Device = {
    id: newId(),
    userId,
    tokenHash: deviceToken && hashToken(deviceToken),
    userAgent: visitor.userAgent,
    provenAt,
    lastUsedAt: now,
    expiresAt: now + (remember ? DEVICE_LIFE : SESSION_LIFE),
  };
  await makeRoomForDevice(tx, userId);
  return openSession(tx, device, { deviceToken, browserToken: visitor.browserToken });
}

/** Whether this login's user proved who they are only minutes ago. */
export async function isFreshlyProven({ store, clock }: Services, deviceId?: string): Promise<boolean> {
  const device = deviceId ? await store.get(devices, deviceId) : undefined;
  return (device?.provenAt ?? 0) + PROOF_LIFE > clock.now();
}

function findDevice(reader: Reader, deviceToken: string): Promise<Device | undefined> {
  return findOne(reader, devices, { where: { tokenHash: hashToken(deviceToken) } });
}

/** The guest, if it is one, that this device is still logged in as. */
export async function guestOfDevice(
  { store, clock }: Services,
  deviceToken: string,
): Promise<string | undefined> {
  const device = await findDevice(store, deviceToken);
  if (!device || device.expiresAt <= clock.now()) return undefined;
  const user = await store.get(users, device.userId);
  return user?.guest && !user.suspension ? user.id : undefined;
}

/** The device token stays the same, so several tabs can renew at once. */
export async function renewSession(
  { store, clock }: Services,
  deviceToken: string,
): Promise<Login | undefined> {
  const known = await findDevice(store, deviceToken);
  if (!known) return undefined;
  return store.transaction(known.userId, async (tx) => {
    const now = clock.now();
    const device = await tx.get(devices, known.id);
    if (!device || device.expiresAt <= now) return undefined;
    await makeRoomForSession(tx, device.id);
    return openSession(tx, { ...device, lastUsedAt: now, expiresAt: now + DEVICE_LIFE }, { deviceToken });
  });
}

/** As `renewSession`, for a page that opens: to it, someone who is suspended is logged out. */
export function resumeSession(services: Services, deviceToken: string): Promise<Login | undefined> {
  return renewSession(services, deviceToken).catch((error) => {
    if (error instanceof Refusal && error.code === "auth/suspended") return undefined;
    throw error;
  });
}

/** Closes the device's sockets too. */
export async function endSessions(tx: Transaction, { realtime }: Services, deviceId: string): Promise<void> {
  await tx.delete(sessions, { deviceId });
  realtime.endDevices(tx, [deviceId]);
}

/** Ends a login, and closes its sockets. */
export async function removeDevice(tx: Transaction, services: Services, id: string): Promise<void> {
  await tx.delete(devices, { id });
  await endSessions(tx, services, id);
}

/** Logs a user out everywhere, or everywhere else. */
export async function removeDevices(
  tx: Transaction,
  services: Services,
  userId: string,
  exceptId?: string,
): Promise<void> {
  for (const { id } of await tx.find(devices, { where: { userId } }))
    if (id !== exceptId) await removeDevice(tx, services, id);
}

/** Either token is enough, since the session may have expired. Gives whether anyone was logged in. */
export async function logOut(services: Services, caller?: Caller, deviceToken?: string): Promise<boolean> {
  const { store } = services;
  const remembered = deviceToken ? await findDevice(store, deviceToken) : undefined;
  const ended = [...new Set([caller?.deviceId, remembered?.id])].filter((id) => id !== undefined);
  for (const id of ended) await store.transaction(id, (tx) => removeDevice(tx, services, id));
  return ended.length > 0;
}
