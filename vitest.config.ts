import { defineConfig } from "vitest/config";
import { findMongod } from "./scripts/programs.mjs";

const include = ["src/**/*.test.ts", "tests/**/*.test.ts"];

/** The same tests run on each database. Those of pure code run once. */
const sqlite = { name: "sqlite", include, exclude: ["tests/mongodb/**"] };
const mongodb = {
  name: "mongodb",
  include,
  exclude: ["**/{rules,solver,web}/**", "tests/{balance,says-client}.test.ts"],
  env: { TEST_STORE: "mongodb" },
  globalSetup: "tests/support/shared-mongod.ts",
};

export default defineConfig({
  test: {
    projects: (findMongod() ? [sqlite, mongodb] : [sqlite]).map((test) => ({ extends: true, test })),
    setupFiles: ["tests/support/setup.ts"],
    env: { VPIC_URL: "off" },
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
