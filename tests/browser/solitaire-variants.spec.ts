import { writeDeal } from "#features/solitaire/rules/deal.ts";
import { puzzleRules } from "#features/solitaire/rules/puzzles.ts";
import { formatSeconds } from "#platform/figures.ts";
import { EASY_DEAL, move } from "../support/deals.ts";
import {
  cardAt,
  figure,
  followHints,
  makeMove,
  openGame,
  pointOn,
  pointOnPlace,
  STILL,
  settled,
} from "./card-table.ts";
import { button, expect, inspect, logIn, test } from "./fixtures.ts";

test.use(STILL);

const read = async (page, path) => (await page.request.get(path)).json();
const expectIn = (page, face, place) => expect(cardAt(page, face)).toHaveAttribute("data-place", place);

async function tap(page, locator) {
  await settled(page);
  const { x, y } = await pointOn(locator);
  await page.mouse.click(x, y);
}

test("FreeCell's deal 1 is played by drag, tap and keyboard, and won by following hints", async ({
  page,
}) => {
  await page.goto("/solitaire");
  await button(page, "FreeCell").click();
  await inspect(page, "freecell-lobby");
  await page.getByPlaceholder("Deal number").fill("1");
  await button(page, "Deal it").click();
  await expect(button(page, /^pile 1: jack of diamonds, king of diamonds, 2 of spades/)).toBeAttached();
  await expect(page.locator("[data-face]")).toHaveCount(52);

  await makeMove(page, move("6S", "pile1", "cell3"), "drag");
  await expectIn(page, "6S", "cell3");
  await tap(page, cardAt(page, "3D"));
  await expectIn(page, "3D", "cell1");
  for (const key of ["3", "c"]) await page.keyboard.press(key);
  await expectIn(page, "2H", "cell2");
  await expect(figure(page, "Moves")).toHaveText("3");
  await inspect(page, "freecell");
  await page.keyboard.press("Control+z");
  await expectIn(page, "2H", "pile3");
  await page.keyboard.press("Control+Shift+Z");
  await expectIn(page, "2H", "cell2");
  for (const moves of ["2", "1", "0"]) {
    await page.keyboard.press("u");
    await expect(figure(page, "Moves")).toHaveText(moves);
  }

  await page.keyboard.press("h");
  for (const moves of ["1", "2", "3"]) {
    await expect(page.getByText(/^You can win/)).toBeVisible();
    await page.keyboard.press("h");
    await expect(figure(page, "Moves")).toHaveText(moves);
  }
  await button(page, "No more hints").click();
  await followHints(page, ({ canFinish }) => canFinish);
  await page.reload();
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(figure(page, "Score")).toHaveText("520");
});

test("FreeCell's places show the time that decides them", async ({ page, site }) => {
  await logIn(page, "ann");
  const { id, state } = await (
    await page.request.post("/v1/game", { data: { variant: "freecell", deal: "winnable" } })
  ).json();
  // The same cards as a supplied deal, where hints cost nothing.
  const copy = await page.request.post("/v1/game", { data: { variant: "freecell", deal: writeDeal(state) } });
  const [first, ...rest] = await followHints(page, ({ status }) => status === "won", (await copy.json()).id);
  await page.request.put(`/v1/game/${id}`, { data: first });
  await site.advance(600_000);
  for (const data of rest) await page.request.put(`/v1/game/${id}`, { data });
  const { seconds } = await read(page, `/v1/game/${id}`);

  for (const path of ["/players/ann", "/leaderboards?game=Solitaire"]) {
    await page.goto(path);
    await expect(page.locator(`a[href$="${id}"]`)).toHaveText(formatSeconds(seconds));
  }
  await inspect(page, "freecell-board");
});

