import "@oxc-node/core/register";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { findMongod } from "./scripts/programs.mjs";
import FlakyReporter from "./tests/support/flaky-reporter.ts";

const include = ["src/**/*.test.ts", "tests/**/*.test.ts"];

/** What `npm test` also runs on MongoDB. */
const STORE_TESTS = [
  // The store's contract.
  "src/platform/store/**/*.test.ts",
  // Migrations.
  "src/**/{*migration*,migrations/*}.test.ts",
  "tests/upgrade.test.ts",
  // Concurrency and faults.
  "src/play/matches/server/matches.test.ts",
  "src/play/plugins/server/plugins.test.ts",
  "tests/mongodb/*.test.ts",
  "tests/faults/{kills,pairs}.test.ts",
  // Each feature's kit.
  "tests/{backup,erasure,idempotency}.test.ts",
];

/** Files whose result cannot depend on the database. `testOnce` marks a single such test. */
const ANY_STORE = [
  "**/{rules,solver,web,testing}/**",
  "src/{platform/settings,platform/workers/*,site/sheets/*}.test.ts",
  "tests/{access,addresses,balance,driving,engines,says-client,solve-command}.test.ts",
  "tests/faults/{backup-fuzz,memory,limits/*}.test.ts",
];

const sqlite = { name: "sqlite", include, exclude: ["tests/{mongodb,install}/**"] };

/** With `ALL_TESTS`, which `npm run test:release` sets, it takes every test that uses a store. */
const mongodb = {
  name: "mongodb",
  include: process.env.ALL_TESTS ? include : STORE_TESTS,
  exclude: [...ANY_STORE, "tests/install/**"],
  env: { TEST_STORE: "mongodb" },
  globalSetup: "tests/support/shared-mongod.ts",
};

/** It needs the npm registry, so it runs only when asked for. */
const install = { name: "install", include: ["tests/install/*.test.ts"], testTimeout: 900_000 };

const usual = findMongod() ? [sqlite, mongodb] : [sqlite];

/** `npm test` and its like, as against a few files that are run by hand. */
const isWholeSuite = Boolean(process.env.CI || process.env.npm_lifecycle_event?.startsWith("test"));

export default defineConfig({
  test: {
    projects: (process.argv.includes("--project=install") ? [install] : usual).map((test) => ({
      extends: true,
      test,
    })),
    setupFiles: ["tests/support/setup.ts"],
    env: { VPIC_URL: "off" },
    // Loading the server takes longer than most files' tests, so a worker keeps its modules. No test may mock one.
    isolate: false,
    // Node's own modules run a third quicker than Vite's, which turn every import into a getter.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The young generation is larger, since every test builds a server and throws it away.
    execArgv: ["--import=@oxc-node/core/register", "--max-semi-space-size=64"],
    // Tests wait for disks, MongoDB and other processes, so more workers than cores keep the cores busy.
    // A number here overrides `--maxWorkers`.
    maxWorkers: isWholeSuite ? availableParallelism() + 1 : undefined,
    // As in the browser tests. Outside CI, and so before a release, a test has one try.
    retry: process.env.CI ? 1 : 0,
    reporters: ["default", new FlakyReporter()],
    testTimeout: 240_000,
    hookTimeout: 60_000,
  },
});
