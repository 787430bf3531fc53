import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A module as one script, which puts its exports in a page's `bundled`. */
export async function bundle(entry: URL): Promise<string> {
  const lib = { entry: fileURLToPath(entry), name: "bundled", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  return [built]
    .flat()
    .flatMap((each) => ("output" in each ? each.output[0].code : []))
    .join("");
}
