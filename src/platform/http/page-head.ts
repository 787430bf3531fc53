import { catalogueAddresses, translatorFor } from "../languages/catalogues.ts";

/** What is written into `index.html` for each request. */
export interface PageHead {
  title: string;
  language: string;
  /** The address of a PNG, in place of the page's own icon. */
  icon?: string;
  styles?: string;
  /** Addresses, by their `rel`. */
  links: Record<string, string>;
  meta: Record<string, string>;
  /** What the app must know before its first request, as JSON in its `site` meta tag. */
  facts: object;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Replacements are functions, since `$` means something in a text, and the admin's words go in last. */
export function writeHead(template: string, head: PageHead, nonce: string): string {
  const { title, language, icon, styles, links, meta, facts } = head;
  const catalogues = catalogueAddresses();
  const { t } = translatorFor(language);
  // `browser-check.js` shows these, and has no catalogue.
  const tooOld = {
    "too-old-title": t("This browser is too old"),
    "too-old-advice": t(
      "This site needs iOS 15, Safari 15, Chrome 100, Firefox 100 or anything newer. Update this browser, or use another device.",
    ),
  };
  const tags = [
    `<title>${escaped(title)}</title>`,
    ...Object.entries({ ...meta, ...tooOld }).map(
      ([name, text]) =>
        `<meta ${name.startsWith("og:") ? "property" : "name"}="${name}" content="${escaped(text)}" />`,
    ),
    // A browser asks for a manifest without the cookie that holds the chosen language, unless it is told otherwise.
    ...Object.entries(links).map(
      ([rel, url]) =>
        `<link rel="${rel}" href="${url}"${rel === "manifest" ? ' crossorigin="use-credentials"' : ""} />`,
    ),
    catalogues[language]
      ? `<link rel="preload" as="fetch" crossorigin href="${catalogues[language]}" />`
      : "",
    styles ? `<style nonce="${nonce}">${styles}</style>` : "",
  ];
  return template
    .replace('lang="en"', `lang="${language}"`)
    .replace("STYLE_NONCE", nonce)
    .replace("NEEDS_JAVASCRIPT", () => escaped(t("Pitstop needs JavaScript.")))
    .replace(/<link rel="icon"[^>]*>/, (own) =>
      icon ? `<link rel="icon" href="${icon}" type="image/png" />` : own,
    )
    .replace("%7B%7D", () => encodeURIComponent(JSON.stringify({ ...facts, catalogues })))
    .replace(/<title>.*<\/title>/, () => tags.join(""));
}
