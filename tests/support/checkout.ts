import { cpSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NOT_SOURCE = /^(node_modules|dist|data|test-results|\.git|\.env)$/;

/** Copies the project's sources into a folder, and gives the copy's path. */
export function copySources(folder) {
  const copy = join(folder, "pitstop");
  cpSync(ROOT, copy, { recursive: true, filter: (file) => !NOT_SOURCE.test(relative(ROOT, file)) });
  return copy;
}

/** The same with the installed packages, for a test that builds: other tests are running this checkout's build. */
export function copyCheckout(folder) {
  const copy = copySources(folder);
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  return copy;
}
