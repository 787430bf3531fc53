// What the site says of itself to a browser, a phone's home screen, and whatever previews a link.

import type { PageHead } from "#platform/public/http.ts";
import { type Services, type Settings, translate } from "#platform/public/server.ts";
import { thumbnailUrl } from "../../images/rules/limits.ts";
import type { Manifest } from "../contract.ts";
import { accentStyles } from "../rules/accent.ts";
import { NEW_SITE, USUAL_TAGLINE } from "../rules/identity.ts";
import { ICONS, iconUrl } from "./icons.ts";
import type { SiteRecord } from "./record.ts";

export const MANIFEST_PATH = "/manifest.webmanifest";

function taglineOf({ tagline }: SiteRecord, language: string): string {
  return tagline || translate(language, USUAL_TAGLINE);
}

export function manifestOf(record: SiteRecord, language: string): Manifest {
  return {
    name: record.name,
    short_name: record.name,
    description: taglineOf(record, language),
    start_url: "/",
    display: "standalone",
    theme_color: "#1f3075",
    background_color: "#eef4fa",
    icons: (["192", "512", "maskable"] as const).map((kind) => ({
      src: iconUrl(record, kind),
      sizes: `${ICONS[kind].size}x${ICONS[kind].size}`,
      type: "image/png",
      purpose: kind === "maskable" ? kind : "any",
    })),
  };
}

/** How someone with no invitation can sign up. */
export function signupOf({ SIGNUP, SIGNUP_CODE }: Settings, record: SiteRecord): Settings["SIGNUP"] {
  if (SIGNUP !== "open" || !record.private) return SIGNUP;
  return SIGNUP_CODE ? "code" : "closed";
}

export function headOf({ site, settings }: Services, origin: string, language: string): PageHead {
  const { record } = site;
  const { name, tagline, logoId, accent, announcement } = record;
  const description = taglineOf(record, language);
  const hasAccent = accent !== NEW_SITE.accent;
  const mark = logoId ? thumbnailUrl(logoId) : hasAccent ? iconUrl(record, "tab") : undefined;
  return {
    title: name,
    language,
    icon: mark && iconUrl(record, "tab"),
    styles: hasAccent ? accentStyles(accent) : undefined,
    links: { manifest: MANIFEST_PATH, "apple-touch-icon": iconUrl(record, "apple") },
    meta: {
      description,
      "og:type": "website",
      "og:site_name": name,
      "og:title": name,
      "og:description": description,
      "og:image": origin + iconUrl(record, "512"),
      "twitter:card": "summary",
      ...(!site.isListed && { robots: "noindex" }),
    },
    facts: {
      name,
      tagline,
      mark,
      announcement,
      legalNotices: record.legalNotices,
      private: record.private,
      signup: signupOf(settings, record),
    },
  };
}
