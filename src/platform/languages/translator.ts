import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { mapValues, memoize } from "es-toolkit";
import type { Text, Value, Values } from "#kernel/messages.ts";
import { seedOf } from "#kernel/text.ts";

export const SOURCE_LANGUAGE = "en";
/** Every message, accented and a third longer, to find text that was left out or does not fit. */
export const PSEUDO_LANGUAGE = "en-XA";
/** A person's own choice. The server reads it, to send the first page in that language. */
export const LANGUAGE_COOKIE = "pitstop_language";

/** Translations by `keyOf` their English. */
export type Catalogue = Record<string, string>;

export interface Translator {
  language: string;
  /** The language with the reader's region, for `Intl`. */
  locale: string;
  t(text: Text, values?: Values): string;
}

/** Short, since a browser downloads one for each message. The build refuses two that are equal. */
export function keyOf(id: string): string {
  return (seedOf(id) >>> 0).toString(36);
}

/** `verb|Open` shows as "Open". The context tells translators which meaning is wanted. */
export function withoutContext(id: string): string {
  return id.replace(/^[a-z]+\|/, "");
}

/** Lingui decodes `\x41` and marks of its own in what it has put together, so a value's signs go in encoded. */
function asLiteral(value: string): string {
  return value.replaceAll("\\", "\\x5c").replaceAll("%", "\\x25");
}

/** The styles that `{value, number, style}` may name. Lingui reads no ICU skeletons itself. */
export const NUMBER_STYLES: Record<string, Intl.NumberFormatOptions> = {
  percent: { style: "percent" },
  "::.0": { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};

const compile = memoize((message: string) => compileMessage(message));

/** What the catalogue lacks stays English. */
export function createTranslator(language: string, catalogue?: Catalogue, locale = language): Translator {
  const lingui = setupI18n({ locale, messages: { [locale]: {} } }).setMessagesCompiler(compile);

  function shown(value: Value): Value {
    if (typeof value === "string") return asLiteral(value);
    return value && typeof value === "object" ? asLiteral(t(value)) : value;
  }

  function t(text: Text, values?: Values): string {
    if (typeof text !== "string")
      return "id" in text ? t(text.id, text.values) : text.map((sentence) => t(sentence)).join(" ");
    const translation = catalogue?.[keyOf(text)] ?? withoutContext(text);
    return values
      ? lingui._("", mapValues(values, shown), { message: translation, formats: NUMBER_STYLES })
      : translation;
  }

  return { language, locale, t };
}

/** For the log, the admin's commands, and whatever else has no reader's language. */
export const inEnglish: Translator["t"] = createTranslator(SOURCE_LANGUAGE).t;
