import { survive } from "#features/chase/rules/survival/bot.ts";
import { surviveThrough } from "#features/chase/rules/survival/replay.ts";
import { KEYS, REROLL_KEYS, SECOND } from "#features/chase/rules/survival/tuning.ts";
import { openGames } from "#features/chase/server/collections.ts";
import { formatNumber } from "#platform/figures.ts";
import { editStore } from "../support/storage.ts";
import { button, expect, inspect, LOOKS, link, logIn, logInByForm, settle, test } from "./fixtures.ts";
import { holdTime, play, skip } from "./game-time.ts";

test.beforeEach(({ page }) => holdTime(page));

const hud = (page) => page.getByRole("region", { name: "Status" });
const picks = (page) => page.getByRole("dialog", { name: /pick one/ });
const inPhase = (page, phase) => expect(page.locator("[data-phase]")).toHaveAttribute("data-phase", phase);
const get = async (page, path) => (await page.request.get(path)).json();
const savedKeys = async (page, id) => (await get(page, `/chase/games/${id}`)).inputs.map(([, keys]) => keys);

/** Holds a key for that long. */
async function hold(page, key, ms) {
  await page.keyboard.down(key);
  await play(page, ms);
  await page.keyboard.up(key);
}

/** From the pause menu. */
async function endRun(page) {
  await button(page, "End the run here").click();
  await button(page, /^End the run$/).click();
  await expect(page.getByText(/^The server confirmed/)).toBeVisible();
}

/** A bot's run, whose game began long enough ago. */
async function playBot(page, site, seconds) {
  await logIn(page, "ada");
  const game = await (await page.request.post("/chase/games", { data: { mode: "survival" } })).json();
  await editStore(site.storage, openGames, game.id, { createdAt: 0, seed: 1 });
  return { ...game, seed: 1, inputs: survive({ ...game, seed: 1 }, "good", seconds * SECOND).inputs };
}

/** Opens a run that the browser has kept since its first catch, so no test has to chase in real time. */
async function openAtCatch(page, site) {
  const game = await playBot(page, site, 90);
  const firstPick = game.inputs.findIndex(([, keys]) => keys >= KEYS.picks[0]);
  const kept = { ...game, startedAt: Date.now(), inputs: game.inputs.slice(0, firstPick) };
  await page.goto("/healthz");
  await page.evaluate(
    (run) => localStorage.setItem(`pitstop.chase.run.${run.id}`, JSON.stringify(run)),
    kept,
  );
  await page.goto("/");
  await link(page, "Continue your survival run").click();
  await inPhase(page, "paused");
  return { id: game.id, since: async () => (await savedKeys(page, game.id)).slice(firstPick) };
}

async function awaitPicks(page) {
  await expect(picks(page).getByRole("button", { disabled: false })).toHaveCount(4);
}

