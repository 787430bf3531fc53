import { defineConfig } from "vitest/config";
import { findMongod } from "./scripts/programs.mjs";

const include = ["src/**/*.test.ts", "tests/**/*.test.ts"];

/** The same tests run on each database. Those of pure code run once. */
const sqlite = { name: "sqlite", include, exclude: ["tests/{mongodb,install}/**"] };
const mongodb = {
  name: "mongodb",
  include,
  exclude: ["**/{rules,solver,web}/**", "tests/{balance,says-client}.test.ts", "tests/install/**"],
  env: { TEST_STORE: "mongodb" },
  globalSetup: "tests/support/shared-mongod.ts",
};

/** It takes minutes and needs the npm registry, so it runs only when asked for. */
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
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 60_000,
  },
});
