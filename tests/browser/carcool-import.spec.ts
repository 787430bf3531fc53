import { ratingOf } from "../support/carcool.ts";
import { sheetOf } from "../support/sheets.ts";
import { button, expect, inspect, LOOKS, link, logIn, test } from "./fixtures.ts";

const SHEET = sheetOf("Mazda,MX-5,,1990,8", "Honda,Civic,Type R,2019,7", "Volvo,V70,,soon,6").replace(
  "Make",
  "Marke",
);

test("a member names a column, previews, imports, exports and undoes", async ({ page }) => {
  async function see(name) {
    for (const { name: look, use } of LOOKS) {
      await page.setViewportSize(use.viewport);
      await page.emulateMedia({ colorScheme: use.colorScheme });
      await inspect(page, `carcool-import-${name}-${look}`);
    }
  }
  const totals = async () =>
    (await (await page.request.get("/api/user/ratings")).json()).items
      .map(({ totalScore }) => totalScore)
      .sort();
  await logIn(page, "ann");
  await page.request.post("/api/newrating", { data: ratingOf("Mazda", "MX-5", 5, { year: 1990 }) });
  await page.goto("/allcars");
  await link(page, "Import").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "garage.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) });

  await expect(page.getByText("Still to find: Brand")).toBeVisible();
  await see("columns");
  await page.getByLabel("Column A").selectOption("Brand");
  await button(page, "Preview with these columns").press("Enter");
  await expect(page.getByRole("row", { name: "2 1990 Mazda MX-5 50 80" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^4 Year "soon"/ })).toBeVisible();
  await see("preview");
  expect(await totals()).toEqual([50]);

  await button(page, "Import 2 ratings").click();
  await expect(page.getByText("Saved 2 ratings.")).toBeVisible();
  expect(await totals()).toEqual([70, 80]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Export my ratings").click(),
  ]);
  expect(download.suggestedFilename()).toBe("carcool-ratings.csv");

  await page.reload();
  await expect(button(page, "Undo garage.csv")).toBeVisible();
  await see("history");
  await button(page, "Undo garage.csv").click();
  await button(page, "Undo the import").click();
  await expect(page.getByText("Undone: 1 rating removed, 1 restored.")).toBeVisible();
  expect(await totals()).toEqual([50]);
});
