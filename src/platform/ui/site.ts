import { must } from "#kernel/must.ts";

interface SiteFacts {
  switchedOff?: string[];
  signup?: "open" | "code" | "closed";
  /** The name of the single sign-on provider, where there is one. */
  sso?: string;
}

/** How the host has set the site up. The server writes it into the page; the development server does not. */
export const site: SiteFacts = JSON.parse(
  decodeURIComponent(must(document.querySelector<HTMLMetaElement>("meta[name=site]")).content),
);
