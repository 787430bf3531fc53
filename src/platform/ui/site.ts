import { must } from "#kernel/must.ts";

export interface SiteFacts {
  name: string;
  /** Differs for each build of the pages. */
  release?: string;
  tagline?: string;
  /** The address of its logo, or of the flag on its accent. */
  mark?: string;
  announcement?: string;
  legalNotices?: ("legal" | "privacy")[];
  private?: boolean;
  switchedOff?: string[];
  signup?: "open" | "code" | "closed";
  /** The name of the single sign-on provider, where there is one. */
  sso?: string;
  /** The address of each language's messages. */
  catalogues?: Record<string, string>;
}

/** How the host has set the site up. The server writes it into the page; the development server does not. */
export const site: SiteFacts = {
  name: document.title,
  ...JSON.parse(decodeURIComponent(must(document.querySelector<HTMLMetaElement>("meta[name=site]")).content)),
};
