import { button, expect, link, logIn, settle, test } from "./fixtures.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" });

test("a small phone's first screen starts a party or a game, and the daily's result is copied over plain HTTP", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.addEventListener("copy", ({ target }) => {
      window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
    });
  });
  await page.goto("/");
  await link(page, "Play Solitaire").tap();
  await expect(button(page, "Undo")).toBeVisible();
  await page.goBack();
  const tiles = ["Solitaire", "Time trial", "Socket Says", "Survival"].map((game) => `Play ${game}`);
  for (const name of ["Continue your Solitaire", "Host a party", ...tiles])
    await expect(link(page, name)).toBeInViewport({ ratio: 0.99 });
  await page.getByLabel("Party code").fill("bdh jmn");
  await button(page, "Join").tap();
  await expect(page.getByLabel("Code on the big screen")).toHaveValue("BDH JMN");

  await logIn(page, "ann");
  await page.goto("/");
  await link(page, "The deal Play: one try").tap();
  await expect(button(page, "Undo")).toBeVisible();
  await page.goBack();
  await link(page, "The sequence Play: one try").tap();
  await button(page, /^Play$/).tap();
  await expect(button(page, "Give up")).toBeVisible();
  await site.advance(30_000);
  await link(page, "Pitstop").tap();
  await expect(page.getByText("1 day in a row")).toBeVisible();
  await button(page, "Copy my result").tap();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await page.evaluate(() => window.copied)).split("\n").slice(1)).toEqual([
    "⬜ The deal",
    "⬜ The lap",
    "🟨 The sequence",
    "⬜ The run",
    `${site.url}/daily`,
  ]);
  await settle(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(3 * 640);
});
