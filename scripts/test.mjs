// Runs every test that this machine can run, and says what it left out. In CI, leaving any out is a failure.
// Arguments narrow it to the files whose paths contain one of them.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { findFirefox, findMongod, findNginx, findTestBrowser, findValkey } from "./programs.mjs";

const chromium = findTestBrowser();
const leftOut = [
  !chromium && "the browser tests: put chromium on PATH (on Debian, apt-get install chromium)",
  !findFirefox() && "the replays in Firefox: put firefox on PATH (on Debian, apt-get install firefox-esr)",
  !findNginx() && "the test behind a proxy: put nginx on PATH (on Debian, apt-get install nginx-light)",
  !findValkey() && "the test of REDIS_URL: put valkey-server on PATH (conda-forge has it)",
  !findMongod() && "the MongoDB tests: put mongod on PATH (micromamba create -p DIR -c conda-forge mongodb)",
].filter(Boolean);

const names = process.argv.slice(2);
const files = ["src", "tests"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => names.length === 0 || names.some((name) => file.includes(name)));
const has = (ending) => files.some((file) => file.endsWith(ending));
const commands = [has(".test.ts") && "vitest run", chromium && has(".spec.ts") && "playwright test"]
  .filter(Boolean)
  .map((command) => [command, ...names.map((name) => JSON.stringify(name))].join(" "));
if (commands.length === 0) {
  console.log(`No test that can run here has "${names.join('" or "')}" in its path.`);
  process.exit(1);
}
const env = { ...process.env, VPIC_URL: "off" };
const failed = commands.filter(
  (command) => spawnSync(command, { shell: true, stdio: "inherit", env }).status !== 0,
);

for (const command of failed) console.log(`Failed: ${command}.`);
for (const tests of leftOut) console.log(`Left out ${tests}.`);
if (failed.length > 0 || (process.env.CI && leftOut.length > 0)) process.exitCode = 1;
