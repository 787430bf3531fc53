import { MOVE_HEADERS, pageHeaders } from "../../bench/page-headers.ts";
import { DRAW, EASY_DEAL, EASY_OPENING, move } from "../support/deals.ts";
import { cardAt, figure, makeMove, openDeal, STILL } from "./card-table.ts";
import { button, expect, link, logIn, logInByForm, settle, test } from "./fixtures.ts";

test.use(STILL);

const read = async (page, path) => (await page.request.get(path)).json();
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const loseReply = (page) =>
  page.route("**/v1/game", (route) => route.fetch().then(() => route.abort()), { times: 1 });

test("a deal whose reply is lost is the same game, and New game gives up nothing until it deals", async ({
  page,
  context,
}) => {
  await logIn(page, "ann");
  const staleTab = await context.newPage();
  await staleTab.goto("/solitaire");
  await expect(button(staleTab, "Play the daily deal")).toBeVisible();
  await page.goto("/solitaire");
  await loseReply(page);
  for (const tab of [page, staleTab]) {
    await button(tab, "Play the daily deal").click();
    await expect(tab.getByRole("heading", { name: "Daily deal · ranked" })).toBeVisible();
  }
  expect(staleTab.url()).toBe(page.url());
  await staleTab.close();
  const statuses = async () => (await read(page, "/v1/games")).items.map(({ status }) => status);

  await page.route("**/v1/game", (route) => route.abort(), { times: 3 });
  await button(page, "New game").click();
  await confirm(page, "Deal");
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  expect(await statuses()).toEqual(["playing"]);
  await loseReply(page);
  await button(page, "New game").click();
  await confirm(page, "Deal");
  await expect(page.getByRole("heading", { name: "Draw 3 · ranked" })).toBeVisible();
  expect(await statuses()).toEqual(["playing", "given-up"]);

  await page.goto("/solitaire");
  await button(page, "Try again, unranked").click();
  await button(page, "Give up").click();
  await confirm(page, "Give up");
  await expect(page.getByRole("heading", { name: "This practice attempt" })).toBeVisible();
  await expect(page.getByText("You gave up your first attempt. That one stands.")).toBeVisible();
});

test("a hint that hangs is asked for again, and one for an outdated table reloads the game", async ({
  page,
}) => {
  // Playwright's clock does not reach this timer, so the test decides when a time limit is up.
  await page.addInitScript(() => {
    AbortSignal.timeout = () => {
      const limit = new AbortController();
      addEventListener("time-up", () => limit.abort());
      return limit.signal;
    };
  });
  const id = await openDeal(page, 1, EASY_DEAL);
  const held = [];
  await page.route("**/hint", (route) => held.push(route), { times: 1 });
  await page.request.put(`/v1/game/${id}`, { data: DRAW });
  await button(page, "Hint").click();
  await expect(page.getByText("Thinking…")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event("time-up")));
  await expect(page.getByText(/^You can win/)).toBeVisible();
  await expect(figure(page, "Moves")).toHaveText("1");

  await page.route("**/hint", async (route) => {
    await page.request.post(`/v1/game/${id}/give-up`);
    await route.continue();
  });
  await button(page, "Play it").click();
  await expect(page.getByRole("heading", { name: /^Replay/ })).toBeVisible();
});

test("moves that cannot be sent outlast an illegal one, a reload, another page and another login", async ({
  page,
  context,
}) => {
  await logIn(page, "ann");
  const id = await openDeal(page, 1, EASY_DEAL);
  const path = `/v1/game/${id}`;
  const cutOff = () =>
    page.route(`**${path}`, (route) =>
      route.request().method() === "PUT" ? route.abort() : route.continue(),
    );

  await cutOff();
  await makeMove(page, move("2H", "pile5", "pile7"));
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await expect(cardAt(page, "2H")).toHaveAttribute("data-place", "pile5");
  for (const next of [EASY_OPENING[0], DRAW]) await makeMove(page, next);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Sending your last moves" })).toBeVisible();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await page.unrouteAll();
  await expect(figure(page, "Moves")).toHaveText("2");

  await cutOff();
  await makeMove(page, DRAW);
  await page.goto("/leaderboards");
  await page.unrouteAll();
  await expect.poll(async () => (await read(page, path)).moves).toBe(3);

  await page.goto(`/solitaire/${id}`);
  await expect(figure(page, "Moves")).toHaveText("3");
  await expect(cardAt(page, "2H")).toBeVisible();
  // The table hears keys a moment after it shows.
  await settle(page);
  await context.clearCookies();
  await page.keyboard.press("d");
  await expect(page.getByText("You are logged out.")).toBeVisible();
  await expect(link(page, "log in again")).toBeVisible();
  await logIn(page, "bob");
  await expect(page.getByText("Someone else is logged in now.")).toBeVisible();
  await logIn(page, "ann");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(figure(page, "Moves")).toHaveText("4");

  // The benchmarks send the same, less what the browser adds to every request.
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.postDataJSON()?.version === 4),
    page.keyboard.press("d"),
  ]);
  const { cookie, ...sent } = await request.allHeaders();
  const userId = (await read(page, "/api/user")).id;
  const { cookie: timedCookie, ...timed } = {
    ...pageHeaders(page.url(), { token: "a", userId }),
    ...MOVE_HEADERS,
  };
  const browsers =
    /^(accept.*|connection|content-length|host|referer|user-agent|sec-ch-.*|sec-fetch-(dest|mode))$/;
  expect(Object.fromEntries(Object.entries(sent).filter(([name]) => !browsers.test(name)))).toEqual({
    ...timed,
    "idempotency-key": expect.stringMatching(/^[\d-]{7,43}$/),
  });
  const namesIn = (cookies) => cookies.match(/\w+(?==)/g).sort();
  expect(namesIn(cookie)).toEqual(namesIn(timedCookie));
});

test("another user's pages send none of the moves that wait, and they go at their owner's next login", async ({
  page,
}) => {
  await logIn(page, "ann");
  const path = `/v1/game/${await openDeal(page, 1, EASY_DEAL)}`;
  await page.route(`**${path}`, (route) => route.abort());
  await makeMove(page, DRAW);
  await page.goto("/healthz");
  await page.unrouteAll();
  const sent = [];
  page.on("request", (request) => request.method() === "PUT" && sent.push(request.url()));
  await logIn(page, "bob");
  await page.goto("/solitaire");
  await settle(page);
  expect(sent).toEqual([]);

  await page.context().clearCookies();
  await page.goto("/login");
  await logInByForm(page, "ann");
  await expect.poll(async () => (await read(page, path)).moves).toBe(1);
});
