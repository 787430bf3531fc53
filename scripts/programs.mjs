import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

export const findFirefox = () => findOnPath("firefox-esr", "firefox");
export const findMongod = () => findOnPath("mongod");
export const findValkey = () => findOnPath("valkey-server");
export const findNginx = () => findOnPath("nginx");
/** Chromium's headless shell opens a page for less CPU than the whole browser. */
export const findTestBrowser = () =>
  findOnPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
