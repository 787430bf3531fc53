// Which language the page is in, and changing it.
import { baseLanguage } from "#kernel/messages.ts";
import { createSharedValue } from "../client/shared-value.ts";
import { activate } from "../languages/current.ts";
import { createTranslator, LANGUAGE_COOKIE, SOURCE_LANGUAGE } from "../languages/translator.ts";
import { site } from "./site.ts";

const YEAR_IN_SECONDS = 365 * 24 * 3600;

/** The app is drawn afresh when it changes. */
export const pageLanguage = createSharedValue(SOURCE_LANGUAGE);
let wanted = SOURCE_LANGUAGE;

/** The browser's own variant of the language, so that dates and numbers look as they do in its other pages. */
function withRegion(language: string): string {
  return navigator.languages.find((tag) => baseLanguage(tag) === baseLanguage(language)) ?? language;
}

/** For this page only, as a big screen follows its party. It rejects, and changes nothing, if the messages do not arrive. */
export async function showInLanguage(language: string): Promise<void> {
  wanted = language;
  const address = site.catalogues?.[language];
  const catalogue = address && (await (await fetch(address)).json());
  if (wanted !== language) return;
  const shown = catalogue ? language : SOURCE_LANGUAGE;
  activate(createTranslator(shown, catalogue, withRegion(shown)));
  document.documentElement.lang = shown;
  pageLanguage.set(shown);
}

/** The choice that this browser remembers. */
export function chosenLanguage(): string | undefined {
  return document.cookie.match(new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([\\w-]+)`))?.[1];
}

function remember(language: string, seconds: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari has no Cookie Store before 18.4.
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${seconds}; samesite=lax`;
}

export async function chooseLanguage(language: string): Promise<void> {
  await showInLanguage(language);
  remember(language, YEAR_IN_SECONDS);
}

/** The next page follows the browser again. */
export function forgetLanguage(): void {
  remember("", 0);
}
