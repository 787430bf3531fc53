import { msg } from "#kernel/messages.ts";

/** What an admin sets to make the site their own. */
export interface Identity {
  name: string;
  tagline: string;
  /** The address of a picture. */
  logo: string | null;
  /** As `#rrggbb`. */
  accent: string;
  announcement: string;
  private: boolean;
  /** Whether search engines may list it. */
  listed: boolean;
  timeZone: string;
  /** For a visitor whose browser asks for none of the site's languages. */
  language: string;
}

/** `upgrade` is the UTC of a site from before zones were stored, and `none` that of a container which awaits an admin's browser. */
export const ZONE_SOURCES = ["setting", "admin", "host", "upgrade", "none"] as const;
export type ZoneSource = (typeof ZONE_SOURCES)[number];

export const NEW_SITE: Identity = {
  name: "Pitstop",
  tagline: "",
  logo: null,
  accent: "#ec5e04",
  announcement: "",
  private: false,
  listed: false,
  timeZone: "UTC",
  language: "en",
};

export const LIMITS = { name: 60, tagline: 160, announcement: 1000 };

/** For a site that has none of its own. */
export const USUAL_TAGLINE = msg("An arcade for you and your friends.");
