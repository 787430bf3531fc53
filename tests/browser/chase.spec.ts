import { playBot } from "#features/chase/server/bot.ts";
import { describe } from "#features/chase/web/stage/panel.ts";
import { bundle } from "../../bench/bundle.ts";
import {
  button,
  expect,
  inspect,
  inspectInEachLook,
  LOOKS,
  logIn,
  PASSWORD,
  settle,
  signUp,
  test,
} from "./fixtures.ts";
import { holdTime, play, playUntil } from "./game-time.ts";

const LONGEST_GAME_MS = 600_000;

test.beforeEach(({ page }) => holdTime(page));

const panel = (page) => page.getByRole("status").filter({ hasText: /^Score/ });
const scoreShown = async (page) =>
  Number((await panel(page).textContent()).match(/[\d,]+/)[0].replace(",", ""));

/** The page first paints its grounds and composes its music. */
const loaded = (page) => expect(button(page, /^Play$/)).toBeVisible({ timeout: 60_000 });

/** The server takes no game that is longer than the time since its start, so its clock goes ahead. */
async function start(page, site, difficulty = "Hard") {
  await loaded(page);
  await page.getByRole("radiogroup", { name: "Difficulty" }).getByText(difficulty).click();
  await button(page, /^Play$/).click();
  await expect(panel(page)).toContainText("Lives 3");
  await site.advance(LONGEST_GAME_MS);
}

/** Takes a few steps and then stands. On easy, the first monster cannot reach the player without being shot down. */
async function scoreSomething(page) {
  await page.mouse.move(700, 400);
  for (const key of ["ArrowRight", "s", "a", "ArrowUp"]) {
    await page.keyboard.down(key);
    await play(page, 150);
    await page.keyboard.up(key);
  }
  await playUntil(page, panel(page).filter({ hasText: /^Score [1-9]/ }), 1000);
}

const standUntilDead = (page) => playUntil(page, panel(page).filter({ hasText: "Lives 0" }), 10_000);

/** A bot's game that reaches a boss. */
async function saveBotGame(page, site) {
  for (;;) {
    const game = await (await page.request.post("/chase/games", { data: { difficulty: "normal" } })).json();
    const { inputs, state } = playBot(game.seed, "normal", 150 * 60);
    if (state.level < 6) continue;
    await site.advance(LONGEST_GAME_MS);
    await expect(await page.request.put(`/chase/games/${game.id}`, { data: { inputs } })).toBeOK();
    return { ...game, difficulty: "normal", inputs, state };
  }
}

test("a guest plays, pauses, dies, and keeps the game through signing up until it is deleted", async ({
  page,
  site,
}) => {
  await page.goto("/chase");
  await start(page, site, "Easy");
  await play(page, 4000);
  await page.keyboard.press("P");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  async function pictureAfter(ms) {
    // Soft edges would darken with each painting.
    await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").clearRect(0, 0, 9999, 9999));
    await play(page, ms, { isPainted: true });
    return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  }
  expect((await pictureAfter(0)) === (await pictureAfter(500))).toBe(true);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await scoreSomething(page);
  await standUntilDead(page);
  await expect(page.getByText(/^The server confirmed/).last()).toBeVisible();
  await expect(panel(page)).toContainText("Lives 0");
  const score = await scoreShown(page);
  // The picture follows the game.
  await expect
    .poll(async () => (await (await page.request.get("/chase/games")).json()).items[0])
    .toMatchObject({ score, difficulty: "easy", image: expect.any(String) });
  await inspect(page, "chase-over");

  await page.getByRole("dialog").getByRole("link", { name: "Sign up" }).click();
  await signUp(page, "ada");
  await expect(page.getByRole("row").filter({ hasText: "ada" })).toContainText(String(score));
  await page.goto("/user");
  const picture = page.getByRole("img", { name: "The end of the game" }).first();
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).toHaveJSProperty("naturalWidth", 960);
  await picture.click();
  await page.getByText("8×").click();
  await playUntil(page, button(page, "Watch again"), 3000);
  expect(await scoreShown(page)).toBe(score);

  await page.goto("/user");
  await button(page, `Delete the game of ${score} points`).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(button(page, `Delete the game of ${score} points`)).toHaveCount(0);
  await page.goto("/chase");
  await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
});

test("a game that cannot be saved is kept through a reload, and sent by itself", async ({ page, site }) => {
  await page.goto("/chase");
  await start(page, site);
  await settle(page);
  await site.stop();
  await standUntilDead(page);
  await expect(page.getByRole("dialog").getByText(/kept in this browser/)).toBeVisible();
  await page.goto("about:blank");
  await site.start();
  // A game that arrives before the page is drawn gets no note.
  await page.route("**/chase/games/*", (route) => route.abort());
  await page.goto("/chase");
  await expect(page.getByText(/kept in this browser/)).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText(/^The server confirmed/)).toBeVisible();
  await expect
    .poll(async () => (await (await page.request.get("/chase/games")).json()).items)
    .toMatchObject([{ image: expect.any(String) }]);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
});

