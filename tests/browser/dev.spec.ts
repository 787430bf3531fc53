import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { freePort } from "../support/mongod.ts";
import { newStorage } from "../support/storage.ts";

test("the development server deals a game from the sources", async ({ page }) => {
  const storage = newStorage();
  const port = await freePort();
  const env = { ...process.env, ...storage.env, PORT: String(port) };
  const dev = spawn(process.execPath, ["scripts/dev.mjs"], { env, stdio: "ignore" });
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
