import type { Role } from "#platform/public/http.ts";
import { collection, searched } from "#platform/public/store.ts";

export interface User {
  id: string;
  username: string;
  /** Absent once the account is leaving, which frees the name. */
  usernameKey?: string;
  name: string;
  /** A guest's, which is shown in place of the username that was made up for them. */
  nickname?: string;
  /** Username, name and e-mail, folded. Admins sort and search by it. */
  searchKey: string;
  /** The end of `name`, where it was given in two parts. */
  lastName?: string;
  portrait?: { id: string; url: string };
  email?: string;
  emailKey?: string;
  language?: string;
  passwordHash?: string;
  /** Hashes that stand for the browsers which last logged in with this password, the latest first. */
  knownBrowsers?: string[];
  recoveryHash?: string;
  /** From the moment that a code is handed out until the member says that it is saved. */
  recoveryCodeUnsaved?: true;
  /** Of the sign-up code that a guest came in with. */
  signupCodeHash?: string;
  /** Of the reset link that was last made, until it is used. */
  resetHash?: string;
  resetExpiresAt?: number;
  /** The admin who made that link. */
  resetMadeBy?: string;
  /** Came through an admin's invitation, a roster, the site's own provider or the command, so is nobody's second account. */
  isVouchedFor?: true;
  isDemo?: true;
  /** Made from a roster, and nobody has chosen its password yet. */
  isUnclaimed?: true;
  /** While it is there, the account has no login and can get none. */
  suspension?: { at: number; reason: string };
  /** A guest who was let into a site that is not open to all, for one purpose. Their sessions have a scope. */
  isScoped?: true;
  role: Role;
  guest: boolean;
  registeredAt: number;
  lastLoginAt: number;
  /** `leaving` from the moment that it is deleted until all its data is gone. */
  status: "active" | "leaving";
  /** The account that a leaving guest's games go to. */
  heirId?: string;
  /** `holdAccount` increments it, so that its transaction conflicts with one that deletes the account. */
  touches: number;
}

export const NO_RESET_LINK = { resetHash: undefined, resetExpiresAt: undefined, resetMadeBy: undefined };

/** One login. It holds the device token, unless the user asked not to be remembered. */
export interface Device {
  id: string;
  userId: string;
  tokenHash?: string;
  userAgent: string;
  /** When its user last proved who they are: by logging in, or again at the single sign-on provider. */
  provenAt?: number;
  /** When its user last gave their password again, for a change that asks for it. */
  confirmedAt?: number;
  lastUsedAt: number;
  expiresAt: number;
}

export interface Session {
  /** The hash of its token. */
  id: string;
  userId: string;
  deviceId: string;
  expiresAt: number;
}

export interface Attempts {
  /** A hash of the account and the address. */
  id: string;
  count: number;
  blockedUntil: number;
  expiresAt: number;
}

export interface Invite {
  id: string;
  /** Kept as it is, so that an admin can show it again. */
  code: string;
  /** The same however the code is typed. */
  codeHash: string;
  label: string;
  /** Without it, any number of people may join. */
  uses?: number;
  used: number;
  expiresAt?: number;
  createdAt: number;
  /** The admin who made it. */
  madeBy?: string;
}

/** The one-time link of an unclaimed account. */
export interface Slip {
  /** The hash of its code. */
  id: string;
  userId: string;
  expiresAt: number;
  /** The admin who printed it, or who kept it when that one was removed. */
  madeBy?: string;
}

export const users = searched(
  collection<User>(
    "users",
    { fields: ["usernameKey"], unique: true },
    { fields: ["emailKey"], unique: true },
    { fields: ["resetHash"], unique: true },
    { fields: ["resetMadeBy"] },
    { fields: ["isDemo"] },
    { fields: ["status", "role"] },
    { fields: ["status", "searchKey"] },
    { fields: ["status", "registeredAt"] },
    { fields: ["status", "guest", "lastLoginAt"] },
  ),
  "searchKey",
);

export const devices = collection<Device>(
  "devices",
  { fields: ["tokenHash"], unique: true },
  { fields: ["userId", "lastUsedAt"] },
  { fields: ["expiresAt"] },
);

export const sessions = collection<Session>("sessions", { fields: ["deviceId"] }, { fields: ["expiresAt"] });

export const attempts = collection<Attempts>("attempts", { fields: ["expiresAt"] });

export const invites = collection<Invite>(
  "invites",
  { fields: ["codeHash"], unique: true },
  { fields: ["createdAt"] },
  { fields: ["madeBy"] },
);

export const slips = collection<Slip>(
  "slips",
  { fields: ["userId"] },
  { fields: ["madeBy"] },
  { fields: ["expiresAt"] },
);

/** The links that make the first admin, by the hash of their token. Each start without an admin adds one. */
export const setupLinks = collection<{ id: string; expiresAt: number }>("setupLinks", {
  fields: ["expiresAt"],
});

/** A transaction that counts the admins writes a new `turn` here, so that two such transactions conflict. */
export const locks = collection<{ id: "admins"; turn: string }>("accountLocks");
