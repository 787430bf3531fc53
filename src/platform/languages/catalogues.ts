// The languages that the build made from `locales/`, and the choice between them for a request.
import { readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import { memoize, once } from "es-toolkit";
import Negotiator from "negotiator";
import { baseLanguage, type Text } from "#kernel/messages.ts";
import { cookiesIn } from "../http/credentials.ts";
import { distFolder } from "../package.ts";
import {
  createTranslator,
  LANGUAGE_COOKIE,
  PSEUDO_LANGUAGE,
  SOURCE_LANGUAGE,
  type Translator,
} from "./translator.ts";

function readBuilt<Content>(name: string): Content {
  return JSON.parse(readFileSync(join(distFolder, "languages", `${name}.json`), "utf8"));
}

/** Where a browser gets each language's messages. English has none, since it is in the code. */
export const catalogueAddresses = once(() => readBuilt<Record<string, string>>("index"));

/** Those that a person can choose, English first. */
export function listLanguages(): string[] {
  return [SOURCE_LANGUAGE, ...Object.keys(catalogueAddresses()).filter((tag) => tag !== PSEUDO_LANGUAGE)];
}

const readTranslator = memoize((language: string) => createTranslator(language, readBuilt(language)));
const english = createTranslator(SOURCE_LANGUAGE);

function isTranslated(language: string): boolean {
  return language !== SOURCE_LANGUAGE && Object.hasOwn(catalogueAddresses(), language);
}

/** English, for a language that this build lacks. */
export function translatorFor(language: string): Translator {
  return isTranslated(language) ? readTranslator(language) : english;
}

export function translate(language: string, text: Text): string {
  return translatorFor(language).t(text);
}

/** The best of ours for an `Accept-Language`. `pt-PT` gets `pt-BR`, and "any language" gets none. */
export function negotiateLanguage(accepted = ""): string | undefined {
  const languages = listLanguages();
  const named = accepted.replace(/\*[^,]*/g, "");
  const best = new Negotiator({ headers: { "accept-language": named } }).language([
    ...languages,
    ...languages.map(baseLanguage),
  ]);
  return languages.find((tag) => tag === best) ?? languages.find((tag) => baseLanguage(tag) === best);
}

/** The reader's own choice, else their browser's, else `otherwise`. */
export function languageOf(headers: IncomingHttpHeaders, otherwise: string = SOURCE_LANGUAGE): string {
  const chosen = cookiesIn(headers)[LANGUAGE_COOKIE] ?? "";
  if (chosen === SOURCE_LANGUAGE || isTranslated(chosen)) return chosen;
  return negotiateLanguage(headers["accept-language"]) ?? otherwise;
}

export function readerOf({ headers }: { headers: IncomingHttpHeaders }): Translator {
  return translatorFor(languageOf(headers));
}
