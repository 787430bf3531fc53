import { baseLanguage } from "#kernel/messages.ts";
import { activate } from "./current.ts";
import { type Catalogue, createTranslator } from "./translator.ts";

/** The build puts them in. */
declare const TERMINAL_CATALOGUES: Record<string, Catalogue>;

/** Node takes its locale from the system: `LANG` and `LC_ALL`, or Windows' display language. */
export function followSystemLanguage(): void {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  const hasSameBase = (language: string): boolean => baseLanguage(language) === baseLanguage(locale);
  const languages = Object.keys(TERMINAL_CATALOGUES);
  const language = languages.includes(locale) ? locale : languages.find(hasSameBase);
  if (language) activate(createTranslator(language, TERMINAL_CATALOGUES[language], locale));
}
