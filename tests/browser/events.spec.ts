import { games } from "#features/solitaire/server/collections.ts";
import { movesUpTo } from "../support/events.ts";
import { withStore } from "../support/storage.ts";
import { figure, makeMove, STILL } from "./card-table.ts";
import {
  button,
  changeLook,
  expect,
  inspect,
  inspectInEachLook,
  LOOKS,
  link,
  logIn,
  logInAs,
  test,
  told,
  watch,
} from "./fixtures.ts";

const strip = (page) => page.getByRole("complementary", { name: "Event" });
const rows = (page) => page.getByRole("table").getByRole("row");
const inMs = (ms) => new Date(Date.now() + ms).toISOString();
const post = async (page, path, data) => (await page.request.post(path, { data })).json();

/** The moves that put that many cards on the stacks, in the attempt that the page shows. */
async function movesFor(page, site, cards) {
  await expect(page.locator("[data-face]")).toHaveCount(7);
  const id = page.url().split("/").at(-1);
  const { state } = await withStore(site.storage, (store) => store.get(games, id));
  return { path: `/v1/game/${id}`, moves: movesUpTo(state, cards) };
}

test.describe("with a phone and a desktop", () => {
  // A new game is dealt from the draw pile, where a click on a card that has not flown yet would land.
  test.use({ ...LOOKS[1].use, ...STILL });

  test("a cup is held, played by two, closed and won, and its season ends", async ({
    page: ann,
    browser,
    site,
  }) => {
    const see = (page, name) => inspectInEachLook(page, `events-${name}`);
    const context = await browser.newContext({ ...LOOKS[0].use, hasTouch: false, baseURL: site.url });
    const faults = watch(context, site.url);
    const bob = await context.newPage();
    await logInAs(ann, site, "ann", "admin");

    await ann.goto("/events");
    await link(ann, "Hold an event").first().click();
    await ann.getByLabel("Title").fill("Friday <b>cup");
    await ann.getByLabel("Attempts each").selectOption("1");
    await ann.getByLabel("Prize for 1st").fill("1,000, 500");
    await button(ann, "Hold the event").click();
    await expect(ann.getByText("A prize must be a whole number")).toBeVisible();
    await see(ann, "form");
    await ann.getByLabel("Prize for 1st").fill("1,000");
    await ann.getByLabel("Prize for 2nd").fill("$500");
    await button(ann, "Hold the event").click();
    await expect(ann.getByText("Prizes: 1st $1,000, 2nd $500")).toBeVisible();
    await expect(ann.getByRole("heading", { level: 1 })).toBeFocused();
    const address = ann.url();

    // The first reply is lost, and the one attempt must not be.
    const lose = async (route) => route.fetch().then(() => route.abort());
    await ann.route("**/attempts", lose, { times: 1 });
    await button(ann, /^Play$/).click();
    await expect(strip(ann)).toContainText("Friday <b>cup");
    await expect(button(ann, /Undo|Hint/)).toHaveCount(0);
    const anns = await movesFor(ann, site, 1);
    const [last, ...earlier] = anns.moves.toReversed();
    for (const data of earlier.toReversed()) await ann.request.put(anns.path, { data });
    await ann.reload();
    await expect(figure(ann, "Moves")).toContainText(String(earlier.length));
    await makeMove(ann, last);
    await expect(strip(ann)).toContainText("1st of 1");
    await expect
      .poll(async () => (await (await ann.request.get(anns.path)).json()).moves)
      .toBe(anns.moves.length);
    await see(ann, "attempt");
    await strip(ann).getByRole("link").click();
    await expect(button(ann, "Go on with your game")).toBeVisible();
    await ann.request.post(`${anns.path}/give-up`);

    await logIn(bob, "bob");
    // The notice goes by itself after 12 seconds, which a busy machine may spend on inspecting it.
    await bob.addInitScript(() => {
      const { setInterval: every } = window;
      window.setInterval = (callback, ms) => every(callback, ms === 12_000 ? 120_000 : ms);
    });
    await bob.goto("/");
    await expect(bob.getByText("Friday <b>cup is open.")).toBeVisible();
    await changeLook(bob, LOOKS[1].use);
    await expect(bob.getByText("Friday <b>cup is open.")).toBeHidden();
    await changeLook(bob, LOOKS[0].use);
    await see(bob, "home");
    await link(bob, "Play it").click();
    await expect(bob.getByText("ask ann or the site's staff to let bob in")).toBeVisible();
    await expect(button(bob, /^Play$/)).toBeDisabled();
    await see(bob, "too-new");
    await ann.getByLabel("Username").fill("Bob");
    await button(ann, "Let them in").click();
    await expect(ann.getByText("Let in so far: bob")).toBeVisible();
    await see(ann, "newcomers");
    await button(bob, /^Play$/).click();
    const bobs = await movesFor(bob, site, 3);
    for (const data of bobs.moves) await bob.request.put(bobs.path, { data });
    await expect(rows(ann)).toHaveText([/Player/, /^1.*bob/, /^2.*ann/]);
    await expect(ann.getByText(/^You were overtaken/)).toBeVisible();
    await expect(told(ann, "You were overtaken")).toBeAttached();
    await expect(told(ann, "You are 2nd.")).toBeAttached();
    await see(ann, "open");
    await bob.request.post(`${bobs.path}/give-up`);
    await bob.reload();
    await expect(bob.getByRole("heading", { name: "Your attempt is in" })).toBeVisible();
    await link(bob, "See the standings").click();

    await button(ann, "Close now").click();
    await button(ann, "Close it").click();
    await expect(bob.getByText("You won Friday <b>cup!")).toBeVisible();
    await expect(told(ann, "First place goes to bob.")).toBeAttached();
    await expect(bob.getByRole("link", { name: /^Your money/ })).toHaveText("$3,000");
    await see(bob, "final");
    await rows(bob).filter({ hasText: "ann" }).locator('a[href^="/solitaire/"]').click();
    await expect(bob.getByRole("slider")).toBeVisible();

    await ann.goto("/seasons");
    await button(ann, "Start a season").click();
    await ann.getByLabel("Title").fill("Spring");
    await ann.getByRole("checkbox", { name: /^Friday/ }).check();
    await button(ann, "Start the season").click();
    await expect(rows(ann)).toHaveText([/Player/, /bob.*25/, /ann.*18/]);
    await ann.request.post(`/api${new URL(ann.url()).pathname}/end`);
    await bob.goto("/players/bob");
    await expect(bob.getByRole("link", { name: /Spring/ })).toContainText("Official, 2 played");
    // Two players are too few for the event's own trophy.
    await expect(bob.locator(`main a[href="${new URL(address).pathname}"]`)).toHaveCount(0);
    await see(bob, "cabinet");
    await context.close();
    expect(faults).toEqual([]);
  });
});

test("a Chase run that is still going at the close is sent, and counts", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await logIn(page, "ann");
  const form = { title: "Sprint", format: "chase", options: { difficulty: "easy" }, closesAt: inMs(600_000) };
  const event = await post(page, "/api/events", form);
  await page.goto(event.link);
  await button(page, /^Play$/).click();
  await expect(page.getByRole("status").filter({ hasText: /^Score/ })).toContainText("Lives 3");
  await page.keyboard.press("ArrowRight", { delay: 300 });
  await page.keyboard.press("P");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/events-chase.png` });
  await page.request.put(`/api/events/${event.id}`, { data: { closesAt: inMs(5000) } });

  await expect(page.getByText(/^The server confirmed/).last()).toBeVisible();
  await inspect(page, "events-chase-over");
  const [run] = (await (await page.request.get("/chase/games")).json()).items;
  expect(run.duration).toBeGreaterThan(0);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /standings/ })
    .click();
  await expect(rows(page).nth(1).locator(`a[href$="${run.id}"]`)).toBeVisible();
});
