import { z } from "zod";
import { line } from "../../http/contract.ts";

const text = (most: number) => line().min(1).max(most).optional().catch(undefined);

/** A claim that is absent, or is not what it should be, is done without. */
const claimsSchema = z.object({
  preferred_username: text(254),
  nickname: text(80),
  name: text(80),
  given_name: text(39),
  family_name: text(40),
  email: text(254),
  email_verified: z.union([z.boolean(), z.stringbool()]).catch(false),
});

export interface Profile {
  /** What a username is made from. It may be empty. */
  handle: string;
  name: string;
  label: string;
  verifiedEmail?: string;
}

export function profileOf(claims: object): Profile {
  const { preferred_username, nickname, email, ...more } = claimsSchema.parse(claims);
  const name = more.name ?? [more.given_name, more.family_name].filter(Boolean).join(" ");
  // A username is public, and an address is not. Microsoft's preferred_username is one.
  const handle = (preferred_username || nickname || name || email || "").replace(/@.*/, "");
  return {
    handle,
    name: name.includes("@") ? "" : name,
    label: email ?? preferred_username ?? name,
    verifiedEmail: more.email_verified ? email : undefined,
  };
}
