import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSettings, SETTING_NAMES } from "./settings.ts";

test("with nothing set, or set to blank, the site is local", () => {
  expect(parseSettings({ PORT: " " })).toMatchObject({
    PORT: 8080,
    HOST: "localhost",
    DATA_DIR: "./data",
    TRUST_PROXY: 0,
    BACKUP_DIR: "data/backups",
  });
});

test("case and spaces do not matter", () => {
  const typed = {
    PORT: " 9000 ",
    LOG_LEVEL: "Debug",
    PUBLIC_URL: "HTTPS://Arcade.Test/",
    TRUST_PROXY: "TRUE",
    HOST: "0.0.0.0",
  };
  expect(parseSettings(typed)).toMatchObject({
    PORT: 9000,
    LOG_LEVEL: "debug",
    PUBLIC_URL: "https://arcade.test",
    TRUST_PROXY: 1,
    HOST: "0.0.0.0",
  });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["HOST", "http://localhost"],
  ["PUBLIC_URL", "arcade.test"],
  ["PUBLIC_URL", "https://arcade.test/games"],
  ["TRUST_PROXY", "maybe"],
  ["TIME_ZONE", "Mars/Olympus"],
  ["RATE_LIMIT_SCALE", "0"],
  ["LOG_LEVEL", "loud"],
  ["BACKUP_CRON", "nightly"],
  ["BACKUP_CRON", "03:00"],
  ["BACKUP_CRON", "0 3 31 2 *"],
  ["BACKUP_KEEP", "0"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});

test.each([".env.sample", "docs/settings.md"])("%s lists every setting", (file) => {
  const text = readFileSync(file, "utf8");
  expect(SETTING_NAMES.filter((name) => !text.includes(name))).toEqual([]);
});
