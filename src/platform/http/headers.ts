import type { Privacy } from "../services.ts";
import type { Settings } from "../settings.ts";
import { isServedOverTls } from "./credentials.ts";

/** For every reply. Pages and files replace the policy and the caching with their own. */
export function standardHeaders(settings: Settings): Record<string, string> {
  return {
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
    vary: "Accept",
    ...(isServedOverTls(settings) && { "strict-transport-security": "max-age=15552000" }),
  };
}

/** For every reply too, until an admin lets search engines in. */
export function robotsHeaders({ isListed }: Privacy): Record<string, string> {
  return isListed ? {} : { "x-robots-tag": "noindex" };
}

/** Everything comes from the site itself. `inlineStyles` says which style elements may be added to that. */
export function pagePolicy(inlineStyles: string): string {
  return [
    "default-src 'self'",
    `style-src 'self' ${inlineStyles}`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
