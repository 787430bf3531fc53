import { survive } from "#features/chase/rules/survival/bot.ts";
import { surviveThrough } from "#features/chase/rules/survival/replay.ts";
import { isBoss } from "#features/chase/rules/survival/spawning.ts";
import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import { keyboardLap } from "#features/racer/testing/keyboard.ts";
import { button, expect, logIn, test } from "./fixtures.ts";
import { holdTime, play, playKeys, skip } from "./game-time.ts";

const inPhase = (page, phase) => expect(page.locator("[data-phase]")).toHaveAttribute("data-phase", phase);

test.use({ viewport: { width: 667, height: 320 }, hasTouch: true });
test.beforeEach(async ({ page }) => {
  await holdTime(page);
  await logIn(page, "ann");
});

async function openTrack(page) {
  await page.goto("/tracks/old-airfield/drive");
  await inPhase(page, "ready");
}

/** Opens a survival run where a bot left it. */
async function openRun(page, seconds) {
  const game = await (await page.request.post("/chase/games", { data: { mode: "survival" } })).json();
  const setup = { ...game, seed: 4, minutes: 2 };
  const run = { ...setup, startedAt: Date.now(), inputs: survive(setup, "good", seconds * SECOND).inputs };
  await page.goto("/healthz");
  await page.evaluate((run) => localStorage.setItem(`pitstop.chase.run.${run.id}`, JSON.stringify(run)), run);
  await page.goto(`/chase/survival/${run.id}`);
  await inPhase(page, "paused");
  return surviveThrough(run, run.inputs).run;
}

test("Pause and Resume take a tap while the other thumb is on the stick, in each game", async ({ page }) => {
  const client = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
  const thumb = { id: 0, x: 60, y: 260 };
  async function tap(name) {
    await button(page, name).click({ trial: true });
    const { x, y, width, height } = await button(page, name).boundingBox();
    const finger = { id: 1, x: x + width / 2, y: y + height / 2 };
    await touch("touchStart", thumb, finger);
    await touch("touchEnd", finger);
  }
  for (const begin of [
    () => openTrack(page).then(() => page.keyboard.press("r")),
    () => openRun(page, 1).then(() => button(page, "Resume").tap()),
    () => page.goto("/chase").then(() => button(page, /^Play$/).tap()),
  ]) {
    await begin();
    await expect(button(page, /^Pause$/)).toBeVisible();
    await touch("touchStart", thumb);
    await tap(/^Pause$/);
    await tap("Resume");
    await expect(button(page, "Resume")).toHaveCount(0);
    await touch("touchEnd");
  }
});

test("gas that is held through a pause drives on, and R restarts from a challenge's link", async ({
  page,
  site,
}) => {
  await openTrack(page);
  await page.keyboard.down("ArrowUp");
  await play(page, 100);
  await page.keyboard.press("p");
  await inPhase(page, "paused");
  await page.keyboard.press("p");
  await play(page, 3500);
  expect(Number.parseInt(await page.getByText("km/h").textContent(), 10)).toBeGreaterThan(60);
  await page.keyboard.up("ArrowUp");

  const { presses, timeMs } = keyboardLap(7);
  await skip(timeMs + 1000, site, page);
  await page.keyboard.press("r");
  await playKeys(page, presses);
  await play(page, 100);
  await button(page, "Challenge a friend").click();
  await expect(page.getByLabel("Send this link to a friend")).toBeFocused();
  await page.keyboard.press("r");
  await inPhase(page, "countdown");
});

test("on a phone that lies on its side, no bar and no advice covers the ground round the player", async ({
  page,
}) => {
  const hud = page.getByRole("region", { name: "Status" });
  async function expectClear(locator, name) {
    await button(page, "Resume").click();
    await play(page, 20);
    await expect(locator.first()).toBeVisible();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/sideways-${name}.png` });
    for (const each of await locator.all()) {
      const { x, width } = await each.boundingBox();
      expect(Math.max(x - 667 / 2, 667 / 2 - x - width)).toBeGreaterThan(150);
    }
  }
  await openRun(page, 1);
  await expectClear(page.locator("p[aria-hidden]", { hasText: "Follow the gold arrow" }), "advice");
  expect((await openRun(page, 122)).monsters.some(isBoss)).toBe(true);
  await expectClear(hud.locator("[data-kind]"), "boss");
  await expect(hud.locator("[data-kind=boss]")).toBeVisible();
});
