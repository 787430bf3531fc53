import type { RateLimit } from "../../http/rate-limit.ts";
import type { Services } from "../../services.ts";
import type { Transaction } from "../../store/store.ts";
import type { InTurn } from "../../store/turns.ts";
import type { User } from "./collections.ts";
import type { AccountHooks } from "./hooks.ts";

/** The services, and what only the accounts need. */
export interface Accounts extends Services {
  hooks: readonly AccountHooks[];
  passwordCost: number;
  /** Takes an upload as the user's picture, or none, and lets go of the one before. */
  replacePortrait(
    tx: Transaction,
    user: User,
    imageId: string | null,
    now: number,
  ): Promise<User["portrait"]>;
  inTurn: InTurn;
  limitSignUps: RateLimit;
  limitPasswordChecks: RateLimit;
}

/** Where a sign-in comes from, whichever route or socket it came by. */
export interface Visitor {
  address: string;
  userAgent: string;
  /** The guest that the visitor is playing as. */
  guestId?: string;
}
