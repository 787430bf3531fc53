import { httpRefusal } from "./refusal.ts";

/** Each role may do all that the ones before it may. */
export const ROLES = ["user", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

/**
 * A `partygoer` is anyone logged in. So is a `player`, but for a guest who was admitted to a party alone. A `user` has
 * an account, and so is no guest.
 */
export type Access = "partygoer" | "player" | Role;

/** All that a private site shows to a party's guest or screen: these parties, and the contests that are their rounds. */
export interface Reach {
  partyIds: string[];
  contestIds: string[];
}

export interface Caller {
  id: string;
  username: string;
  role: Role;
  guest: boolean;
  /** A guest whom a party's code let into a site that is not open to all. */
  isPartyOnly?: true;
  /** On a private site a guest has one of these two: a seat at a party, or nothing. */
  reach?: Reach;
  isOutsider?: true;
  /** The login that the request belongs to. */
  deviceId: string;
}

export type Authenticate = (token: string) => Promise<Caller | undefined>;

export function hasRole(caller: Caller, role: Role): boolean {
  return ROLES.indexOf(caller.role) >= ROLES.indexOf(role);
}

export function requireAccess(caller: Caller | undefined, access: Access): Caller {
  if (!caller) throw httpRefusal("auth/not-logged-in");
  if (caller.isOutsider) throw httpRefusal("auth/private-site");
  if (access === "partygoer") return caller;
  if (caller.isPartyOnly) throw httpRefusal(caller.reach ? "auth/private-site" : "auth/party-only");
  if (access === "player") return caller;
  if (caller.guest) throw httpRefusal("auth/members-only");
  if (!hasRole(caller, access)) throw httpRefusal("auth/not-allowed");
  return caller;
}

/** The caller of a route that has an `access`. */
export function callerOf(request: { caller: Caller | undefined }): Caller {
  return requireAccess(request.caller, "partygoer");
}
