import type { ReactNode } from "react";
import { PSEUDO_LANGUAGE, SOURCE_LANGUAGE } from "../languages/translator.ts";
import { site } from "./site.ts";

/** Each language is named in itself, so that its readers find it on a page that they cannot read. */
function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** The site's languages, for a `select`. */
export function LanguageOptions(): ReactNode {
  return [SOURCE_LANGUAGE, ...Object.keys(site.catalogues ?? {})]
    .filter((language) => language !== PSEUDO_LANGUAGE)
    .map((language) => (
      <option key={language} value={language} lang={language}>
        {ownNameOf(language)}
      </option>
    ));
}
