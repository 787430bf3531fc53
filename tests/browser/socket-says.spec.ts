import { io } from "socket.io-client";
import { showMs } from "#features/socket-says/rules/game.ts";
import {
  button,
  expect,
  inspect,
  inspectInEachLook,
  LOOKS,
  link,
  logIn,
  PASSWORD,
  test,
} from "./fixtures.ts";

test("the page gives everyone the line to paste, and members each game as it ends, with its rounds", async ({
  page,
  context,
  site,
}) => {
  const socket = io(`${site.url}/socket-says`, { transports: ["websocket"], forceNew: true });
  const next = (event) => new Promise((resolve) => socket.once(event, resolve));
  await socket.emitWithAck("signup", { username: "ann", password: PASSWORD });
  // This tab has a network that blocks WebSockets, where the news comes by polling.
  const blocked = await context.newPage();
  await blocked.routeWebSocket(/socket.io/, (route) => route.close());
  await page.goto("/socket-says");
  await expect(
    page.getByText(`curl -fsSO ${site.url}/socket-says.mjs && node socket-says.mjs`),
  ).toBeVisible();
  await expect(page.getByText("The high scores are for members.")).toBeVisible();
  await logIn(page, "ann");
  await Promise.all([
    page.reload(),
    blocked.goto("/socket-says"),
    blocked.waitForRequest(/transport=polling&.*sid=/),
  ]);
  for (const each of [page, blocked]) await expect(each.getByText("The games that you finish")).toBeVisible();

  socket.emit("game:start", { set: "classic" });
  for (const extra of ["", "red"]) {
    const { round, sequence } = await next("round");
    await Promise.all([next("clear"), site.advance(showMs(round))]);
    socket.emit("game:answer", { round, text: sequence + extra });
  }
  await next("game:over");
  socket.close();

  for (const each of [page, blocked]) await expect(each.getByText("1 round of classic")).toBeVisible();
  await blocked.close();
  await inspectInEachLook(page, "says");
  await link(page, "1").click();
  await expect(page.getByRole("table", { name: "Rounds" }).getByRole("row")).toHaveText([
    /ann/,
    /\d\.\d s/,
    /Wrong/,
  ]);
  await inspectInEachLook(page, "says-game");
});

const pad = (page, name) =>
  page.getByRole("group", { name: "Pads" }).getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { level: 1, name });

/** What a screen reader is told of that round. */
async function listen(page, round) {
  const told = page.getByRole("status").filter({ hasText: `Round ${round}: ` });
  return (await told.textContent()).slice(0, -1).split(": ")[1].split(", ");
}

/** Likewise, and cuts the round's show short. */
async function listenAndSkip(site, page, round) {
  const symbols = await listen(page, round);
  await site.advance(showMs(round));
  return symbols;
}

async function repeat(page, symbols, press = (symbol) => pad(page, symbol).click()) {
  await heading(page, "Your turn").waitFor();
  for (const symbol of symbols) await press(symbol);
}

/** From now on, `window.lit` lists the pads that light up. */
function noteLights(page) {
  return page.evaluate(() => {
    window.lit = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.dataset.lit === "true") window.lit.push(target.ariaLabel);
    }).observe(document.body, { subtree: true, attributeFilter: ["data-lit"] });
  });
}

const post = async ({ request }, path, data = {}) => (await request.post(path, { data })).json();

