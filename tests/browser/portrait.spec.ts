import { PAGES } from "#site/accounts/pages.ts";
import { expect, inspect, logIn, test } from "./fixtures.ts";

test("an upright HEIC photo becomes a portrait that is cropped, not squashed", async ({ page }) => {
  await logIn(page, "ada");
  await page.goto(PAGES.editProfile);
  await expect(page.locator("input[type=file]")).toHaveAttribute("accept", /\.heic/);
  await page.locator("input[type=file]").setInputFiles("tests/support/sideways.heic");
  const portrait = page.locator("main img[src^='/api/images/']");
  await expect(portrait).toHaveJSProperty("naturalHeight", 160);
  await expect(portrait).toHaveCSS("object-fit", "cover");
  await inspect(page, "portrait");
});
