import { msg } from "#kernel/messages.ts";

export const KINDS = ["legal", "privacy"] as const;
export type Kind = (typeof KINDS)[number];

export const TITLES: Record<Kind, string> = { legal: msg("Legal notice"), privacy: msg("Privacy notice") };

/** In characters. It fits a request's body in any script. */
export const LONGEST = 20_000;
