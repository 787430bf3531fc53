import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

const FOLDER = envPaths("pitstop", { suffix: "" }).config;

/** One for each server, so that none is ever sent another's token. */
function fileFor(origin: string): string {
  return join(FOLDER, `${origin.replace("://", "_").replace(/[^\w.-]/g, "_")}.token`);
}

export function recallDevice(origin: string): string | undefined {
  try {
    return readFileSync(fileFor(origin), "utf8").trim();
  } catch {
    return undefined;
  }
}

/** Keeps the token, readable by this user alone, or forgets it. Gives whether that worked. */
export function rememberDevice(origin: string, deviceToken: string | undefined): boolean {
  try {
    rmSync(fileFor(origin), { force: true });
    if (deviceToken === undefined) return true;
    mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
    writeFileSync(fileFor(origin), deviceToken, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}
