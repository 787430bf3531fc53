// The browsers that have logged in to an account before. Wrong passwords from others at their address do not hold them up.
import type { User } from "./collections.ts";
import { hashToken } from "./secrets.ts";

/** A pupil may sit at any computer of a room. */
const MOST_KNOWN = 40;

/** It differs between accounts, so the store does not tell who shares a computer. */
function markOf(userId: string, browserToken: string): string {
  return hashToken(`${userId} ${browserToken}`).slice(0, 16);
}

export function knowsBrowser({ id, knownBrowsers = [] }: User, browserToken: string | undefined): boolean {
  return browserToken !== undefined && knownBrowsers.includes(markOf(id, browserToken));
}

export function withBrowser({ id, knownBrowsers = [] }: User, browserToken: string): string[] {
  return [...new Set([markOf(id, browserToken), ...knownBrowsers])].slice(0, MOST_KNOWN);
}
