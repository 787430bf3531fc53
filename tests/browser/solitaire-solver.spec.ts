import { countOnStacks } from "#features/solitaire/rules/state.ts";
import { DEAD_DEAL, DRAW } from "../support/deals.ts";
import { spoiledGame } from "../support/solitaire.ts";
import { figure, followHints, openDeal, STILL } from "./card-table.ts";
import { button, expect, inspectInEachLook, logIn, test } from "./fixtures.ts";

test.use(STILL);

test("a newcomer is dealt a winnable game in one click, and wins it by hints alone", async ({ page }) => {
  await page.goto("/solitaire");
  await button(page, "Play draw 1").click();
  await button(page, "Hint").click();
  await page.getByRole("dialog").getByRole("button", { name: "Take a hint" }).click();
  await expect(page.getByRole("heading", { name: "Draw 1 · unranked" })).toBeVisible();
  const [hint, won] = [page.getByText(/^You can win/), page.getByRole("heading", { name: "You won!" })];
  for (let moves = 1; ; moves++) {
    await expect(hint.or(won)).toBeVisible();
    if (await won.isVisible()) break;
    await expect(page.locator("[data-hint=from]").first()).toBeAttached();
    await page.keyboard.press("h");
    await expect(figure(page, "Moves")).toHaveText(String(moves));
    if (moves !== 4) continue;
    moves += (await followHints(page, ({ state }) => countOnStacks(state) === 49)).length;
    await page.reload();
    await button(page, "Hint").click();
  }
});

test("a hint says when the game is lost, and when that is undecided", async ({ page }) => {
  await openDeal(page, 1, DEAD_DEAL);
  await page.route(
    "**/hint",
    (route) => route.fulfill({ json: { winnable: null, move: null, version: 0 } }),
    { times: 1 },
  );
  await button(page, "Hint").click();
  await expect(page.getByText(/^Undecided/)).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("This game cannot be won from here.")).toBeVisible();
});

test("the review marks the losing move and plays a win from there", async ({ page }) => {
  await logIn(page, "ann");
  const { deal, moves } = spoiledGame();
  const { id } = await (await page.request.post("/v1/game", { data: { draw: 3, deal } })).json();
  for (const data of moves.slice(0, -1)) await page.request.put(`/v1/game/${id}`, { data });
  await page.goto(`/solitaire/${id}`);
  await button(page, "Hint").click();
  await expect(page.getByText(/^You can win/)).toBeVisible();
  await inspectInEachLook(page, "solver-hint");
  await page.request.put(`/v1/game/${id}`, { data: DRAW });
  await page.request.post(`/v1/game/${id}/undo`);
  await page.request.put(`/v1/game/${id}`, { data: moves.at(-1) });
  await page.request.post(`/v1/game/${id}/give-up`);
  await page.reload();
  await expect(page.getByRole("img", { name: `Move ${moves.length} lost the game` })).toBeVisible();
  await button(page, "Show that move").click();
  await expect(figure(page, "Moves")).toHaveText(String(moves.length - 1));
  await inspectInEachLook(page, "solver-review");
  await button(page, "Next step").click();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute(
    "aria-valuetext",
    `${moves.length} of ${moves.length}`,
  );
  await button(page, "Play a winning line").click();
  await expect(figure(page, "Moves")).toHaveText(String(moves.length + 1));
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(page.locator("[data-face][data-place^=stack]")).toHaveCount(52);
});

test("the daily deal has no hint, and no replay today", async ({ page }) => {
  await logIn(page, "ann");
  await page.goto("/solitaire");
  await inspectInEachLook(page, "solver-lobby");
  await button(page, "Play the daily deal").click();
  await expect(page.getByRole("heading", { name: "Daily deal · ranked" })).toBeVisible();
  await expect(button(page, "Hint")).toBeDisabled();
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect(page.getByRole("heading", { name: "Your first attempt" })).toBeVisible();
  await expect(page.getByText(/its review opens at/)).toBeVisible();
  await inspectInEachLook(page, "solver-daily");
});
