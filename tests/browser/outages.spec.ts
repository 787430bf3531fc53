import { openGames } from "#features/chase/server/collections.ts";
import { SECOND } from "#platform/clock.ts";
import { withStore } from "../support/storage.ts";
import { button, expect, inspect, logIn, test } from "./fixtures.ts";
import { holdTime, play, skip } from "./game-time.ts";

test.use({ viewport: { width: 390, height: 780 } });

/** The host plays along, and is in the arena of a round of five minutes. */
async function enterRound(page, site) {
  await holdTime(page);
  await logIn(page, "ann");
  const post = async (path, data) => (await page.request.post(path, { data })).json();
  const { id, code } = await post("/api/parties", {});
  await post("/api/parties/join", { code, nickname: "Ann" });
  await page.goto(`/party/${id}`);
  await expect(page.getByRole("list", { name: "Players" })).toBeVisible();
  // The game's pictures and music are made here, so that a slow machine does not spend the round on them.
  await page.goto("/chase");
  await expect(button(page, /^Play$/)).toBeVisible();
  const path = `/api/parties/${id}`;
  await post(`${path}/rounds`, { format: "chase", options: { difficulty: "easy" }, seconds: 300 });
  await skip(4 * SECOND, site, page);
  await expect(page.getByRole("status").filter({ hasText: /^Score/ })).toBeAttached({ timeout: 60_000 });
  const gamePath = new URL(page.url()).pathname;
  const read = async (from) => (await page.request.get(from)).json();
  return {
    home: `/party/${id}`,
    round: async () => (await read(path)).rounds[0],
    game: () => read(gamePath),
  };
}

const hasParts = ({ storage }) =>
  withStore(storage, async (store) => (await store.find(openGames, {})).some(({ ticksSent }) => ticksSent));
const partArrives = (page) => page.waitForResponse((reply) => reply.url().includes("/inputs?") && reply.ok());

test("a phone that loses the network says so, keeps the part that it had sent, and is told what counted", async ({
  page,
  context,
  site,
}) => {
  const { home, round, game } = await enterRound(page, site);
  await site.advance(5 * SECOND);
  await Promise.all([partArrives(page), play(page, 5 * SECOND)]);
  await context.setOffline(true);
  await play(page, 4 * SECOND, { isPainted: true });
  await expect(
    page.getByRole("complementary", { name: "Event" }).getByText("Offline", { exact: true }),
  ).toBeVisible();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/offline.png` });

  await skip(300 * SECOND, site, page);
  await expect(page).toHaveURL(home);
  await expect(page.getByText("You are offline, so this page")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("The end of your run arrived too late. Its first 0:04 counted")).toBeVisible();
  await expect(page.getByText("You are offline, so this page")).toBeHidden();
  await inspect(page, "late-run");
  expect(await game()).toMatchObject({ duration: 4 });
  expect(await round()).toMatchObject({ final: true });
});

test("a reload as the time runs out loses nothing, and leads back to the party", async ({ page, site }) => {
  const { home, round, game } = await enterRound(page, site);
  await site.advance(5 * SECOND);
  // Less than a part, so the server has nothing yet.
  await play(page, 3500);
  const address = page.url();
  await page.goto("/robots.txt");
  await expect.poll(() => hasParts(site)).toBe(true);
  await site.advance(300 * SECOND);
  await page.goto(address);
  await expect(page).toHaveURL(home);
  expect(await game()).toMatchObject({ duration: 3 });
  expect(await round()).toMatchObject({ final: true });
});

test("a page stays when the code of something in its header does not arrive", async ({ browser, site }) => {
  const page = await (await browser.newContext({ baseURL: site.url })).newPage();
  await logIn(page, "ann");
  const failed = page.waitForEvent("requestfailed");
  await page.route("**/assets/*.js", async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes("Your money") ? route.abort() : route.fulfill({ response }));
  });
  await page.goto("/events");
  await failed;
  await expect(page.getByRole("heading", { name: "Events", exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Your money/ })).toHaveCount(0);
});
