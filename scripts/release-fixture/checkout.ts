import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

function git(folder: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd: folder, encoding: "utf8" }).trim();
}

export function resolveCommit(repository: string, name: string): string {
  return git(repository, "rev-parse", "--verify", `${name}^{commit}`);
}

export function buildCommit(repository: string, commit: string, folder: string): void {
  git(repository, "clone", "--quiet", "--no-checkout", ".", folder);
  git(folder, "checkout", "--quiet", "--detach", commit);
  for (const args of [["ci"], ["run", "build"]]) execFileSync("npm", args, { cwd: folder, stdio: "inherit" });
}

export function requireBuilt(folder: string, commit: string): void {
  if (!existsSync(join(folder, "dist/cli.js"))) throw new Error(`${folder} is not built.`);
  if (resolveCommit(folder, "HEAD") !== commit) throw new Error(`${folder} is not at ${commit}.`);
}
