import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { copyCheckout } from "../support/checkout.ts";
import { freePort } from "../support/mongod.ts";
import { newStorage } from "../support/storage.ts";

test("the development server deals a game from the sources", async ({ page }) => {
  const storage = newStorage();
  const port = await freePort();
  const env = { ...process.env, ...storage.env, PORT: String(port) };
  const cwd = copyCheckout(storage.folder);
  cpSync("dist/web", join(cwd, "dist/web"), { recursive: true });
  const dev = spawn(process.execPath, ["scripts/dev.mjs"], { cwd, env, stdio: "ignore" });
  try {
    await expect(async () => {
      await page.goto(`http://localhost:${port}/solitaire`);
      await page.getByRole("button", { name: "Play draw 3" }).click({ timeout: 10_000 });
      await expect(page).toHaveURL(/solitaire\/\w+/);
    }).toPass({ timeout: 120_000 });
  } finally {
    dev.kill();
    await once(dev, "exit");
    await storage.remove();
  }
});
