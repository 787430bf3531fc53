import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
    setupFiles: ["tests/support/setup.ts"],
    env: { VPIC_URL: "off" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