test("FreeCell says when a game is lost, and goes back to where it was not", async ({ page }) => {
  const id = await openGame(page, { variant: "freecell", deal: 1 }, 52);
  for (const [at, face] of ["6S", "6D", "3S", "4C"].entries())
    await page.request.put(`/v1/game/${id}`, { data: move(face, "pile1", `cell${at + 1}`) });
  await page.reload();
  await expect(page.getByText("This game can no longer be won.")).toBeVisible();
  await button(page, "Go back").click();
  await expect(figure(page, "Moves")).not.toHaveText("4");
  await expect(page.getByText("This game can no longer be won.")).toBeHidden();
  expect((await read(page, `/v1/game/${id}/winnable`)).winnable).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("quick taps play one card after another, and a double tap plays only one", async ({ page }) => {
    await openGame(page, { variant: "freecell", deal: 1 }, 52);
    const finger = await page.context().newCDPSession(page);
    // The touches carry their own times, which a slow machine cannot stretch.
    const start = Date.now() / 1000;
    async function tapAt(ms, point) {
      for (const [type, touchPoints] of [
        ["touchStart", [point]],
        ["touchEnd", []],
      ])
        await finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
    }
    const six = await pointOn(cardAt(page, "6S"));
    for (const ms of [0, 150]) await tapAt(ms, six);
    await expect(figure(page, "Moves")).toHaveText("1");
    await expectIn(page, "6D", "pile1");
    await button(page, "Undo").tap();
    await expectIn(page, "6S", "pile1");
    await settled(page);

    for (const [at, face] of ["6S", "6D", "3S", "4C"].entries())
      await tapAt(1000 + at * 320, await pointOn(cardAt(page, face)));
    await expect(figure(page, "Moves")).toHaveText("4");
    await expect(page.locator("[data-face][data-place=pile1]")).toHaveCount(3);
  });

  test("a puzzle says which move wins, and a graded deal has a par and four buttons", async ({ page }) => {
    await page.goto("/solitaire");
    await page.getByRole("link", { name: "The easy puzzle" }).tap();
    await expect(page.getByText(/only one wins/)).toBeVisible();
    await inspect(page, "puzzle");
    const [{ state }] = (await read(page, "/v1/puzzles")).puzzles;
    const verdict = page.getByText(/^(No win follows|That is the move)/);
    for (const [at, move] of puzzleRules.validMoves(state).entries()) {
      await makeMove(page, move, "drag");
      await expect(figure(page, "Tries")).toHaveText(String(at + 1));
      if ((await verdict.textContent()).startsWith("That")) break;
      await button(page, "Try again").tap();
    }
    await expect(page.getByRole("link", { name: "Next puzzle" })).toBeVisible();

    await button(page, "Solitaire").tap();
    await expect(page.getByRole("link", { name: /^Easy: solved in/ })).toBeVisible();
    await button(page, "Hard").tap();
    await button(page, "Play draw 1").tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Draw 1 · Hard · par \d+ · ranked$/);
    await expect(button(page, "More").locator("xpath=../button")).toHaveText([
      "Undo",
      "Hint",
      "New game",
      "More",
    ]);
    await button(page, "More").tap();
    await page.getByRole("menuitem", { name: "Settings" }).tap();
    await expect(page.getByRole("dialog", { name: "Table settings" })).toBeVisible();
  });

  test("Spider finishes a run with one tap, deals a row, and fits either way up", async ({ page }) => {
    const run = [..."KQJT98765432A"].map((rank) => `${rank}S`);
    // Pile 1 shows a king, and the others its queen down to its 4. Under piles 2, 3 and 4 lie the 3, the 2 and the ace.
    const rest = Array(7).fill(run).flat();
    const piles = run.slice(0, 10).map((top, at) => {
      const shown = at >= 1 && at <= 3 ? [run[9 + at], top] : [top];
      return [...rest.splice(0, (at < 4 ? 6 : 5) - shown.length), ...shown];
    });
    const id = await openGame(page, { variant: "spider", suits: 1, deal: { piles, stock: rest } }, 10);
    for (const [at, face] of run.slice(1, -1).entries())
      await page.request.put(`/v1/game/${id}`, { data: move(face, `pile${2 + (at % 9)}`, "pile1") });
    await page.reload();
    await expect(figure(page, "Moves")).toHaveText("11");
    await settled(page);
    await inspect(page, "spider-upright");

    await page.setViewportSize({ width: 360, height: 560 });
    const advice = { winnable: true, move: move("AS", "pile4", "pile1"), version: 11 };
    await page.route("**/hint", (route) => route.fulfill({ json: advice }));
    await button(page, "Hint").tap();
    await expect(page.locator("[data-hint]")).toHaveCount(2);
    await inspect(page, "spider-hint");
    const hint = await page
      .getByText(/^You can win/)
      .locator("..")
      .boundingBox();
    const target = await page.locator("[data-hint=to]").boundingBox();
    expect(target.y + target.height).toBeLessThanOrEqual(hint.y + 1);
    await button(page, "No more hints").tap();

    const ace = await pointOnPlace(page, "pile4");
    await page.touchscreen.tap(ace.x, ace.y);
    await expect(page.locator("[data-face][data-place=stack1]")).toHaveCount(13);
    await expect(figure(page, "Score")).toHaveText("588");
    await settled(page);
    const draw = await pointOnPlace(page, "draw");
    await page.touchscreen.tap(draw.x, draw.y);
    await expect(page.getByRole("status")).toHaveText("Dealt a row.");

    await page.setViewportSize({ width: 844, height: 340 });
    for (const name of [/^pile 1:/, /^pile 10:/, /^draw pile: 40/])
      await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
    await settled(page);
    await inspect(page, "spider-sideways");
  });
});

