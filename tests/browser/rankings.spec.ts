import { AIRFIELD_TRACK, botLap } from "../support/drives.ts";
import { PIPIT } from "../support/racer.ts";
import { button, expect, inspectInEachLook, link, logIn, test } from "./fixtures.ts";

const read = async (asking) => (await asking).json();
const column = (page, at) => page.locator(`tbody td:nth-child(${at})`);

test("a board shows shared places, and its Time heading puts the quickest first", async ({ page }) => {
  await logIn(page, "ann");
  const { user } = await read(page.request.post("/auth/resume"));
  const top = [
    [1, 900, 200],
    [2, 800, 95],
    [3, 700, 130],
    [3, 700, 130],
    [5, 600, 61],
  ].map(([place, score, seconds], at) => ({
    id: `game${at}`,
    user: { ...user, id: `user${at}`, username: `player-${at}` },
    place,
    position: at + 1,
    score,
    seconds,
    moves: 100,
    date: "2026-03-11T12:00:00Z",
    link: "/",
  }));
  await page.route("**/leaderboards/solitaire-draw1?*", (route) =>
    route.fulfill({ json: { top, me: null } }),
  );
  await page.goto("/leaderboards?game=Solitaire");
  await expect(column(page, 1)).toHaveText(["1", "2", "3", "3", "5"]);
  await button(page, "Time").click();
  await expect(column(page, 3)).toHaveText(["1:01", "1:35", "2:10", "2:10", "3:20"]);
  await inspectInEachLook(page, "boards-by-time");
});

test("an empty Spider board leads to Spider, whatever was played last", async ({ page }) => {
  await page.goto("/solitaire");
  await button(page, /^FreeCell/).click();
  const { boards } = await read(page.request.get("/api/leaderboards"));
  await page.goto(`/leaderboards/${boards.find(({ title }) => title.startsWith("Spider")).id}`);
  await link(page, "Go and play").click();
  await expect(button(page, /^Spider/)).toHaveAttribute("aria-pressed", "true");
});

test("a garage car's lap links to the garage cars' board", async ({ page, site }) => {
  await logIn(page, "ann");
  const { items } = await read(page.request.get("/shop/cars/all?size=100"));
  await page.request.post(`/shop/cars/${items.find(({ model }) => model === PIPIT).id}/buy`);
  const { id, car } = await read(
    page.request.post("/racer/drives", { data: { track: AIRFIELD_TRACK.id, car: PIPIT } }),
  );
  const { inputs, timeMs } = botLap(1, "regular", AIRFIELD_TRACK, car);
  await site.advance(timeMs);
  await page.request.put(`/racer/drives/${id}`, { data: { inputs } });
  await page.goto(`/racer/drives/${id}`);
  await link(page, "The board").click();
  await expect(page.getByRole("radio", { name: "Garage cars" })).toBeChecked();
  await expect(column(page, 2)).toHaveText([`ann${PIPIT}`]);
  await inspectInEachLook(page, "garage-board");
});
