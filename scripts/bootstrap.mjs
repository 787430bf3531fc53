// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, and so imports nothing but Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP = "dist/.sources";
const FOR_TESTS = /\.test\.ts$|[\\/]testing[\\/]/;
const mode = process.argv[2];

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function npm(command, env) {
  const { status } = spawnSync(`npm ${command}`, {
    shell: true,
    // Standard output stays clean for `npm pack --json`.
    stdio: ["ignore", process.stderr, process.stderr],
    env: { ...process.env, PITSTOP_BOOTSTRAPPING: "1", ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = readJson("package.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`]?.version;
  });
}

function hashSources() {
  const sources = readdirSync("src", { recursive: true })
    .map((name) => `src/${name}`)
    .filter((file) => statSync(file).isFile() && !FOR_TESTS.test(file));
  const hash = createHash("sha256");
  for (const file of [
    "package-lock.json",
    "vite.config.ts",
    "tsdown.config.ts",
    "scripts/offline.ts",
    "scripts/older-browsers.ts",
    "scripts/languages/catalogues.ts",
    ...readdirSync("locales")
      .map((name) => `locales/${name}`)
      .filter((file) => file.endsWith(".po")),
    ...sources.sort(),
  ]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function bootstrap() {
  // The install below fires `prepare` again; a packed release has no sources and is built already.
  if (process.env.PITSTOP_BOOTSTRAPPING || !existsSync("src")) return;
  if (!isInstalled()) {
    // An install that left out the build tools did so on purpose. `npm start` adds them.
    if (mode === "prepare") return;
    console.error("Installing Pitstop's packages.");
    // Every native module comes built in its package.
    npm("install --include=dev --no-save --no-audit --no-fund --ignore-scripts --prefer-offline");
  }
  const sources = hashSources();
  if (mode !== "build" && existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  console.error("Building Pitstop.");
  npm("exec --no -- tsdown --log-level error");
  for (const script of readdirSync("src/features").map((feature) => `src/features/${feature}/build.ts`))
    if (existsSync(script)) npm(`exec --no -- tsx ${script}`);
  npm("exec --no -- vite build", { NODE_ENV: "production" });
  writeFileSync(STAMP, sources);
}

bootstrap();