test("a pause hides the cards and outlasts a reload, and one for a hidden page ends by itself", async ({
  page,
}) => {
  const id = await openGame(page, { draw: 1, deal: EASY_DEAL }, 7);
  const expectPaused = async (isPaused) => {
    await expect.poll(async () => (await read(page, `/v1/game/${id}`)).paused).toBe(isPaused);
    await expect(page.locator("[data-face]")).toHaveCount(isPaused ? 0 : 8);
  };
  await page.keyboard.press("d");
  await page.keyboard.press("p");
  await expectPaused(true);
  await page.reload();
  await expect(button(page, "Resume")).toBeFocused();
  await inspect(page, "paused");
  await page.route("**/resume", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.press("Enter");
  await expectPaused(false);

  for (const hidden of [true, false]) {
    await page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expectPaused(hidden);
  }
});

test("the clock stops when the tab is closed, and a pause that fails is sent again", async ({
  page,
  context,
  site,
}) => {
  const id = await openGame(page, { draw: 1, deal: EASY_DEAL }, 7);
  const game = () => read(context, `/v1/game/${id}`);
  await page.keyboard.press("d");
  await expect(figure(page, "Moves")).toHaveText("1");
  await page.route("**/pause", (route) => route.abort());
  await button(page, "Pause").click();
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await expect(page.getByText("Your clock stops as soon as the server answers.")).toBeVisible();
  expect((await game()).paused).toBe(false);
  await page.unrouteAll();
  await expect(page.getByText("Your clock has stopped.")).toBeVisible();
  expect((await game()).paused).toBe(true);

  await button(page, "Resume").click();
  await expect.poll(game).toMatchObject({ paused: false });
  await page.close({ runBeforeUnload: true });
  await expect.poll(game).toMatchObject({ paused: true });
  const { playedSeconds } = await game();
  await site.advance(60_000);
  expect(await game()).toMatchObject({ playedSeconds });
  const next = await context.newPage();
  await next.goto(`/solitaire/${id}`);
  await expect(next.locator("[data-face]")).toHaveCount(8);
  expect((await game()).paused).toBe(false);
});

test("the replay of a party's attempt says how far it got, and names its player as the party does", async ({
  page,
  request,
  site,
}) => {
  await logIn({ request }, "host");
  const party = await (await request.post("/api/parties", { data: {} })).json();
  const rounds = `/api/parties/${party.id}/rounds`;
  await page.request.post("/api/parties/join", { data: { code: party.code, nickname: "Zed" } });
  await request.post(rounds, { data: { format: "freecell", seconds: 60 } });
  await site.advance(10_000);
  const { link, gameId } = await (await page.request.post(`${rounds}/current/attempt`)).json();
  await site.advance(60_000);
  await expect.poll(() => read(page, `/v1/game/${gameId}`)).toMatchObject({ revealed: true });
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay · FreeCell · 0 cards up by Zed");

  await page.context().clearCookies();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Replay · FreeCell · 0 cards up by Zed");
});

test("settings follow the account, and safe cards go up without fighting an undo", async ({ page }) => {
  await openGame(page, { draw: 1, deal: EASY_DEAL }, 7);
  await button(page, "Settings").click();
  for (const name of [/^Left-handed/, /^Four-colour/, /^Large faces/, /^Safe cards/])
    await page.getByRole("switch", { name }).press("Space");
  for (const name of ["burgundy", "sunset"]) await page.getByRole("radio", { name }).click();
  await expect
    .poll(() => read(page, "/v1/settings"))
    .toMatchObject({ leftHanded: true, autoPlay: true, cloth: "burgundy", back: "sunset" });
  await settled(page);
  await inspect(page, "table-settings");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(cardAt(page, "AC").locator("g").first()).toHaveCSS("fill", "rgb(18, 89, 195)");
  await settled(page);
  expect((await pointOnPlace(page, "draw")).x).toBeGreaterThan((await pointOnPlace(page, "stack4")).x);

  await page.clock.install();
  await tap(page, cardAt(page, "AC"));
  await expect(cardAt(page, "AS")).toHaveAttribute("data-place", /^stack/);
  await button(page, "Undo").click();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(page.getByRole("status")).toContainText("Undone.");
  const moves = await figure(page, "Moves").textContent();
  await page.clock.runFor(1000);
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(figure(page, "Moves")).toHaveText(moves);
});
