import type { Authenticate, RateLimit, Scope } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { KeyedQueue, StoredPart, Transaction } from "#platform/public/store.ts";
import type { User } from "./collections.ts";

/** What a part does when an account changes hands, goes, or is exported, beyond what its `owned` collections say. */
export interface AccountHooks extends Pick<StoredPart, "collections"> {
  /** Hands a batch of a guest's data to the account that the guest logged in to. It is called until it gives false. */
  mergeAccount?(tx: Transaction, guestId: string, heirId: string, services: Services): Promise<boolean>;
  /** For a guest who may not use the whole site: what this part has let them in for, if anything. */
  scopeOfGuest?(services: Services, userId: string): Promise<Scope | undefined>;
  /** A guest has become a member, under the same id. It runs in that transaction. */
  onGuestSignUp?(tx: Transaction, services: Services, userId: string): Promise<void>;
  /** Takes the user off its boards, or puts them back. It runs in the transaction that suspends or reinstates. */
  onSuspension?(tx: Transaction, userId: string, isSuspended: boolean, services: Services): Promise<void>;
  /** Ends what goes on by itself in the user's name. It runs in the transaction that suspends, demotes or deletes them. */
  onPowersEnded?(tx: Transaction, services: Services, userId: string): Promise<void>;
  /** Removes all of the user's data, in as many transactions as it takes. It may be cut short and run again. */
  deleteAccount?(services: Services, userId: string): Promise<void>;
  /** The user's data, as named lists. It hides what the API hides. */
  exportAccount?(services: Services, userId: string): Record<string, AsyncIterable<unknown>>;
}

/** The services, and what only the accounts need. */
export interface Accounts extends Services {
  readonly authenticate: Authenticate;
  hooks: readonly AccountHooks[];
  passwordCost: number;
  /** Takes an upload as the user's picture, or none, and lets go of the one before. */
  replacePortrait(
    tx: Transaction,
    user: User,
    imageId: string | null,
    now: number,
  ): Promise<User["portrait"]>;
  attemptQueue: KeyedQueue;
  limitSignUps: RateLimit;
  limitPasswordChecks: RateLimit;
  limitOwnPasswordChecks: RateLimit;
}

/** Where a sign-in comes from, whichever route or socket it came by. */
export interface Visitor {
  address: string;
  userAgent: string;
  /** The token that a browser keeps from one login to the next, whoever logs in. */
  browserToken?: string;
  /** The guest that the visitor is playing as. */
  guestId?: string;
  /** The login that the visitor has already. */
  deviceId?: string;
}
