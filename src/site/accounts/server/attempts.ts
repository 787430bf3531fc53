import { scaled, withWait } from "#platform/public/http.ts";
import { HOUR, MINUTE, SECOND } from "#platform/public/shared.ts";
import { knowsBrowser } from "./browsers.ts";
import { attempts, type User } from "./collections.ts";
import type { Accounts, Visitor } from "./context.ts";
import { refusal } from "./refusals.ts";
import { hashToken } from "./secrets.ts";

const FREE_ATTEMPTS = 10;
const FIRST_WAIT = 10 * SECOND;
const LONGEST_WAIT = 15 * MINUTE;
const FORGOTTEN_AFTER = HOUR;

export interface Target {
  /** What is being guessed, such as an account's password. Names that have no account are counted too. */
  secret: string;
  user: User | undefined;
  /** The visitor is logged in as that user. */
  isOwn?: boolean;
}

/** The login or the browser by which the account knows the visitor, if it does. */
function knownAs({ deviceId, browserToken }: Visitor, { user, isOwn }: Target): string | undefined {
  if (isOwn) return `login ${deviceId}`;
  return user && knowsBrowser(user, browserToken) ? `browser ${browserToken}` : undefined;
}

/**
 * Runs a check of a password or a code, and makes those who keep failing wait, twice as long each time.
 * It counts for one account from one address, so nobody can lock an owner out from elsewhere, and a browser that
 * the account knows is counted on its own, since a whole school has one address. It counts before the check and in
 * the store, so neither guessing in parallel nor at several processes helps.
 */
export async function attempt(
  accounts: Accounts,
  visitor: Visitor,
  target: Target,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const known = knownAs(visitor, target);
  if (known) await accounts.limitOwnPasswordChecks(target.secret);
  else await accounts.limitPasswordChecks(visitor.address);
  const id = hashToken(`${target.secret} ${known ?? visitor.address}`);
  // One at a time, or right passwords that are still being checked would count as wrong ones.
  return accounts.attemptQueue(id, () => countAndCheck(accounts, id, check));
}

async function countAndCheck(
  { store, clock, settings }: Accounts,
  id: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  await store.transaction(id, async (tx) => {
    const now = clock.now();
    const before = await tx.get(attempts, id);
    if (before && before.blockedUntil > now)
      throw withWait(refusal("auth/too-many-attempts"), before.blockedUntil - now);
    const count = before && before.expiresAt > now ? before.count + 1 : 1;
    const excess = count - scaled(FREE_ATTEMPTS, settings);
    const blockedUntil = excess < 0 ? 0 : now + Math.min(FIRST_WAIT * 2 ** excess, LONGEST_WAIT);
    await tx.put(attempts, { id, count, blockedUntil, expiresAt: now + FORGOTTEN_AFTER });
  });
  const isRight = await check();
  if (isRight) await store.transaction(id, (tx) => tx.delete(attempts, { id }));
  return isRight;
}
