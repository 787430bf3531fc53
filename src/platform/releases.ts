// How a page and the server find out that they are of different releases.

/** Raise it in a release that the pages of the one before could not use. The server refuses pages of any other. */
export const API_VERSION = 1;

/** On each request of a page: its API version and its release, parted by a space. */
export const PAGE_HEADER = "pitstop-page";
/** On the reply to a page of another release. */
export const UPGRADE_HEADER = "pitstop-upgrade";
export type Upgrade = "optional" | "required";

export function describePage(release: string): string {
  return `${API_VERSION} ${release}`;
}

/** What a page that describes itself so must do, to suit a server of that release. */
export function upgradeFor(page: string, release: string): Upgrade | undefined {
  if (page === describePage(release)) return undefined;
  return page.startsWith(describePage("")) ? "optional" : "required";
}
