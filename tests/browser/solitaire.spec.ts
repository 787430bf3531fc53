import {
  COSTLY_DEAL,
  COSTLY_OPENING,
  DEAD_DEAL,
  DRAW,
  EASY_DEAL,
  EASY_ENDING,
  EASY_OPENING,
  EASY_SCORE,
  move,
  TURN_OVER,
} from "../support/deals.ts";
import { cardAt, figure, makeMove, openDeal, pointOn, pointOnPlace, STILL, settled } from "./card-table.ts";
import { button, expect, inspect, settle, signUp, test } from "./fixtures.ts";

test.use(STILL);

test("a new member plays a deal to a win by clicks and drags, through an illegal move and a restart", async ({
  page,
  site,
}) => {
  const printed = [];
  page.on("console", (message) => message.type() === "log" && printed.push(JSON.parse(message.text())));
  await page.goto("/");
  await page.getByRole("link", { name: "Sign up" }).click();
  await signUp(page, "ann");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const id = await openDeal(page, 1, EASY_DEAL);

  const home = await cardAt(page, "2H").boundingBox();
  const held = [];
  await page.route("**/v1/game/*", (route) => held.push(route), { times: 1 });
  const illegal = move("2H", "pile5", "pile7");
  await makeMove(page, illegal);
  await expect(cardAt(page, "2H")).toHaveAttribute("data-place", "pile7");
  await settled(page);
  const glide = cardAt(page, "2H").evaluate(
    (card) =>
      new Promise((resolve) =>
        card.addEventListener(
          "transitionend",
          ({ propertyName }) => propertyName === "translate" && resolve(true),
        ),
      ),
  );
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByText("A card goes on the next rank up, in the other colour.")).toBeVisible();
  await glide;
  expect(await cardAt(page, "2H").boundingBox()).toEqual(home);

  await page.emulateMedia({ reducedMotion: "reduce" });
  const moves = [...EASY_OPENING, ...EASY_ENDING];
  const [opening, ending] = [moves.slice(0, 8), moves.slice(-8)];
  async function playByHand(some, before) {
    for (const [at, next] of some.entries()) {
      await makeMove(page, next, at % 4 < 2 ? "click" : "drag");
      await expect(figure(page, "Moves")).toHaveText(String(before + at + 1));
    }
  }
  await playByHand(opening, 0);
  const faces = () =>
    page
      .locator("[data-face]")
      .evaluateAll((all) =>
        all.map(({ dataset }) => `${dataset.place} ${dataset.index} ${dataset.face}`).sort(),
      );
  const before = await faces();
  await site.kill();
  await site.start();
  await page.reload();
  await expect(figure(page, "Moves")).toHaveText("8");
  expect(await faces()).toEqual(before);

  for (const data of moves.slice(8, -8)) await page.request.put(`/v1/game/${id}`, { data });
  await page.reload();
  await expect(figure(page, "Moves")).toHaveText(String(moves.length - 8));
  await playByHand(ending, moves.length - 8);
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(figure(page, "Score")).toHaveText(String(EASY_SCORE));
  expect(printed).toEqual([illegal, ...opening, ...ending]);

  await page.getByRole("button", { name: "Watch the replay" }).click();
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await expect(cardAt(page, "AC")).toHaveAttribute("data-place", "stack1");
  await expect(cardAt(page, "AD")).toHaveAttribute("data-place", "pile2");
  await page.getByRole("button", { name: "Play this deal again" }).click();
  await expect(page.getByRole("heading", { name: "Draw 1 · unranked" })).toBeVisible();
  await expect(cardAt(page, "AC")).toHaveAttribute("data-place", "pile1");
});

test("a selection covers the run, and Esc, a face-down card or the background clears it", async ({
  page,
}) => {
  await openDeal(page, 1, EASY_DEAL);
  await makeMove(page, move("AS", "pile4", "pile5"));
  await expect(figure(page, "Moves")).toHaveText("1");
  await settled(page);
  const selected = page.locator("[data-selected]");
  const faceDown = await pointOn(page.locator('[data-place="pile7"][data-index="0"]'));
  const two = await pointOn(cardAt(page, "2H"));
  for (const clear of [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(faceDown.x, faceDown.y),
    () => page.mouse.click(10, 700),
  ]) {
    await page.mouse.click(two.x, two.y);
    await expect(selected).toHaveCount(2);
    await clear();
    await expect(selected).toHaveCount(0);
  }
  await makeMove(page, move("2H AS", "pile5", "pile4"), "drag");
  await expect(figure(page, "Moves")).toHaveText("2");
  await cardAt(page, "AD").dblclick();
  await expect(cardAt(page, "AD")).toHaveAttribute("data-place", "stack1");
});

