import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A module as one script, which puts its exports in a page's `bundled`, and its styles in the page. */
export async function bundle(entry: URL): Promise<string> {
  const lib = { entry: fileURLToPath(entry), name: "bundled", formats: ["iife" as const] };
  const built = await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, minify: false, lib },
  });
  const styling = (css: string): string =>
    `;document.head.appendChild(document.createElement("style")).textContent = ${JSON.stringify(css)};`;
  return [built]
    .flat()
    .flatMap((each) => ("output" in each ? each.output : []))
    .map((file) => (file.type === "chunk" ? file.code : styling(String(file.source))))
    .join("");
}
