import { collection } from "#platform/public/store.ts";
import type { Wishes } from "../contract.ts";
import type { Policy } from "../rules/admission.ts";
import type { Profile } from "./claims.ts";

/** Binds a person at a provider to an account. */
export interface Link {
  /** A hash of the issuer and the subject. */
  id: string;
  userId: string;
  issuer: string;
  subject: string;
  /** OIDC_ISSUER as it was then. One such address can stand for many issuers, as Microsoft's `organizations` does. */
  provider: string;
  /** Only shown to the member, so that they know which account it is. */
  label: string;
  linkedAt: number;
  /** The provider's last answer had no `auth_time`, so signing in again there would prove nothing. */
  lacksAuthTime?: true;
}

/** A member's trip to the provider, to link an account there or to prove that the linked one is theirs. */
export interface Errand {
  kind: "link" | "confirm";
  userId: string;
  deviceId: string;
}

/** A browser that is away at the provider. */
export interface Trip {
  /** A hash of the state and of the PKCE verifier, which only that browser holds. */
  id: string;
  nonce: string;
  redirectUri: string;
  wishes: Partial<Wishes>;
  errand?: Errand;
  /** The errand's, for the index. */
  userId?: string;
  expiresAt: number;
}

/** Someone who has signed in at the provider, has no account linked, and is being asked for their slip. */
export interface Newcomer {
  /** The hash of the token in their browser's cookie. */
  id: string;
  /** The id that their link will have. */
  linkId: string;
  issuer: string;
  subject: string;
  provenAt?: number;
  /** OIDC_ISSUER as it was then. */
  provider: string;
  profile: Profile;
  wishes: Partial<Wishes>;
  expiresAt: number;
}

export const links = collection<Link>("ssoLinks", { fields: ["userId"], unique: true });
export const trips = collection<Trip>("ssoTrips", { fields: ["expiresAt"] }, { fields: ["userId"] });
export const newcomers = collection<Newcomer>(
  "ssoNewcomers",
  { fields: ["expiresAt"] },
  { fields: ["linkId"] },
);
export const policies = collection<Policy & { id: "policy"; provider: string }>("ssoPolicy");
