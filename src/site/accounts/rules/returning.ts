/** Holds what the server has to say to a browser that is back from the single sign-on provider. */
export const NOTICE_COOKIE = "pitstop_notice";

/** Where to go after signing in: back to where the visitor was, on this site only. */
export function ownPath(next: string | null | undefined): string {
  return next && /^\/(?![/\\])[^\s\\]*$/.test(next) ? next : "/";
}
