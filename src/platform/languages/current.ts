// The one language of a page or a terminal. A server has many readers, and uses `translatorFor`.
import type { Text, Values } from "#kernel/messages.ts";
import { createTranslator, SOURCE_LANGUAGE, type Translator } from "./translator.ts";

let current = createTranslator(SOURCE_LANGUAGE);

export function activate(translator: Translator): void {
  current = translator;
}

export function t(text: Text, values?: Values): string {
  return current.t(text, values);
}

/** With the reader's region where it is known, as in `de-CH`. `Intl` takes it. */
export function currentLanguage(): string {
  return current.locale;
}
