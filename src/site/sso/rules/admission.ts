import { isGoogle } from "./issuers.ts";

/**
 * Who gets an account by signing in for the first time: whoever could sign up, anyone whom the provider knows, those
 * with an address in certain domains, or nobody. An invitation counts for all but the last.
 */
export const ADMISSIONS = ["signup", "anyone", "domains", "nobody"] as const;

export interface Policy {
  newAccounts: (typeof ADMISSIONS)[number];
  domains: string[];
}

/** As people list them: `@School.org, pupils.school.org`. */
export function splitDomains(typed: string[]): string[] {
  const words = typed.flatMap((text) => text.toLowerCase().split(/[\s,;]+/));
  return [...new Set(words.map((word) => word.replace(/^\*?@/, "")).filter(Boolean))];
}

export function isDomain(text: string): boolean {
  return /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u.test(text);
}

/** What a provider says about where a person belongs. */
export interface Affiliation {
  /** The part of their e-mail address after the @. */
  emailDomain?: string;
  isEmailVerified: boolean;
  /** Google's `hd`: the domain of the Workspace that manages the account. */
  hostedDomain?: string;
}

export type DomainVerdict = "listed" | "unverified" | "unlisted";

/** Anyone who once had an address can keep a private Google account under it, so there the address shows nothing. */
export function judgeDomain(
  issuer: string,
  { emailDomain, isEmailVerified, hostedDomain }: Affiliation,
  domains: readonly string[],
): DomainVerdict {
  const isListed = (domain = ""): boolean => domains.includes(domain.toLowerCase());
  if (isGoogle(issuer)) return isListed(hostedDomain) ? "listed" : "unlisted";
  if (!isListed(emailDomain)) return "unlisted";
  return isEmailVerified ? "listed" : "unverified";
}
