import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { roadOf } from "#features/racer/rules/editor/layout.ts";
import { keyboardLap } from "#features/racer/testing/keyboard.ts";
import { button, expect, inspect, link, logIn, signUp, test } from "./fixtures.ts";
import { holdTime, play, playKeys } from "./game-time.ts";

const point = (page, number) => button(page, new RegExp(`^Point ${number},`));
const tool = (page, name) => page.getByRole("radiogroup", { name: "Tool" }).getByText(name).click();

/** From the field's metres to the page's pixels. */
async function pixelsOf(page, [x, y]) {
  const field = page.getByRole("group", { name: "The track" });
  await field.scrollIntoViewIfNeeded();
  const box = await field.boundingBox();
  return { x: box.x + (x * box.width) / 400, y: box.y + (y * box.width) / 400 };
}

async function drag(page, from, to) {
  const [start, end] = [await pixelsOf(page, from), await pixelsOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function dragByFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await pixelsOf(page, from));
  await touch("touchMove", await pixelsOf(page, to));
  await touch("touchEnd");
}

test.use({ viewport: { width: 400, height: 760 }, hasTouch: true });

test("a visitor draws a track, drives it, signs up, and publishes it for an event", async ({ page }) => {
  await holdTime(page);
  await page.goto("/racer/editor");
  await drag(page, [205, 145], [205, 378]);
  await expect(page.getByText("The track crosses itself")).toBeVisible();
  await expect(button(page, "Test drive")).toBeDisabled();
  await inspect(page, "editor-fault");
  await page.keyboard.press("Control+z");
  await expect(point(page, 6)).toHaveAccessibleName("Point 6, at 205 across and 145 down");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Enter");
  await expect(point(page, 7)).toBeFocused();
  await dragByFinger(page, [335, 270], [315, 260]);
  await expect(point(page, 10)).toHaveAccessibleName("Point 10, at 315 across and 260 down");
  await tool(page, "Gravel");
  await drag(page, [62, 200], [100, 100]);
  await tool(page, "Boost");
  await button(page, "Stretch 1:").press("Enter");

  await page.reload();
  await expect(point(page, 6)).toHaveAccessibleName("Point 6, at 205 across and 155 down");
  await tool(page, "Ice");
  await expect(button(page, /: Gravel$/)).toHaveCount(2);
  await expect(button(page, "Stretch 1: Asphalt, with a boost pad in the middle")).toBeAttached();

  await button(page, "Test drive").click();
  await expect(page.getByText("Hold the gas to start")).toBeVisible();
  const { layout } = await page.evaluate(() =>
    JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes("racer.draft"))]),
  );
  await play(page, 0);
  await page.keyboard.press("r");
  await playKeys(page, keyboardLap(7, buildCourse(roadOf(layout).design)).presses);
  await play(page, 100);
  await link(page, "Name and publish").click();
  await page.getByRole("main").getByRole("link", { name: "Sign up" }).click();
  await signUp(page, "ann");
  await page.getByRole("textbox", { name: "Name" }).fill("Kidney Bean");
  await inspect(page, "editor-publish");

  await button(page, "Publish the track").click();
  await expect(page.getByRole("heading", { name: "Kidney Bean" })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByLabel("The track's link")).toHaveValue(page.url());
  await link(page, "Edit a copy").click();
  await expect(point(page, 11)).toBeVisible();

  await page.goto("/events/new");
  await page.getByRole("combobox", { name: "Game" }).selectOption("racer-time-trial");
  await page.getByRole("combobox", { name: "Track" }).selectOption({ label: "Kidney Bean" });

  // The copy is ann's draft, and the next person at this browser starts afresh.
  await page.context().clearCookies();
  await logIn(page, "bob");
  await page.goto("/racer/editor");
  await expect(page.getByText("Point 1 of 10")).toBeVisible();
});
