// The lists that the games come with: text files in `locales/lists/`, with a folder for each language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { memoize, once } from "es-toolkit";
import { cleanLine } from "#kernel/text.ts";
import { packageFolder } from "#platform/public/server.ts";
import { SOURCE_LANGUAGE } from "#platform/public/shared.ts";
import type { Kind } from "../rules/limits.ts";

const FOLDER = join(packageFolder, "locales", "lists");

/** The longest game of Punchline uses this many. A shorter list is not used. */
const FEWEST_ITEMS = 30;

/** Each item, with what follows the bar on its line: a word's other names, or the bots' answers to a category. */
export type BuiltInList = ReadonlyMap<string, string[]>;

export const languagesWithLists = once(() => readdirSync(FOLDER).filter((name) => !name.startsWith(".")));

function toEntry(line: string): [string, string[]] {
  const [item = "", extras = ""] = line.split("|");
  return [item.trim(), extras.split(",").flatMap((each) => each.trim() || [])];
}

const readList = memoize((file: string): BuiltInList => {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").map(cleanLine) : [];
  return new Map(lines.filter((line) => /^[^#|]/.test(line)).map(toEntry));
});

/** In English, where that language has none. */
export function builtInList(name: Kind | "house-answers", language: string): BuiltInList {
  const listIn = (folder: string): BuiltInList => readList(join(FOLDER, folder, `${name}.txt`));
  const hasOwn = languagesWithLists().includes(language) && listIn(language).size >= FEWEST_ITEMS;
  return listIn(hasOwn ? language : SOURCE_LANGUAGE);
}
