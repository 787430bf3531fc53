import { games } from "#features/solitaire/server/collections.ts";
import { movesUpTo } from "../support/events.ts";
import { withStore } from "../support/storage.ts";
import { figure, makeMove } from "./card-table.ts";
import { button, expect, inspect, link, logIn, test, told, watch } from "./fixtures.ts";

const heading = (page, name) => page.getByRole("heading", { name });
const players = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
const UPRIGHT = { viewport: { width: 390, height: 780 }, hasTouch: true };

test("a host who plays along is not led from the big screen into their game", async ({ page: host }) => {
  await logIn(host, "presenter");
  await host.goto("/party");
  await button(host, "Host a party").click();
  await button(host, "Play along").click();
  await expect(players(host)).toHaveCount(1);
  const path = `/api/parties/${host.url().split("/").at(-1)}`;
  await host.goto(await link(host, "Open the big screen").getAttribute("href"));
  const screenUrl = host.url();
  await host.request.post(`${path}/rounds`, { data: { format: "solitaire", seconds: 5 } });
  const round = async () => (await (await host.request.get(path)).json()).rounds[0];
  await expect.poll(round).toMatchObject({ final: true, standings: [] });
  expect(host.url()).toBe(screenUrl);
});

test("a whole evening: a host, a screen and three phones, through a lost reply, reloads and a restart", async ({
  page: host,
  browser,
  site,
}) => {
  const faults = [];
  async function device(options) {
    const context = await browser.newContext({ ...options, baseURL: site.url });
    faults.push(watch(context, site.url));
    return context.newPage();
  }
  async function picture(page, name) {
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/party-${name}.png` });
  }

  await logIn(host, "teacher");
  await host.goto("/party");
  await inspect(host, "party-start");
  await button(host, "Host a party").click();
  const screen = await device({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });
  await screen.goto(await link(host, "Open the big screen").getAttribute("href"));
  const code = await host.getByText(/^[A-Z]{3} [A-Z]{3}$/).textContent();
  await expect(screen.getByText(code).first()).toBeVisible();

  const phones = [
    await device({ ...UPRIGHT, colorScheme: "dark" }),
    await device({ viewport: { width: 844, height: 340 }, hasTouch: true }),
    await device(UPRIGHT),
  ];
  const [ann, bob, cy] = phones;
  async function join(phone, nickname) {
    await phone.getByLabel("Nickname").fill(nickname);
    await button(phone, "Join the party").click();
  }
  const scanned = `/join/${code.replace(" ", "")}`;
  await ann.goto(scanned);
  await inspect(ann, "party-door");
  await ann.route("**/api/parties/join*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await join(ann, "<b>Ann");
  await expect(heading(ann, "You are in!")).toBeVisible();
  await bob.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await bob.goto("/join");
  await bob.getByLabel("Code").fill(code.toLowerCase());
  await join(bob, "<B>ann");
  await expect(bob.getByText("Someone in the room has that nickname")).toBeVisible();
  await join(bob, "Bob");
  await expect(players(host)).toHaveText([/<b>Ann/, /Bob/]);
  await expect(screen.getByText("<b>Ann")).toBeVisible();
  await inspect(ann, "party-lobby");

  await button(host, "Add a game").click();
  await button(host, /^Solitaire/).click();
  await button(host, "Add the round").click();
  await expect(host.getByRole("dialog")).toHaveCount(0);
  await inspect(host, "party-desk");
  // A live region is heard only if it was there before its words.
  const region = await told(host, "Your party is open").elementHandle();
  await button(host, "Start round 1: Solitaire").click();
  await button(host, "Start the game").click();
  await expect.poll(() => region.textContent()).toContain("Round 1: Solitaire");
  await expect(heading(bob, "Round 1: Solitaire")).toBeVisible();
  await picture(bob, "countdown");
  await expect(ann.locator("[data-face]")).toHaveCount(7);
  await expect(bob.locator("[data-face]")).toHaveCount(7);
  await cy.goto(scanned);
  await join(cy, "Cy");
  await expect(cy.locator("[data-face]")).toHaveCount(7);

  const gameOf = (phone) => `/v1/game/${phone.url().split("/").at(-1)}`;
  const { state } = await withStore(site.storage, (store) => store.get(games, ann.url().split("/").at(-1)));
  for (const data of movesUpTo(state, 2)) await bob.request.put(gameOf(bob), { data });
  const moves = movesUpTo(state, 1);
  for (const data of moves.slice(0, -1)) await ann.request.put(gameOf(ann), { data });
  await site.kill();
  await site.start();
  await ann.reload();
  await expect(figure(ann, "Moves")).toContainText(String(moves.length - 1));
  await makeMove(ann, moves.at(-1));
  await expect(ann.getByRole("complementary")).toContainText("2nd of 3");
  await expect(told(screen, "Play has begun.")).toBeAttached();
  await picture(ann, "game");
  await picture(screen, "race");

  // A phone that is locked as the round ends.
  await cy.context().setOffline(true);
  await button(host, "End the round now").click();
  await button(host, /^End the round$/).click();
  await expect(heading(bob, "You won the round!")).toBeVisible();
  await expect(ann.getByText("+775")).toBeVisible();
  await expect(heading(ann, "2nd this round")).toBeFocused();
  await picture(ann, "result");
  await picture(bob, "result-sideways");
  await cy.context().setOffline(false);
  await cy.reload();
  await expect(heading(cy, "No score this round")).toBeVisible();
  await cy.goto(scanned);
  await expect(players(cy)).toHaveText([/Bob.*1,000/, /Ann.*775/, /Cy.*100/]);
  await button(host, "Manage Cy").click();
  await host.getByRole("menuitem", { name: "Remove" }).click();
  await button(host, /^Remove$/).click();
  await expect(cy.getByText("The host has removed you")).toBeVisible();

  await button(host, "Add a game").click();
  await button(host, /^Monster Chase /).click();
  await host.getByLabel("Difficulty").selectOption("easy");
  await button(host, "Add the round").click();
  await button(host, "Start round 2: Monster Chase").click();
  await button(host, "Start the game").click();
  const status = (phone) => phone.getByRole("status").filter({ hasText: /^Score/ });
  // Two countdowns and the drawing of the sprites come first, on five pages at once.
  await expect(status(ann)).toContainText("Lives", { timeout: 45_000 });
  const run = ann.url();
  await ann.reload();
  await expect(status(ann)).toContainText("Lives");
  expect(ann.url()).toBe(run);
  await picture(ann, "chase");
  // A duration is in whole seconds, so the run must go on for more than one.
  await ann.waitForTimeout(2500);
  await button(host, "End the party").click();
  await button(host, "Show the podium").click();

  await expect(heading(ann, /^You (finished|won the party)/)).toBeVisible();
  await expect(screen.getByRole("list", { name: "Podium" })).toContainText("Bob");
  await picture(screen, "podium");
  await inspect(ann, "party-end");
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    link(host, "Download as CSV").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^party-.*\.csv$/);
  expect((await (await ann.request.get("/chase/games")).json()).items[0].duration).toBeGreaterThan(0);
  for (const page of [screen, ...phones]) await page.context().close();
  expect(faults.flat()).toEqual([]);
});

test("the host picks another address, and the big screen follows", async ({ page: host, context, site }) => {
  await logIn(host, "presenter");
  const party = await (
    await host.request.post("/api/parties", { data: {}, headers: { host: "old.test" } })
  ).json();
  const screen = await context.newPage();
  await screen.goto(new URL(party.screenUrl).pathname);
  await expect(screen.getByText("old.test/join").first()).toBeVisible();
  await host.goto(`/party/${party.id}`);
  await inspect(host, "party-addresses");
  await host.getByLabel("Address for phones").selectOption(site.url);
  await expect(screen.getByText(`${new URL(site.url).host}/join`).first()).toBeVisible();
});

test("points stay on one line beside a long nickname, and a long title fits the big screen", async ({
  page,
  site,
}) => {
  await logIn(page, "widest");
  const post = async (path, data = {}) => (await page.request.post(path, { data })).json();
  const { id, code, screenUrl } = await post("/api/parties");
  const rounds = `/api/parties/${id}/rounds`;
  await post("/api/parties/join", { code, nickname: "W".repeat(20) });
  await post(rounds, { format: "solitaire" });
  const start = () => post(`${rounds}/current/attempt`);
  await expect.poll(start, { intervals: [250] }).toHaveProperty("gameId");
  const { gameId } = await start();
  const { state } = await withStore(site.storage, (store) => store.get(games, gameId));
  for (const data of movesUpTo(state, 1)) await page.request.put(`/v1/game/${gameId}`, { data });
  await post(`${rounds}/current/end`);

  await page.setViewportSize({ width: 360, height: 780 });
  await page.goto(`/party/${id}`);
  const points = players(page).getByText("1,000");
  const lines = await points.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);

  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(new URL(screenUrl).pathname);
  await post(rounds, { format: "chase-survival" });
  const title = page.getByRole("heading", { level: 1 }).getByText("Monster Chase: Survival");
  await expect(title).toBeInViewport({ ratio: 1 });
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
