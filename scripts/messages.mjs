// `npm run messages` has Lingui bring the `.po` files up to date with the source.
// `npm run messages unmarked [folder...]` lists the text that may have been left out of them.
import { readFileSync, statSync } from "node:fs";
import { register } from "tsx/esm/api";

register();
const { ON_THE_SERVER, poFormat, TRANSLATED } = await import("./languages/catalogues.ts");
const { findMessages, sourceFiles } = await import("./languages/source.ts");

// The messages are plain calls and not macros, so that the server, the tests and the build need no Babel.
const extractor = {
  match: (file) => /\.tsx?$/.test(file),
  extract(file, code, onMessage) {
    for (const { id, isOnServer } of findMessages(file, code).messages)
      onMessage({ id, origin: [file, 0], comment: isOnServer ? ON_THE_SERVER : undefined });
  },
};

async function extract() {
  const [{ getCatalogs }, { makeConfig }] = await Promise.all([
    import("@lingui/cli/api"),
    import("@lingui/conf"),
  ]);
  const config = makeConfig({
    rootDir: process.cwd(),
    locales: TRANSLATED,
    catalogs: [
      {
        path: "locales/{locale}",
        include: ["src"],
        exclude: ["**/*.test.ts", "**/testing/**", "**/generated/**"],
      },
    ],
    format: poFormat,
    extractors: [extractor],
  });
  const [catalog] = await getCatalogs(config);
  const made = await catalog.make({ clean: true, orderBy: "origin", locale: TRANSLATED });
  for (const [language, entries] of Object.entries(made)) {
    const missing = Object.values(entries).filter(({ translation }) => !translation);
    console.log(`${language}: ${Object.keys(entries).length} messages, ${missing.length} to translate`);
  }
}

function listUnmarked(paths) {
  for (const file of paths.flatMap((path) => (statSync(path).isFile() ? path : sourceFiles(path)))) {
    const { faults, suspects } = findMessages(file, readFileSync(file, "utf8"));
    for (const fault of faults) console.log(fault);
    for (const suspect of suspects) console.log(`${suspect} (perhaps)`);
  }
}

const [command, ...paths] = process.argv.slice(2);
if (command === "unmarked") listUnmarked(paths.length > 0 ? paths : ["src"]);
else await extract();
