import { TRANSLATED } from "../../scripts/languages/catalogues.ts";
import { expect, logIn, test } from "./fixtures.ts";

test.use({ locale: "de-AT" });

test("a page follows the browser, then a member's choice, and a big screen follows its party", async ({
  page,
  context,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/messages-[a-z]+/) ?? [])));
  const isIn = (language) => expect(page.locator("html")).toHaveAttribute("lang", language);
  await logIn(page, "ann");
  await page.goto("/leaderboards");
  await expect(page.locator("h1")).toHaveText("Bestenlisten");
  expect(fetched).toEqual(["messages-de"]);

  await page.getByRole("combobox", { name: "Sprache" }).selectOption("fr");
  await expect(page.locator("h1")).toHaveText("Classements");
  // As in another browser.
  await context.clearCookies({ name: "pitstop_language" });
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Classements");

  const party = await (await page.request.post("/api/parties", { data: { language: "es" } })).json();
  await page.goto(new URL(party.screenUrl).pathname);
  await isIn("es");
  await page.goto(`/party/${party.id}`);
  await isIn("fr");
});

test("a visitor's header has room for the site's name on a phone, in each language", async ({
  page,
  context,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  for (const value of TRANSLATED) {
    await context.addCookies([{ name: "pitstop_language", value, url: site.url }]);
    await page.goto("/recover");
    await expect(page.locator("header a[href^='/signup']")).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const name = page.getByRole("banner").getByText("Pitstop");
    expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth), value).toBe(0);
  }
});