test("a run takes a reroll and a pick, and outlasts a reload, a second tab and a lost reply", async ({
  page,
  site,
}) => {
  const { id, since } = await openAtCatch(page, site);
  await page.keyboard.down("1");
  await button(page, "Resume").click();
  await awaitPicks(page);
  await inspect(page, "survival-picks");
  // Neither a key that was already held nor the dash's key picks.
  await page.keyboard.down("1");
  await page.keyboard.press("Space");
  await page.keyboard.press("r");
  await expect(button(page, "Reroll (2 left)")).toBeVisible();
  await page.keyboard.press("2");
  await inPhase(page, "running");
  await hold(page, "a", 100);
  await page.keyboard.press("Escape");
  await inPhase(page, "paused");

  await page.reload();
  await inPhase(page, "paused");
  await expect(hud(page)).toContainText("Level 2");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await inPhase(other, "paused");
  await button(page, "Bring it back here").click();
  await inPhase(other, "elsewhere");
  await other.close();

  let tries = 0;
  await page.route(`**/chase/games/${id}`, async (route) => {
    if (route.request().method() !== "PUT" || tries++ > 0) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await endRun(page);
  expect(await since()).toEqual([REROLL_KEYS, KEYS.picks[1], KEYS.left]);
  await expect(page.getByText("Your best yet, and number 1 on the Meadow board!")).toBeVisible();
  const { items } = await get(page, "/chase/games?mode=survival");
  expect([tries, items]).toMatchObject([2, [{ id, level: 2, ending: "left" }]]);
  await expect(hud(page).getByTitle("Score")).toHaveText(formatNumber(items[0].score));
  await expect(page.getByRole("list", { name: "Damage by weapon" })).toContainText("Blaster");
  await inspect(page, "survival-end");
  await button(page, "Again").click();
  await inPhase(page, "ready");
  expect(page.url()).not.toContain(id);
});

async function pauseNewRun(page) {
  await page.goto("/chase/survival");
  await button(page, "Start a run").click();
  await inPhase(page, "ready");
  const marked = page.waitForResponse("**/played");
  await hold(page, "d", 100);
  await marked;
  await page.keyboard.press("Escape");
  await inPhase(page, "paused");
  return page.url();
}

test("a paused run outlasts ten starts, closes at a logout in another tab, and waits for its player", async ({
  page,
}) => {
  await logIn(page, "ada");
  const address = await pauseNewRun(page);
  for (let count = 0; count < 10; count++)
    await page.request.post("/chase/games", { data: { mode: "survival" } });
  const other = await page.context().newPage();
  await other.goto("/");
  await button(other, "Account of ada").click();
  await other.getByRole("menuitem", { name: "Log out" }).click();
  await expect(page.getByText("This game is not finished yet.")).toBeVisible();
  await other.close();

  await logIn(page, "bob");
  await page.goto(address);
  await expect(page.getByText("This game is not finished yet.")).toBeVisible();
  await logIn(page, "ada");
  await page.goto("/");
  await link(page, "Continue your survival run").click();
  await inPhase(page, "paused");
});

test("a guest brings a paused run to an account, which is asked before the run makes room", async ({
  page,
}) => {
  await logIn(page, "ada");
  await page.context().clearCookies();
  const address = await pauseNewRun(page);
  await page.goto("/login");
  await logInByForm(page, "ada");
  await page.goto(address);
  await inPhase(page, "paused");

  for (let count = 1; count < 20; count++) {
    const { id } = await (await page.request.post("/chase/games", { data: { mode: "survival" } })).json();
    await page.request.put(`/chase/games/${id}/played`, { data: {} });
  }
  await page.goto("/chase/survival");
  await button(page, "Start a run").click();
  await button(page, "Cancel").click();
  await expect(link(page, "Continue")).toBeVisible();
  await button(page, "Start a run").click();
  await inspect(page, "survival-full");
  await button(page, "Discard it and play").click();
  await inPhase(page, "ready");
  expect(await get(page, `/chase/games/${address.split("/").at(-1)}`)).toMatchObject({
    code: "chase/not-found",
  });
});

test.describe("on a phone", () => {
  test.use(LOOKS[1].use);
  test("a visitor starts a run, and one thumb moves, dashes and pauses", async ({ page, site }) => {
    await page.goto("/chase");
    await link(page, "Play survival").tap();
    await expect(page.getByRole("radio", { name: /Ember/ })).toBeDisabled();
    await button(page, "Start a run").tap();
    await inPhase(page, "ready");
    const id = page.url().split("/").at(-1);
    const client = await page.context().newCDPSession(page);
    async function touch(type, ms, ...touchPoints) {
      await client.send("Input.dispatchTouchEvent", { type, touchPoints });
      await settle(page);
      await play(page, ms);
    }
    await touch("touchStart", 100, { x: 300, y: 300 });
    await touch("touchMove", 400, { x: 200, y: 300 });
    await inPhase(page, "running");
    await touch("touchEnd", 100);
    await touch("touchStart", 50, { x: 200, y: 300 });
    await touch("touchEnd", 100);
    await button(page, "Pause").tap();
    await inPhase(page, "paused");
    await site.advance(1000);
    await endRun(page);
    const keys = await savedKeys(page, id);
    expect(keys.some((each) => each & KEYS.dash)).toBe(true);
    expect(keys[0] & ~KEYS.dash).toBe(KEYS.left);
  });
});

test("a gamepad resumes, picks, moves and pauses", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ value: 0 })) };
    navigator.getGamepads = () => [window.pad];
  });
  async function press(at) {
    for (const value of [0, 1, 0]) {
      await page.evaluate(([at, value]) => Object.assign(pad.buttons[at], { value }), [at, value]);
      await play(page, 16);
    }
  }
  const [A, START, RIGHT] = [0, 9, 15];
  const { since } = await openAtCatch(page, site);
  await expect(button(page, "Resume")).toBeFocused();
  await press(A);
  await awaitPicks(page);
  // The first A only takes the first card in hand, since it may have been meant as a dash.
  for (const each of [A, RIGHT, RIGHT, A]) await press(each);
  await page.evaluate(() => pad.axes.splice(0, 2, 0.1, -1));
  await play(page, 100);
  await press(START);
  await inPhase(page, "paused");
  await endRun(page);
  expect(await since()).toContain(KEYS.up);
  expect((await since())[0]).toBe(KEYS.picks[2]);
});

test("a replay is sought in both ways, and shows what the rules make of that moment", async ({
  page,
  site,
}) => {
  const game = await playBot(page, site, 50);
  await expect(await page.request.put(`/chase/games/${game.id}`, { data: { inputs: game.inputs } })).toBeOK();
  await page.goto("/chase/survival");
  await page.getByRole("link", { name: / points$/ }).click();
  await button(page, "Pause").click();
  const slider = page.getByRole("slider", { name: "Time" });
  for (const [keys, second] of [
    [["End"], 50],
    [["ArrowLeft", "ArrowLeft"], 48],
    [["Home", "ArrowRight"], 1],
  ]) {
    for (const key of keys) await slider.press(key);
    const { run } = surviveThrough(game, game.inputs, second * SECOND);
    await expect(hud(page).getByRole("timer")).toHaveText(`0:${String(second).padStart(2, "0")}`);
    await expect(hud(page).getByTitle("Score")).toHaveText(formatNumber(run.score));
  }
  await inspect(page, "survival-replay");
});

test("an event's attempt has no pause, goes on after a reload, and counts at the close", async ({
  page,
  site,
}) => {
  await logIn(page, "ann");
  const inMs = (ms) => new Date(Date.now() + ms);
  const data = {
    title: "Horde",
    format: "chase-survival",
    options: { minutes: 10 },
    closesAt: inMs(900_000),
  };
  const event = await (await page.request.post("/api/events", { data })).json();
  await page.goto(event.link);
  await button(page, /^Play$/).click();
  await inPhase(page, "running");
  await page.keyboard.press("Escape");
  await hold(page, "ArrowDown", 500);
  const id = page.url().split("/").at(-1);
  await page.reload();
  await expect(page.getByRole("complementary", { name: "Event" })).toContainText("Horde");
  await page.request.put(`/api/events/${event.id}`, { data: { closesAt: inMs(5000) } });
  await settle(page);
  await skip(5000, site, page);

  await expect(page.getByText(/^The server confirmed/)).toBeVisible();
  const { inputs, score } = await get(page, `/chase/games/${id}`);
  expect(inputs.map(([, keys]) => keys)).toContain(KEYS.down);
  await link(page, "See the standings").click();
  await expect(page.getByRole("row", { name: /ann/ })).toContainText(formatNumber(score));
});
