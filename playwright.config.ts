import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/programs.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/host.ts",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // Games are played in real time, so a test spends much of its own waiting.
  workers: 3,
  // On two busy cores a test can lose a race with the real clock. One that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findTestBrowser(),
      args: ["--host-resolver-rules=MAP arcade.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