test("leaving the tab pauses, reset begins anew, and the sound settings are remembered", async ({
  page,
  site,
}) => {
  await page.goto("/chase");
  await start(page, site);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.getByRole("slider", { name: "Volume" }).press("ArrowLeft");
  await page.getByRole("switch", { name: "Sound" }).click();
  await Promise.all([page.waitForResponse("**/chase/games"), button(page, "Reset").click()]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Pause").click();
  await button(page, "Main menu").click();
  await page.reload();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveAttribute("aria-valuenow", "55");
});

test("a game that is left with the browser's Back button is saved", async ({ page, site }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Start running" }).click();
  await start(page, site, "Easy");
  await scoreSomething(page);
  await page.goBack();
  await expect
    .poll(async () => (await (await page.request.get("/chase/games")).json()).total)
    .toBeGreaterThan(0);
});

test("Chromium plays recorded games as Node does", async ({ page }) => {
  await page.addScriptTag({
    content: await bundle(new URL("../../src/features/chase/rules/classic/replay.ts", import.meta.url)),
  });
  for (const [seed, difficulty] of ["easy", "normal", "hard"].entries()) {
    const { state, ...game } = playBot(seed, difficulty);
    expect(await page.evaluate((game) => bundled.playThrough(game, game.inputs).state, game)).toEqual(state);
  }
});

test("a replay ends alike at 30, 60 and 144 frames a second, and its account takes it off the board", async ({
  page,
  site,
}) => {
  await logIn(page, "ada");
  const game = await saveBotGame(page, site);
  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto(`/chase/games/${game.id}`);
  await page.getByRole("radio", { name: "8×" }).dispatchEvent("click", {}, { timeout: 60_000 });
  for (const rate of [30, 60, 144]) {
    if (rate > 30) await button(page, "Watch again").click();
    await play(page, 0);
    for (const [seconds, time] of [
      [10, /^1:(19|20) \//],
      [9, /^(\S+) \/ \1$/],
    ]) {
      await play(page, seconds * 1000, { frameMs: 1000 / rate });
      await expect(page.getByText(time)).toBeVisible();
    }
    await expect(panel(page)).toHaveText(describe(game.state));
  }
  await page.request.delete("/api/user/delete", { data: { password: PASSWORD } });
  expect((await (await page.request.get("/api/leaderboards/chase")).json()).top).toEqual([]);
});

test.describe("on an upright phone", () => {
  test.use(LOOKS[1].use);
  test("the sticks move and aim, on the screen's axes", async ({ page, site }) => {
    await page.goto("/chase");
    await start(page, site);
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { id: 0, x: 80, y: 700 }, { id: 1, x: 310, y: 700 });
    await touch("touchMove", { id: 0, x: 80, y: 640 }, { id: 1, x: 370, y: 700 });
    await settle(page);
    await play(page, 600);
    await touch("touchEnd");
    const isSaved = (reply) => /chase\/games\/[^/]+$/.test(reply.url());
    const [saved] = await Promise.all([page.waitForResponse(isSaved), standUntilDead(page)]);
    const { inputs } = await (await page.request.get(saved.url())).json();
    // Up on this screen is left in the arena, and right is down.
    const pushed = inputs.filter(([, keys]) => keys !== 0);
    expect(new Set(pushed.map(([, keys]) => keys))).toEqual(new Set([4]));
    expect(pushed.at(-1)[3]).toBeGreaterThan(400);
  });
});

test.describe("on an iPhone", () => {
  test.use({ ...LOOKS[1].use, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)" });
  test("silent mode is named, Pause works beside a thumb, and the sticks lie clear of the arena", async ({
    page,
    site,
  }) => {
    await page.goto("/chase");
    await expect(page.getByText("Silent mode mutes the game.")).toBeVisible();
    await start(page, site, "Easy");
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
    const pause = await button(page, "Pause").boundingBox();
    const [thumb, finger] = [
      { id: 0, x: 80, y: 700 },
      { id: 1, x: pause.x + 20, y: pause.y + 20 },
    ];
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, finger);
    await touch("touchEnd", finger);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await touch("touchEnd");

    const sticksOverArena = () => {
      const arena = document.querySelector("canvas").getBoundingClientRect();
      return [...document.querySelectorAll("[data-stick] > div")]
        .map((stick) => stick.getBoundingClientRect())
        .filter(({ left, right, top }) => left < arena.right && right > arena.left && top < arena.bottom)
        .length;
    };
    for (const [width, height] of [
      [390, 664],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      await play(page, 0);
      await expect.poll(() => page.evaluate(sticksOverArena)).toBe(0);
      await inspect(page, `chase-sticks-${width}`);
    }
  });
});

test("Monster Chase's pages are sound", async ({ page, site }) => {
  await logIn(page, "bob");
  await saveBotGame(page, site);
  await logIn(page, "ada");
  const game = await saveBotGame(page, site);
  await page.goto("/chase");
  await loaded(page);
  await inspectInEachLook(page, "chase-title");
  const scores = async () =>
    (await page.locator("tbody a[title]").allTextContents()).map((text) => Number(text.replace(",", "")));
  const ranked = await scores();
  await button(page, "Score").click();
  expect(await scores()).toEqual(ranked.toReversed());

  await start(page, site);
  await play(page, 4500);
  await inspectInEachLook(page, "chase-play");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Paused" })).toHaveCSS("opacity", "1");
  await inspectInEachLook(page, "chase-pause");

  await page.goto(`/chase/games/${game.id}`);
  await button(page, "Pause").click();
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.press("Home");
  await slider.press("ArrowRight");
  await button(page, /^Play$/).click();
  await page.getByRole("radio", { name: "8×" }).dispatchEvent("click");
  // A timer redraws the panel, and a quick machine could play a whole level between two of its turns.
  while (!(await panel(page).textContent()).match(/Level ([5-9]|\d\d)/)) {
    await play(page, 500);
    await page.clock.fastForward(200);
  }
  await play(page, 500);
  await inspectInEachLook(page, "chase-replay");
});