test.describe("on a phone", () => {
  test.use(LOOKS[1].use);

  test("a member plays by touch and by keyboard, through a reload and a restart, onto the board", async ({
    page,
    site,
  }) => {
    await logIn(page, "ann");
    await page.clock.install();
    await page.goto("/socket-says");
    await noteLights(page);
    await button(page, /^Play$/).tap();
    const first = await listenAndSkip(site, page, 1);
    await repeat(page, first, (symbol) => pad(page, symbol).tap());
    const second = await listen(page, 2);
    // Each pad in turn, since a jump would light only the last.
    for (const ms of [750, 725, 725]) await page.clock.fastForward(ms);
    await site.advance(showMs(2));
    await repeat(page, second.slice(0, 1), (symbol) => page.keyboard.press(symbol[0]));
    await expect.poll(() => page.evaluate(() => window.lit)).toEqual(expect.arrayContaining(second));
    await expect(page.getByRole("timer")).toHaveText(/1\d s left/);

    await page.reload();
    await expect(page.getByText("1 of 2")).toBeVisible();
    await site.stop();
    await expect(page.getByText("The connection is lost")).toBeVisible();
    await pad(page, second[1]).tap();
    await site.start();
    await page.clock.fastForward(1500);
    const third = await listenAndSkip(site, page, 3);
    await repeat(page, [third[0] === "red" ? "blue" : "red"]);

    await expect(heading(page, "Game over")).toBeVisible();
    await expect(page.getByRole("img", { name: third.join(", "), exact: true })).toBeVisible();
    await expect(page.getByText("Nobody else has a score here yet.")).toBeVisible();
    await expect(page.getByText("2 rounds of classic")).toBeVisible();
    await inspect(page, "says-over");
    await expect(button(page, "Again")).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await listen(page, 1)).toHaveLength(1);
  });

  test("an attempt begins with nothing to press first, and goes on though an answer is lost on its way", async ({
    page,
    site,
  }) => {
    await logIn(page, "ann");
    const closesAt = new Date(Date.now() + 3_600_000).toISOString();
    const form = { title: "Cup", format: "socket-says", options: { set: "numbers" }, closesAt };
    const path = `/api/events/${(await post(page, "/api/events", form)).id}`;
    let answers = 0;
    await page.routeWebSocket(/socket.io/, (near) => {
      const far = near.connectToServer();
      near.onMessage((message) => (message.includes("game:answer") && ++answers === 1) || far.send(message));
    });
    await page.clock.install();
    await page.goto((await post(page, `${path}/attempts`)).link);
    await page.getByText("Watch the pads light up, then").waitFor();
    await site.advance(3000);

    await repeat(page, await listenAndSkip(site, page, 1), (symbol) => pad(page, symbol).tap());
    await expect.poll(() => answers).toBe(1);
    await page.clock.fastForward(3000);
    await listen(page, 2);
    expect(answers).toBe(2);
    await button(page, "Give up").tap();
    await inspect(page, "says-attempt");
    await button(page, "Yes, give up").tap();
    await expect(heading(page, "Game over")).toBeVisible();
    await expect(page.getByRole("columnheader", { name: "ann" })).toBeVisible();
    expect((await (await page.request.get(path)).json()).me.result).toMatchObject({ rounds: 1 });
  });

  test("at a party the screen and a guest's phone light the same pads, and the screen shows who is out and who won", async ({
    page,
    context,
    playwright,
    site,
  }) => {
    const host = { request: await playwright.request.newContext({ baseURL: site.url }) };
    await logIn(host, "host");
    const party = await post(host, "/api/parties");
    await post(host, "/api/parties/join", { code: party.code });
    await post(page, "/api/parties/join", { code: party.code, nickname: "Zed" });
    const { matchId } = await post(host, `/api/parties/${party.id}/rounds`, { format: "socket-says" });
    const match = `/api/matches/${matchId}`;
    await post(host, `${match}/pause`);
    await site.advance(4000);
    const screen = await context.newPage();
    await Promise.all([screen.goto(party.screenUrl), page.goto(`/matches/${matchId}`)]);
    for (const each of [screen, page])
      await each
        .locator("[data-lit]")
        .first()
        .waitFor()
        .then(() => noteLights(each));

    const { sequence } = (await post(host, `${match}/next`, { step: 0 })).view;
    for (const each of [screen, page])
      await expect.poll(() => each.evaluate(() => window.lit)).toEqual(sequence);
    await repeat(page, sequence, (symbol) => pad(page, symbol).tap());
    await expect(heading(page, "Right!")).toBeVisible();
    await post(host, `${match}/actions`, { step: 2, action: "answer", value: [...sequence, "red"] });
    await expect(screen.getByRole("heading", { name: "host is out!" })).toBeVisible();
    await post(host, `${match}/next`, { step: 3 });
    await post(host, `${match}/pause`);
    await expect(screen.getByRole("heading", { name: "Zed is the last one standing!" })).toBeVisible();
    await screen.close();
    await expect(heading(page, "You are the last one standing!")).toBeVisible();
    await inspect(page, "says-room");
    const { standings } = await post(host, `/api/parties/${party.id}/rounds/current/end`);
    expect(standings[0]).toMatchObject({ nickname: "Zed", result: { rounds: 1 } });
  });
});

