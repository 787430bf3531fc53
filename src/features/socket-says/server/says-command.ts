import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { distFolder } from "#platform/public/server.ts";

export const CLIENT_FILE = join(distFolder, "socket-says.mjs");

export function saysCommand(): Command {
  return new Command("says")
    .description("play Socket Says in this terminal")
    .argument("[url]", "the site's address", "http://localhost:8080")
    .action(async (pitstopUrl: string) => {
      Object.assign(globalThis, { pitstopUrl });
      await import(pathToFileURL(CLIENT_FILE).href);
    });
}
