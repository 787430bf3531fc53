import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { findMongod } from "./scripts/programs.mjs";

const include = ["src/**/*.test.ts", "tests/**/*.test.ts"];

/** Files whose result cannot depend on the database. `testOnce` marks a single such test. */
const ANY_STORE = [
  "**/{rules,solver,web,testing}/**",
  "src/{platform/settings,platform/workers/*,site/sheets/*}.test.ts",
  "tests/{access,addresses,balance,driving,engines,says-client,solve-command}.test.ts",
  "tests/faults/{backup-fuzz,memory,limits/*}.test.ts",
];

/** Every other test runs on each database. */
const sqlite = { name: "sqlite", include, exclude: ["tests/{mongodb,install}/**"] };
const mongodb = {
  name: "mongodb",
  include,
  exclude: [...ANY_STORE, "tests/install/**"],
  env: { TEST_STORE: "mongodb" },
  globalSetup: "tests/support/shared-mongod.ts",
};

/** It needs the npm registry, so it runs only when asked for. */
const install = { name: "install", include: ["tests/install/*.test.ts"], testTimeout: 900_000 };

const usual = findMongod() ? [sqlite, mongodb] : [sqlite];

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
    // Likewise between runs: a file is compiled again only when it has changed.
    experimental: { fsModuleCache: true },
    // Tests wait for disks, MongoDB and other processes, so more workers than cores keep the cores busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 240_000,
    hookTimeout: 60_000,
  },
});
