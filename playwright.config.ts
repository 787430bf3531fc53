import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/programs.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/host.ts",
  // Generous, for a busy machine. A test that passes never waits for these.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  // On two busy cores a test can lose a race with the real clock. One that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // These check the tools for working on Pitstop, and each builds it anew. `npm run test:release` runs them.
  testIgnore: process.env.ALL_TESTS ? [] : ["dev.spec.ts", "sixth-game.spec.ts"],
  forbidOnly: true,
  // A line for each test would push Vitest's failures out of the end of the log.
  reporter: process.env.CI ? "dot" : "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // A loopback address counts as secure, so every test would otherwise download the offline games.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findTestBrowser(),
      args: [
        "--host-resolver-rules=MAP arcade.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-audio-output",
      ],
    },
  },
});
