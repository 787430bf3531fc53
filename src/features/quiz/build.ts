// Part of the build: writes the built-in quizzes' pictures into dist/, without anything that names what they show,
// and their names in each of the site's languages.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { baseLanguage } from "#kernel/messages.ts";
import { COUNTRIES, DRAWINGS_FOLDER, fileNameOf, NAMES_FILE, THINGS } from "./drawings.ts";

const folder = `dist/${DRAWINGS_FOLDER}`;
const read = (path: string): string => readFileSync(`node_modules/${path}`, "utf8");

/** Ids such as `flag-icons-de` are numbered instead. */
function write(subject: string, svg: string): void {
  const ids = [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  const bare = svg
    .replace(/<(title|desc|metadata)\b.*?<\/\1>|<!--.*?-->| (class|aria-label)="[^"]*"/gs, "")
    .replace(/(?<= id="|href="#|url\(#)[^")]+/g, (id) => `i${ids.indexOf(id)}`)
    .replace(/>\s+</g, "><");
  writeFileSync(`${folder}/${fileNameOf(subject)}`, bare);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

for (const code of COUNTRIES)
  write(code, read(`flag-icons/flags/4x3/${code}.svg`).replace("<svg ", '<svg width="640" height="480" '));

const { icons } = JSON.parse(read("@iconify-json/fluent-emoji-flat/icons.json"));
const things = THINGS.flatMap(({ names }) => names);
for (const name of things) {
  const icon = icons[name.replaceAll(" ", "-")];
  if (!icon) throw new Error(`There is no picture of "${name}".`);
  write(
    name,
    `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 32 32">${icon.body}</svg>`,
  );
}

const codes: Record<string, string> = JSON.parse(read("@iconify-json/fluent-emoji-flat/chars.json"));

/** As CLDR writes it, without a variation selector. */
function emojiOf(name: string): string {
  const code = Object.keys(codes).find((each) => codes[each] === name.replaceAll(" ", "-")) ?? "";
  return String.fromCodePoint(Number.parseInt(code, 16));
}

/** Where CLDR tells one emoji from another, as in "lion's head", only that choice would fit the picture. */
const DETAIL = /^(rosto de|tête de) | ouvert$/;

/** CLDR's `pt` is Brazilian. A language that it lacks keeps the English names. */
function namesIn(language: string): Record<string, string> {
  const paths = [language, baseLanguage(language)]
    .map((tag) => `cldr-annotations-full/annotations/${tag}/annotations.json`)
    .filter((each) => existsSync(`node_modules/${each}`));
  // A region's file has only what differs from its language's.
  const annotations = paths.map((each) => JSON.parse(read(each)).annotations.annotations ?? {});
  const nameOf = (emoji: string): string | undefined =>
    annotations.map((each) => each[emoji]?.tts?.[0]).find(Boolean);
  return Object.fromEntries(
    things.map((thing) => [thing, nameOf(emojiOf(thing))?.replace(DETAIL, "") ?? thing]),
  );
}

const languages = readdirSync("locales").flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);
writeFileSync(
  `${folder}/${NAMES_FILE}`,
  JSON.stringify(Object.fromEntries(languages.map((language) => [language, namesIn(language)]))),
);
writeFileSync(`${folder}/LICENSE-names`, read("cldr-annotations-full/LICENSE"));

// The flags and the pictures both have the MIT licence.
writeFileSync(
  `${folder}/LICENSE`,
  read("flag-icons/LICENSE").replace(
    /^Copyright.*/m,
    "$& (the flags)\nCopyright (c) Microsoft Corporation (the other pictures)",
  ),
);