test("a visitor practises with the arrow keys, and nothing is saved", async ({ page }) => {
  await page.clock.install();
  await page.goto("/socket-says");
  await page.getByRole("radio", { name: "arrows" }).check();
  await button(page, /^Play$/).click();
  const key = (arrow) => page.keyboard.press(`Arrow${arrow[0].toUpperCase()}${arrow.slice(1)}`);
  const watch = (round) => listen(page, round).finally(() => page.clock.fastForward(showMs(round)));
  await repeat(page, await watch(1), key);
  await repeat(page, [(await watch(2))[0] === "up" ? "down" : "up"], key);
  await expect(page.getByRole("status").filter({ hasText: "That was not it. 1 round." })).toHaveCount(1);
  await expect(page.getByText("This is practice")).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});

test("two members duel, one of them in two tabs and one without WebSockets", async ({
  page,
  context,
  browser,
  site,
}) => {
  const bob = await (await browser.newContext({ baseURL: site.url })).newPage();
  await bob.routeWebSocket(/socket.io/, (blocked) => blocked.close());
  await Promise.all([logIn(page, "ann"), logIn(bob, "bob")]);
  const twin = await context.newPage();
  for (const each of [page, twin, bob]) {
    await each.goto("/socket-says");
    await expect(button(each, "Create a duel")).toBeVisible();
  }
  await page.getByRole("radio", { name: "alternative" }).check();
  await button(page, "Create a duel").click();
  const code = await twin.locator("code", { hasText: /^[A-Z\d]{5}$/ }).textContent();
  await bob.getByRole("textbox", { name: "Duel code" }).fill(code.toLowerCase());
  await button(bob, /^Join$/).click();

  await heading(bob, "Get ready").waitFor();
  await site.advance(3000);
  const sequence = await listenAndSkip(site, bob, 1);
  await repeat(twin, sequence);
  await expect(heading(page, "Answered")).toBeVisible();
  await expect(bob.getByText("ann has answered")).toBeVisible();
  await repeat(bob, [sequence[0] === "cyan" ? "white" : "cyan"]);
  for (const each of [page, twin]) await expect(heading(each, "You win!")).toBeVisible();
  await expect(heading(bob, "Game over")).toBeVisible();
  await bob.context().close();
});

test("the quick mode turns the wheel, goes backwards, and draws its tones while the pads stay dark", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/socket-says");
  await page.getByRole("radio", { name: "Quick" }).check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await noteLights(page);
  await button(page, /^Play$/).click();
  for (const round of [1, 2, 3, 4, 5]) {
    const symbols = await listen(page, round);
    const [before, lights] = [
      await pad(page, "red").boundingBox(),
      await page.evaluate(() => window.lit.length),
    ];
    await page.clock.fastForward(800);
    if (round === 5) {
      await expect(page.locator("ellipse[class]")).toBeVisible();
      expect(await page.evaluate(() => window.lit.length)).toBe(lights);
    }
    await page.clock.fastForward(showMs(round, "quick"));
    if (round === 3)
      await expect.poll(async () => (await pad(page, "red").boundingBox()).y).toBeGreaterThan(before.y + 100);
    await repeat(page, round === 4 ? symbols.toReversed() : symbols, (symbol) =>
      page.keyboard.press(symbol[0]),
    );
  }
  expect(await listen(page, 6)).toHaveLength(8);
});
