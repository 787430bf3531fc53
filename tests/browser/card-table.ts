import { toNotation } from "#features/solitaire/rules/cards.ts";
import { expect } from "./fixtures.ts";

export const cardAt = (page, face) => page.locator(`[data-face="${face}"]`);
export const figure = (page, name) => page.locator(`[data-figure="${name}"]`);

/** Klondike, where a click selects a card. */
export function openDeal(page, draw, deal) {
  return openGame(page, { draw, deal }, 7, { oneTap: false });
}

export async function openGame(page, data, faceUp, settings = undefined) {
  await page.request
    .post("/auth/resume")
    .then(async (reply) => (await reply.json()).user ?? page.request.post("/auth/guest"));
  if (settings) await page.request.put("/v1/settings", { data: settings });
  const { id } = await (await page.request.post("/v1/game", { data })).json();
  await page.goto(`/solitaire/${id}`);
  await expect(page.locator("[data-face]")).toHaveCount(faceUp);
  await settled(page);
  return id;
}

/** For a test that is not about cards in flight. Drawing them is most of a move's cost. */
export const STILL = { contextOptions: { reducedMotion: "reduce" } };

/** Plays hint after hint without the page, until the game is far enough. Gives the moves. */
export async function followHints(page, isFarEnough, id = page.url().split("/").at(-1)) {
  for (const moves = []; ; ) {
    const { winnable, move } = await (await page.request.post(`/v1/game/${id}/hint`, { data: {} })).json();
    expect(winnable).toBe(true);
    moves.push(move);
    if (isFarEnough(await (await page.request.put(`/v1/game/${id}`, { data: move })).json())) return moves;
  }
}

/** Waits until no card is in flight. */
export function settled(page) {
  return page.waitForFunction(() => document.getAnimations().length === 0);
}

/** A point near the top edge, which shows however much of the card is covered. */
export async function pointOn(locator, across = 1 / 4) {
  const { x, y, width } = await locator.boundingBox();
  return { x: x + width * across, y: y + 10 };
}

/** A point on a place's top card, or on the empty place. It is too far from `pointOn`'s to make a double click with it. */
export async function pointOnPlace(page, place) {
  const count = await page.locator(`[data-place="${place}"]`).count();
  return pointOn(page.locator(`[data-place="${place}"][data-index="${count - 2}"]`), 3 / 4);
}

/** Makes a move with the mouse, by two clicks or by dragging. */
export async function makeMove(page, { cards, src, dst }, how = "click") {
  await settled(page);
  const to = await pointOnPlace(page, src === "draw" ? "draw" : dst);
  if (cards.length === 0) return page.mouse.click(to.x, to.y);
  const from = await pointOn(cardAt(page, toNotation(cards[0])));
  if (how === "click") {
    await page.mouse.click(from.x, from.y);
    return page.mouse.click(to.x, to.y);
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}
