import { openGames } from "#features/chase/server/collections.ts";
import { picture } from "../support/pictures.ts";
import { editStore } from "../support/storage.ts";
import { button, expect, logIn, test } from "./fixtures.ts";

const screenshot = `data:image/png;base64,${(await picture().png().toBuffer()).toString("base64")}`;
const stored = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /outbox|unsent/.test(key)));
const saved = async (page) => (await (await page.request.get("/chase/games")).json()).items;

/** A game of one second, as the pages of format 1 left it in the browser. */
async function leaveGame(page) {
  const { id } = await (await page.request.post("/chase/games", { data: {} })).json();
  await page.goto("/healthz");
  const game = { id, inputs: [[60, 0, 0, 0]], screenshot };
  await page.evaluate(
    (game) => localStorage.setItem(`pitstop.chase.unsent.${game.id}`, JSON.stringify(game)),
    game,
  );
  return id;
}

test("a waiting game is sent from any page, outlasts a hung reply, counts once, and stays deleted", async ({
  page,
}) => {
  await logIn(page, "ada");
  const id = await leaveGame(page);
  const keys = [];
  await page.route(`**/chase/games/${id}`, async (route) => {
    if (route.request().method() !== "PUT") return route.continue();
    // The first arrives, and its reply never does.
    if (keys.push(route.request().headers()["idempotency-key"]) === 1) await route.fetch();
    else await route.continue();
  });
  await page.clock.install();
  await page.goto("/leaderboards");
  await expect.poll(() => saved(page)).toMatchObject([{ id, image: null }]);
  await page.clock.fastForward(11_000);
  await expect.poll(() => stored(page)).toEqual([]);
  expect(await saved(page)).toMatchObject([{ id, image: expect.any(String) }]);
  expect(keys).toEqual([keys[0], keys[0]]);

  await page.goto("/user");
  await button(page, /^Delete the game/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("link", { name: "Start a chase" })).toBeVisible();
  await page.goto("/chase");
  await expect(button(page, /^Play$/)).toBeVisible();
  expect([keys.length, await saved(page)]).toEqual([2, []]);
});

test("a game waits while its player is logged out or the server's clock is behind, and its note goes with it", async ({
  page,
  site,
}) => {
  await logIn(page, "ada");
  const id = await leaveGame(page);
  await editStore(site.storage, openGames, id, { createdAt: Date.now() + 3_600_000 });
  await page.context().clearCookies();
  await page.goto("/chase");
  await expect(page.getByText(/^You have been logged out. Your game is kept/)).toBeVisible();

  await logIn(page, "ada");
  await page.goto("/user");
  await expect(page.getByText(/^The server's clock is behind. Your game is kept/)).toBeVisible();
  await editStore(site.storage, openGames, id, { createdAt: 0 });
  await expect
    .poll(() => page.evaluate(() => dispatchEvent(new Event("online"))).then(() => stored(page)))
    .toEqual([]);
  await expect(page.getByText(/^The server confirmed/)).toBeVisible();
  await button(page, /^Delete the game/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("link", { name: "Start a chase" })).toBeVisible();
  await expect(page.getByText(/^The server (confirmed|refused)/)).toHaveCount(0);
});