test("a double click works beside a selection, and the reason for a refusal outlasts the next move", async ({
  page,
}) => {
  await openDeal(page, 1, EASY_DEAL);
  const [six, ace] = [await pointOn(cardAt(page, "6D")), await pointOn(cardAt(page, "AD"))];
  await page.mouse.click(six.x, six.y);
  await page.mouse.dblclick(ace.x, ace.y);
  await expect(figure(page, "Moves")).toHaveText("1");
  await expect(cardAt(page, "AD")).toHaveAttribute("data-place", "stack1");
  expect(await page.getByRole("status").textContent()).toContain("A card goes on the next rank up");
});

test("each quick click on the draw pile draws, while the last card is still flying off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openDeal(page, 1, EASY_DEAL);
  const pile = await pointOnPlace(page, "draw");
  await page.evaluate(() => {
    // Holds every card where its flight begins.
    addEventListener("transitionrun", ({ target }) => target.getAnimations().map((flight) => flight.pause()));
  });
  for (let click = 1; click <= 4; click++) {
    await page.mouse.click(pile.x, pile.y);
    await expect(figure(page, "Moves")).toHaveText(String(click));
  }
});

test("an undo and a redo behind a move that is still on its way are kept", async ({ page }) => {
  const id = await openDeal(page, 1, EASY_DEAL);
  const held = [];
  await page.route("**/v1/game/*", (route) => held.push(route), { times: 1 });
  for (const key of "dur") await page.keyboard.press(key);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect.poll(async () => (await (await page.request.get(`/v1/game/${id}`)).json()).version).toBe(3);
});

test("the keyboard alone plays, undoes and redoes, and each move is announced", async ({ page }) => {
  await openDeal(page, 1, EASY_DEAL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("4", "Enter", "ArrowRight", "Enter");
  await expect(page.getByRole("status")).toHaveText(
    "Moved the ace of spades to pile 5. Now pile 4 shows the 3 of clubs.",
  );
  await expect(
    page.getByRole("button", { name: "pile 5: 4 cards face down, 2 of hearts, ace of spades" }),
  ).toBeFocused();
  await press("ArrowUp", "Space", "ArrowLeft", "Enter");
  await expect(cardAt(page, "2H")).toHaveAttribute("data-place", "pile4");
  await press("1", "s", "d");
  await expect(page.getByRole("status")).toHaveText("Drew the 8 of clubs.");
  await press("u");
  await expect(figure(page, "Moves")).toHaveText("3");
  await press("r");
  await expect(figure(page, "Moves")).toHaveText("4");

  const pressInRussian = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await pressInRussian("в", "KeyD");
  await expect(figure(page, "Moves")).toHaveText("5");
  await pressInRussian("г", "KeyU");
  await expect(figure(page, "Moves")).toHaveText("4");

  await button(page, "Give up").press("Enter");
  await expect(button(page, "Cancel")).toBeFocused();
  await press("Escape");
  await expect(button(page, "Give up")).toBeFocused();
  await press("h");
  await button(page, "No more hints").press("Enter");
  await expect(button(page, /^pile 1/)).toBeFocused();
});

test("moves made while the server is away, or whose answer is lost, are each played once, in both tabs", async ({
  page,
  context,
  site,
}) => {
  const id = await openDeal(page, 1, EASY_DEAL);
  const secondTab = await context.newPage();
  await secondTab.goto(`/solitaire/${id}`);
  await expect(figure(secondTab, "Moves")).toHaveText("0");
  await page.bringToFront();

  await settle(page);
  await site.stop();
  for (const next of [...EASY_OPENING.slice(0, 3), DRAW, DRAW]) await makeMove(page, next);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await expect(cardAt(page, "AH")).toHaveAttribute("data-place", "stack3");
  await site.start();
  await expect(figure(page, "Moves")).toHaveText("5");

  await page.route("**/v1/game/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await makeMove(page, DRAW);
  for (const tab of [page, secondTab]) await expect(figure(tab, "Moves")).toHaveText("6");
  expect((await (await page.request.get(`/v1/game/${id}`)).json()).state.discard).toHaveLength(3);
});

test("a visitor plays in one click, is warned before an undo, and is told when a game is dead", async ({
  page,
}) => {
  await page.goto("/solitaire");
  await page.getByRole("button", { name: "Play draw 3" }).click();
  await expect(page.locator("[data-face]")).toHaveCount(7);
  await page.keyboard.press("d");
  await expect(page.locator('[data-place="discard"][data-face]')).toHaveCount(3);
  await page.getByRole("button", { name: "Undo" }).click();
  await page
    .getByRole("dialog", { name: "Undo, and play unranked?" })
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(page.getByRole("heading", { name: "Draw 3 · unranked" })).toBeVisible();

  await openDeal(page, 1, DEAD_DEAL);
  await expect(page.getByText("No useful move is left")).toBeVisible();
  await page.getByRole("button", { name: "Deal again" }).dblclick();
  await expect(page.getByRole("heading", { name: "Draw 1 · ranked" })).toBeVisible();
  expect((await (await page.request.get("/v1/games")).json()).total).toBe(3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger taps and drags", async ({ page, context }) => {
    await openDeal(page, 1, EASY_DEAL);
    for (const point of [await pointOn(cardAt(page, "AC")), await pointOnPlace(page, "stack1")])
      await page.touchscreen.tap(point.x, point.y);
    await expect(figure(page, "Moves")).toHaveText("1");

    const [from, to] = [await pointOn(cardAt(page, "AS")), await pointOn(cardAt(page, "2H"))];
    const finger = await context.newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [from]],
      ["touchMove", [{ x: from.x + 20, y: from.y + 30 }]],
      ["touchMove", [to]],
      ["touchEnd", []],
    ]) {
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(figure(page, "Moves")).toHaveText("2");
    await expect(cardAt(page, "AS")).toHaveAttribute("data-place", "pile5");
  });
});

