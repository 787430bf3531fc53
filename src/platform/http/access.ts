import { httpRefusal } from "./refusal.ts";

/** Each role may do all that the ones before it may. */
export const ROLES = ["user", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

/**
 * A `partygoer` is anyone logged in. So is a `player`, but for a guest who was admitted to a party alone. A `user` has
 * an account, and so is no guest.
 */
export type Access = "partygoer" | "player" | Role;

export interface Caller {
  id: string;
  username: string;
  role: Role;
  guest: boolean;
  /** A guest whom a party's code let into a site that is not open to all. */
  isPartyOnly?: true;
  /** The login that the request belongs to. */
  deviceId: string;
}

export type Authenticate = (token: string) => Promise<Caller | undefined>;

export function hasRole(caller: Caller, role: Role): boolean {
  return ROLES.indexOf(caller.role) >= ROLES.indexOf(role);
}

export function requireAccess(caller: Caller | undefined, access: Access): Caller {
  if (!caller) throw httpRefusal("auth/not-logged-in");
  if (access === "partygoer") return caller;
  if (caller.isPartyOnly) throw httpRefusal("auth/party-only");
  if (access === "player") return caller;
  if (caller.guest) throw httpRefusal("auth/members-only");
  if (!hasRole(caller, access)) throw httpRefusal("auth/not-allowed");
  return caller;
}

/** The caller of a route that has an `access`. */
export function callerOf(request: { caller: Caller | undefined }): Caller {
  return requireAccess(request.caller, "partygoer");
}
