// Part of the build: writes the built-in quizzes' pictures into dist/, without anything that names what they show.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { COUNTRIES, DRAWINGS_FOLDER, fileNameOf, THINGS } from "./drawings.ts";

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
for (const name of THINGS.flatMap(({ names }) => names)) {
  const icon = icons[name.replaceAll(" ", "-")];
  if (!icon) throw new Error(`There is no picture of "${name}".`);
  write(
    name,
    `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 32 32">${icon.body}</svg>`,
  );
}

// Both have the MIT licence.
writeFileSync(
  `${folder}/LICENSE`,
  read("flag-icons/LICENSE").replace(
    /^Copyright.*/m,
    "$& (the flags)\nCopyright (c) Microsoft Corporation (the other pictures)",
  ),
);