test("a phone on its side shows the way in, and leaves the height to the cards", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await page.goto("/solitaire");
  await expect(page.getByRole("button", { name: "Play draw 1" })).toBeInViewport();
  await openDeal(page, 1, DEAD_DEAL);
  await expect(page.getByText("No useful move is left")).toBeVisible();
  await inspect(page, "sideways");
  expect((await page.getByRole("region", { name: "Card table" }).boundingBox()).height).toBeGreaterThan(280);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByText("No useful move is left")).toBeHidden();
});

test("a phone that is turned shows everything beside the cards, and Finish says what it costs", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  const id = await openDeal(page, 1, COSTLY_DEAL);
  for (const data of COSTLY_OPENING) await page.request.put(`/v1/game/${id}`, { data });
  await page.reload();
  await button(page, "Hint").click();
  await expect(page.getByText(/^You can win/)).toBeVisible();
  await page.setViewportSize({ width: 844, height: 340 });
  const table = page.getByRole("region", { name: "Card table" });
  for (const shown of [table, button(page, "Play it"), button(page, "Finish")])
    await expect(shown).toBeInViewport({ ratio: 0.99 });
  const { x, width } = await table.boundingBox();
  expect((await button(page, "Play it").boundingBox()).x).toBeGreaterThan(x + width);
  await inspect(page, "turned");

  await button(page, "Close").click();
  await button(page, "Finish").click();
  await expect(page.getByRole("dialog", { name: "Finish, and pay 100 points?" })).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "No more hints").click();
  await page.keyboard.press("d");
  await expect(figure(page, "Moves")).toHaveText("52");
  const [sent, held] = [[], []];
  page.on("request", (request) => request.url().endsWith("/finish") && sent.push(request));
  await page.route("**/finish", (route) => held.push(route), { times: 1 });
  await button(page, "Finish").dblclick();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await button(page, "Watch the replay").click();
  expect(sent).toHaveLength(1);
  await expect(button(page, "Speed")).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Speed")).not.toHaveCSS("font-size", "0px");
});

test("a score below 0 is seen to move", async ({ page }) => {
  const id = await openDeal(page, 1, EASY_DEAL);
  for (const data of [...Array(24).fill(DRAW), TURN_OVER]) await page.request.put(`/v1/game/${id}`, { data });
  await page.reload();
  await expect(figure(page, "Score")).toHaveText("-100");
  await cardAt(page, "AC").dblclick();
  await expect(figure(page, "Score")).toHaveText("-90");
});
