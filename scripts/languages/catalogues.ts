// The `.po` files in `locales/`, and the part of the build that turns them into what the server and the pages load.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { CatalogType } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { parse } from "@messageformat/parser";
import type { Plugin } from "vite";
import { keyOf, PSEUDO_LANGUAGE, withoutContext } from "../../src/platform/languages/translator.ts";

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const poFormat = formatter({
  explicitIdAsDefault: true,
  lineNumbers: false,
  printPlaceholdersInComments: false,
});

/** Every `.po` file is a language. */
export const TRANSLATED = readdirSync(inProject("locales"))
  .filter((name) => name.endsWith(".po"))
  .map((name) => name.slice(0, -".po".length));

/** The comment on a message that only the server ever shows, which browsers need not download. */
export const ON_THE_SERVER = "Said by the server";

export async function readCatalogue(language: string): Promise<CatalogType> {
  const filename = inProject(`locales/${language}.po`);
  return poFormat.parse(readFileSync(filename, "utf8"), { locale: language, sourceLocale: "en", filename });
}

type Token = ReturnType<typeof parse>[number] | { type: "octothorpe" };

/** A message's tokens, with those inside its plurals and choices. */
export function tokensOf(message: string): Token[] {
  const within = (token: Token): Token[] =>
    "cases" in token ? [token, ...token.cases.flatMap(({ tokens }) => tokens.flatMap(within))] : [token];
  return parse(message, { strictPluralKeys: true }).flatMap(within);
}

const ACCENTED: Record<string, string> = { a: "åå", e: "éé", i: "î", o: "öö", u: "üü", y: "ý" };

/** Doubling vowels makes the words as much longer as German's are. Every word gets a sign that English lacks. */
export function pseudoTranslate(id: string): string {
  const accent = (word: string): string => {
    const longer = word.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel] ?? vowel);
    return longer === word && !word.startsWith("<") ? `${word}ø` : longer;
  };
  const english = withoutContext(id);
  return tokensOf(english)
    .flatMap((token) => (token.type === "content" ? [token.ctx] : []))
    .reduceRight((message, { offset, text }) => {
      const words = text.replace(/<\/?\w+\/?>|[A-Za-z]+/g, (part) =>
        part.startsWith("<") ? part : accent(part),
      );
      return message.slice(0, offset) + words + message.slice(offset + text.length);
    }, english);
}

type Translation = [id: string, text: string, entry: CatalogType[string]];

async function translationsOf(language: string): Promise<Translation[]> {
  const isPseudo = language === PSEUDO_LANGUAGE;
  return Object.entries(await readCatalogue(isPseudo ? String(TRANSLATED[0]) : language))
    .map(
      ([id, entry]): Translation => [id, isPseudo ? pseudoTranslate(id) : (entry.translation ?? ""), entry],
    )
    .filter(([id, text]) => text && text !== id);
}

function asJson(translations: Translation[]): string {
  const byKey = new Map(translations.map(([id, text]) => [keyOf(id), text]));
  if (byKey.size < translations.length)
    throw new Error("Two messages have the same key. Reword the newest one.");
  return JSON.stringify(Object.fromEntries(byKey));
}

const isInTerminal = ([file]: readonly [string, number?]): boolean => file.includes("/terminal/");

/** The terminal client is one file that players download, so it holds its own messages in every language. */
export async function terminalCatalogues(): Promise<string> {
  const isUsed = ([, , { origin = [] }]: Translation): boolean =>
    origin.some((place) => isInTerminal(place) || /platform\/figures|socket-says\/rules/.test(place[0]));
  const each = TRANSLATED.map(
    async (language) => `"${language}":${asJson((await translationsOf(language)).filter(isUsed))}`,
  );
  return `{${await Promise.all(each)}}`;
}

export function catalogues(): Plugin {
  const isForPages = ([, , { comments = [], origin = [] }]: Translation): boolean =>
    !origin.every(isInTerminal) && (origin.length > 1 || !comments.includes(ON_THE_SERVER));
  return {
    name: "catalogues",
    async generateBundle() {
      const folder = inProject("dist/languages");
      const addresses: Record<string, string> = {};
      mkdirSync(folder, { recursive: true });
      for (const language of [...TRANSLATED, PSEUDO_LANGUAGE]) {
        const translations = await translationsOf(language);
        const source = asJson(translations.filter(isForPages));
        const fileName = `assets/messages-${language}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.json`;
        this.emitFile({ type: "asset", fileName, source });
        writeFileSync(`${folder}/${language}.json`, asJson(translations));
        addresses[language] = `/${fileName}`;
      }
      writeFileSync(`${folder}/index.json`, JSON.stringify(addresses));
    },
  };
}
