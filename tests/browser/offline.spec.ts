import { figure } from "./card-table.ts";
import { button, expect, link, logIn, test } from "./fixtures.ts";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const heading = (page, name) => page.getByRole("heading", { name, level: 1 });

/** The address of everything in the browser's caches, and the names of what is kept for offline play. */
function keptBy(page) {
  return page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return {
      paths: all.flat().map(({ url }) => new URL(url).pathname),
      names: Object.keys(localStorage).filter((name) => name.startsWith("pitstop.offline.")),
    };
  });
}

test("with the server gone the site opens and plays, the result follows, and a logout leaves nothing", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await logIn(page, "ann");
  await page.goto("/inbox");
  await expect(heading(page, "Inbox")).toBeVisible();
  await page.clock.fastForward(3000);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await expect.poll(async () => (await keptBy(page)).names).toContain("pitstop.offline.tracks");

  await site.stop();
  // Only the worker's own cache may answer.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("/leaderboards");
  await expect(heading(page, "You are offline")).toBeVisible();
  for (const [game, sign] of [
    ["Time trials", page.getByRole("link", { name: /Old Airfield/ })],
    ["Monster Chase", button(page, "Play survival")],
  ]) {
    await link(page, game).click();
    await expect(sign).toBeVisible();
    await link(page, "All offline games").click();
  }
  await link(page, "Solitaire").click();
  await button(page, "Draw 1").click();
  await page.getByRole("button", { name: /^draw pile/i }).press("Enter");
  await expect(figure(page, "Moves")).toHaveText("1");
  await button(page, "New game").click();
  await page.getByRole("dialog").getByRole("button", { name: "Deal" }).click();

  await site.start();
  await page.goto("/inbox");
  await expect
    .poll(async () => (await (await page.request.get("/v1/games")).json()).items)
    .toMatchObject([{ status: "given-up", ranked: false, moves: 1 }]);

  await button(page, "Account of ann").click();
  await page.getByRole("menuitem", { name: "Log out" }).click();
  await expect(link(page, "Log in")).toBeVisible();
  const { paths, names } = await keptBy(page);
  expect(paths.filter((path) => !path.startsWith("/assets/") || path.includes("messages-"))).toEqual(["/"]);
  expect(names).toEqual([]);
});
