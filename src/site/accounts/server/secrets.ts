import { hash, randomBytes, randomInt } from "node:crypto";
import bcrypt from "bcrypt";
import { pick } from "#kernel/random.ts";
import { PASSWORD_LENGTH } from "../rules/names.ts";
import type { User } from "./collections.ts";

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const CODE_ALPHABET = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens and codes are too random to guess, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}

/** A secret that people can type, in groups of five symbols. Each group holds 25 bits. */
export function newCode(groups: number): string {
  const group = (): string => Array.from({ length: 5 }, () => pick(CODE_ALPHABET, randomInt)).join("");
  return Array.from({ length: groups }, group).join("-");
}

/** A code copied out by hand counts, whatever its case, spaces and dashes. */
export function hashCode(typed: string): string {
  const symbols = typed.toUpperCase().replace(/[^0-9A-Z]/g, "");
  return hashToken(symbols.replaceAll("O", "0").replace(/[IL]/g, "1"));
}

/** A new code, and the fields that make it an account's. */
export function issueRecoveryCode(): [code: string, Pick<User, "recoveryHash" | "recoveryCodeUnsaved">] {
  const code = newCode(4);
  return [code, { recoveryHash: hashCode(code), recoveryCodeUnsaved: true }];
}

export function hashPassword(password: string, cost: number): Promise<string> {
  return bcrypt.hash(password, cost);
}

/** Takes as long without a hash as with one, so that the time does not tell whether an account exists. */
export async function isPassword(
  password: string,
  stored: string | undefined,
  cost: number,
): Promise<boolean> {
  if (stored !== undefined && Buffer.byteLength(password) <= PASSWORD_LENGTH.maxBytes) {
    return bcrypt.compare(password, stored);
  }
  await bcrypt.hash("", cost);
  return false;
}
