import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { button, expect, inspect, logIn, test, watch } from "./fixtures.ts";

const post = async (page, path, data) => (await page.request.post(path, { data })).json();

/** With the mouse, between shares of the paper's side. */
async function stroke(page, from, to) {
  const { x, y, width } = await page.getByRole("application").boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * width);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * width, { steps: 3 });
  await page.mouse.up();
}

/** With a finger, along the middle of the paper. */
async function swipe(page, shares) {
  const { x, y, width } = await page.getByRole("application").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [at, share] of shares.entries())
    await touch(at === 0 ? "touchStart" : "touchMove", [{ x: x + share * width, y: y + width / 2 }]);
  await touch("touchEnd", []);
}

/** The colours along the middle of a drawing, at a quarter, a half and three quarters of its width. */
function expectInk(page, name, colours) {
  const read = (canvas) =>
    [0.25, 0.5, 0.75].map((share) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width * share, canvas.height / 2, 1, 1);
      return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    });
  return expect.poll(() => page.getByRole("img", { name }).locator("canvas").evaluate(read)).toEqual(colours);
}

const [RED, WHITE] = ["#e02a35", "#ffffff"];

test("a drawing outlasts a reload without a network, is guessed, and is downloaded after the round", async ({
  page: host,
  browser,
  site,
}) => {
  const context = await browser.newContext({
    viewport: { width: 390, height: 664 },
    baseURL: site.url,
    reducedMotion: "reduce",
    hasTouch: true,
  });
  const faults = watch(context, site.url);
  let isCutOff = false;
  await context.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (isCutOff && message.includes("match:act")) || server.send(message));
  });
  await context.route("**/actions", (route) => (isCutOff ? route.abort() : route.continue()));
  const ann = await context.newPage();
  await logIn(host, "teacher");
  const party = await post(host, "/api/parties", {});
  await post(host, "/api/parties/join", { code: party.code, nickname: "Teacher" });
  await post(ann, "/api/parties/join", { code: party.code, nickname: "Ann" });
  const { id: list } = await post(host, "/api/word-lists", { kind: "words", text: "tiger, zebra" });
  const { matchId } = await post(host, `/api/parties/${party.id}/rounds`, {
    format: "sketch",
    options: { list },
  });
  await site.advance(4000);
  await Promise.all([ann.goto(`/party/${party.id}`), host.goto(`/matches/${matchId}`)]);
  const word = await ann.getByRole("heading", { name: "Draw this" }).locator("bdi").textContent();

  await expectInk(ann, "Your drawing", [WHITE, WHITE, WHITE]);
  await expect(ann.getByRole("img", { name: "Your drawing" })).toHaveAttribute("aria-busy", "false");
  for (const name of ["Red", "Thick"]) await ann.getByRole("button", { name, exact: true }).click();
  await swipe(ann, [0.1, 0.3, 0.6, 0.9]);
  isCutOff = true;
  await button(ann, "Eraser").click();
  for (const key of ["ArrowUp", "Space", "ArrowDown", "ArrowDown", "Space"])
    await ann.getByRole("application").press(key);
  await stroke(ann, [0.75, 0.3], [0.75, 0.7]);
  await expectInk(ann, "Your drawing", [RED, WHITE, WHITE]);
  await button(ann, "Undo").click();
  await ann.reload();
  isCutOff = false;
  await expectInk(ann, "Your drawing", [RED, WHITE, RED]);
  await inspect(ann, "sketch-draw");
  await button(ann, "Done").click();
  await expect(ann.getByRole("heading", { name: "Your drawing is in" })).toBeVisible();

  await site.advance(60_000);
  await expect(button(host, "Skip the drawing by Ann")).toBeVisible();
  await button(host, "Move on").click();
  const field = host.getByLabel("What is it?");
  await field.fill(word.slice(0, -1));
  await field.press("Enter");
  await expect(host.getByText("is close!")).toBeVisible();
  await field.fill(word);
  await field.press("Enter");
  await expect(ann.getByText(/^Your drawing earned/)).toBeVisible();
  await expectInk(host, `A drawing of: ${word}`, [RED, WHITE, RED]);
  await inspect(host, "sketch-reveal");

  for (const step of [3, 4]) await post(host, `/api/matches/${matchId}/next`, { step });
  await ann.getByRole("link", { name: "Round 1: The gallery" }).click();
  const [download] = await Promise.all([
    ann.waitForEvent("download"),
    button(ann, "Download the gallery").click(),
  ]);
  const poster = sharp(await readFile(await download.path()));
  const pixel = await poster
    .extract({ left: 38 + 160, top: 38 + 320, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(`#${pixel.toString("hex", 0, 3)}`).toBe(RED);
  expect(faults).toEqual([]);
});
