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

export function isInDomains(email: string, domains: readonly string[]): boolean {
  return domains.some((domain) => email.toLowerCase().endsWith(`@${domain}`));
}
