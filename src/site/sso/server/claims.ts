import { z } from "zod";
import { line } from "#platform/public/contract.ts";
import type { Affiliation } from "../rules/admission.ts";
import { usernameSource } from "../rules/username.ts";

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
  hd: text(254),
});

export interface Profile extends Affiliation {
  /** What a username is made from. It may be empty. */
  handle: string;
  name: string;
  label: string;
}

export function profileOf(given: object): Profile {
  const claims = claimsSchema.parse(given);
  const name = claims.name ?? [claims.given_name, claims.family_name].filter(Boolean).join(" ");
  return {
    handle: usernameSource(claims),
    name: name.includes("@") ? "" : name,
    label: claims.email ?? claims.preferred_username ?? name,
    emailDomain: claims.email?.match(/@([^@]+)$/)?.[1],
    isEmailVerified: claims.email_verified,
    hostedDomain: claims.hd,
  };
}
