import { httpRefusal, type Refusal } from "./refusal.ts";

/** Each role may do all that the ones before it may. */
export const ROLES = ["user", "moderator", "admin"] as const;
export type Role = (typeof ROLES)[number];

/**
 * A `session` is anyone logged in. So is a `player`, but for one whose session has a scope. A `user` has an account, and
 * so is no guest.
 */
export type Access = "session" | "player" | Role;

/** What a request is about. An `asset`, such as a track, is nobody's, and any game may need it. */
export type Subject = { kind: "game" | "contest" | "picture" | "user"; id: string } | { kind: "asset" };

/** All that someone may use who was let in for one purpose. */
export interface Scope {
  /** Its purpose is over, or never was, so it is as good as no login. */
  isEmpty: boolean;
  includes(subject: Subject): Promise<boolean>;
  /** For whatever lies outside it. */
  refusal(): Refusal;
}

export const EMPTY_SCOPE: Scope = {
  isEmpty: true,
  includes: async () => false,
  refusal: () => httpRefusal("auth/private-site"),
};

export interface Caller {
  id: string;
  username: string;
  role: Role;
  guest: boolean;
  /** Every guest of a private site has one, and so has a guest who was let into a site that is not open to all. */
  scope?: Scope;
  /** The login that the request belongs to. */
  deviceId: string;
}

/** With `mayLag`, what another process has changed in the last half second may be missed. */
export type Authenticate = (token: string, mayLag?: boolean) => Promise<Caller | undefined>;

export function hasRole(caller: Pick<Caller, "role">, role: Role): boolean {
  return ROLES.indexOf(caller.role) >= ROLES.indexOf(role);
}

export function requireAccess(caller: Caller | undefined, access: Access): Caller {
  if (!caller) throw httpRefusal("auth/not-logged-in");
  if (caller.scope && (caller.scope.isEmpty || access !== "session")) throw caller.scope.refusal();
  if (access === "session" || access === "player") return caller;
  if (caller.guest) throw httpRefusal("auth/members-only");
  if (!hasRole(caller, access)) throw httpRefusal("auth/not-allowed");
  return caller;
}

/** The caller of a route that has an `access`. */
export function callerOf(request: { caller: Caller | undefined }): Caller {
  return requireAccess(request.caller, "session");
}
