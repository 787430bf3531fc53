import { writeFile } from "node:fs/promises";
import iconv from "iconv-lite";
import { ratingOf } from "../support/carcool.ts";
import { sheetOf } from "../support/sheets.ts";
import { button, expect, inspectInEachLook, link, logIn, test } from "./fixtures.ts";

const SHEET = sheetOf("Mazda,MX-5,,1990,8", "Honda,Civic,Type R,2019,7", "Volvo,V70,,soon,6").replace(
  "Make",
  "Merkki",
);

const see = (page, name) => inspectInEachLook(page, `carcool-import-${name}`);

test("a member names a column, previews, imports, exports and undoes", async ({ page }) => {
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
  await see(page, "columns");
  await page.getByLabel("Column A").selectOption("Brand");
  await button(page, "Preview with these columns").press("Enter");
  await expect(page.getByRole("row", { name: "2 1990 Mazda MX-5 50 80" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^4 Year "soon"/ })).toBeVisible();
  await see(page, "preview");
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
  await see(page, "history");
  await button(page, "Undo garage.csv").click();
  await button(page, "Undo the import").click();
  await expect(page.getByText("Undone: 1 rating removed, 1 restored.")).toBeVisible();
  expect(await totals()).toEqual([50]);
});

test("a member picks the encoding, and is asked before an undo removes a comment", async ({
  page,
  browser,
  baseURL,
}) => {
  await logIn(page, "ann");
  await page.goto("/ratings/import");
  const buffer = iconv.encode(
    sheetOf("FSO,Łada,,,6", "Tarpan,Żuk,,,4").replace("Make", "Marka"),
    "windows-1250",
  );
  await page.locator("input[type=file]").setInputFiles({ name: "auta.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("radio").first()).toHaveAccessibleName("£ada, ¯uk");
  await page.getByRole("radio", { name: "Łada, Żuk" }).check();
  await expect(page.getByRole("cell", { name: "Łada" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Łada, Żuk" })).toBeFocused();
  await page.getByLabel("Column A").selectOption("Brand");
  await button(page, "Preview with these columns").click();
  await expect(page.getByRole("row", { name: "2 FSO Łada new 60" })).toBeVisible();
  await see(page, "encoding");
  await button(page, "Import 2 ratings").click();
  await expect(page.getByText("Saved 2 ratings.")).toBeVisible();

  const { items } = await (await page.request.get("/api/user/ratings")).json();
  expect(items.map(({ car }) => car.model).sort()).toEqual(["Łada", "Żuk"]);
  const bob = await browser.newPage({ baseURL });
  await logIn(bob, "bob");
  await bob.request.post(`/api/rating/${items[0].id}/comments`, { data: { text: "Too kind." } });
  await bob.close();
  await button(page, "Undo auta.csv").click();
  await button(page, "Undo the import").click();
  await expect(page.getByRole("dialog")).toContainText("1 comment by other people");
  await see(page, "comments");
  await button(page, "Undo and remove 1 comment").click();
  await expect(page.getByText("Undone: 2 ratings removed")).toBeVisible();
});

test("a file that is corrected during its preview is chosen again, and keeps its columns", async ({
  page,
}, info) => {
  const path = info.outputPath("garage.csv");
  await writeFile(path, SHEET);
  await logIn(page, "ann");
  await page.goto("/ratings/import");
  await page.locator("input[type=file]").setInputFiles(path);
  await page.getByLabel("Column A").selectOption("Brand");
  await button(page, "Preview with these columns").click();
  await button(page, "Import 2 ratings").waitFor();

  await writeFile(path, SHEET.replace("soon", "2004").replace(/^/gm, "Owner,"));
  await button(page, "Import 2 ratings").click();
  await expect(page.getByRole("alert")).toContainText("This file has changed since you chose it.");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByRole("row", { name: "4 2004 Volvo V70 new 60" })).toBeVisible();
  await button(page, "Import 3 ratings").click();
  await expect(page.getByText("Saved 3 ratings.")).toBeVisible();
});
