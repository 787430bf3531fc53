import { games } from "#features/solitaire/server/collections.ts";
import { movesUpTo } from "../support/events.ts";
import { withStore } from "../support/storage.ts";
import { figure, makeMove } from "./card-table.ts";
import { button, expect, inspect, link, logIn, test, told, watch } from "./fixtures.ts";
import { holdTime, play, playUntil, skip } from "./game-time.ts";

const COUNTDOWN = 4000;
/** Longer than the screen takes over any result. */
const SHOW = 10_000;
const UPRIGHT = { viewport: { width: 390, height: 780 }, hasTouch: true };
const heading = (page, name) => page.getByRole("heading", { name });
const itemsOf = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const gameIdOf = (page) => page.url().split("/").at(-1);

/** A party whose host gives their orders without a page. */
async function hostParty(page, form = {}) {
  await logIn(page, "teacher");
  const party = await (await page.request.post("/api/parties", { data: form })).json();
  async function send(method, path = "", data = method === "GET" ? undefined : {}) {
    const reply = await page.request.fetch(`/api/parties/${party.id}${path}`, { method, data });
    await expect(reply).toBeOK();
    return reply.status() === 204 ? undefined : reply.json();
  }
  return {
    ...party,
    send,
    screenPath: new URL(party.screenUrl).pathname,
    order: (order) => send("POST", `/rounds/current/${order}`),
    playAlong: (nickname) => page.request.post("/api/parties/join", { data: { code: party.code, nickname } }),
  };
}

test("a whole evening: a screen and three phones, through a lost reply, reloads and a restart", async ({
  page: screen,
  browser,
  site,
}) => {
  const faults = [];
  async function device(options) {
    const context = await browser.newContext({ ...options, baseURL: site.url, reducedMotion: "reduce" });
    faults.push(watch(context, site.url));
    await context.clock.install();
    return context.newPage();
  }
  const party = await hostParty({ request: (await browser.newContext({ baseURL: site.url })).request });
  await screen.clock.install();
  await screen.setViewportSize({ width: 1024, height: 768 });
  await screen.emulateMedia({ reducedMotion: "reduce" });
  const phones = await Promise.all([
    device({ ...UPRIGHT, colorScheme: "dark" }),
    device({ viewport: { width: 844, height: 340 }, hasTouch: true }),
    device(UPRIGHT),
  ]);
  const [ann, bob, cy] = phones;
  const pass = (ms) => skip(ms, site, screen, ...phones);
  async function join(phone, nickname) {
    await phone.getByLabel("Nickname").fill(nickname);
    await button(phone, "Join the party").click();
  }

  // Ann is on plain HTTP, which has no wake lock. Bob's network blocks WebSockets.
  await ann.addInitScript(() => {
    delete Navigator.prototype.wakeLock;
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.video = this;
      return play.call(this);
    };
  });
  await bob.routeWebSocket(/socket\.io/, (socket) => socket.close());
  const scanned = `/join/${party.code}`;
  await Promise.all([screen.goto(party.screenPath), ann.goto(scanned), bob.goto("/join")]);
  const code = await screen.getByText(/^[A-Z]{3} [A-Z]{3}$/).textContent();
  await inspect(ann, "party-door");
  await ann.route("**/api/parties/join*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await join(ann, "<b>Ann");
  await expect(heading(ann, "You are in!")).toBeVisible();
  await expect(button(ann, "Account of <b>Ann").locator("img")).toHaveAttribute("src", /kind=face/);
  await bob.getByLabel("Code").fill(code.toLowerCase());
  await join(bob, "<B>ann");
  await expect(bob.getByText("Someone in the room has that nickname")).toBeVisible();
  await join(bob, "Sh1thead");
  await expect(bob.getByText("could upset someone")).toBeVisible();
  await expect(bob.getByLabel("Nickname")).toHaveValue("Sh1thead");
  await join(bob, "Bob");
  await expect(itemsOf(screen, "Players")).toHaveText(["<b>Ann", "Bob"]);

  // A live region is heard only if it was there before its words.
  const region = await told(bob, "You are in!").elementHandle();
  await party.send("POST", "/rounds", { format: "solitaire", briefing: true });
  await expect.poll(() => region.textContent()).toContain("Round 1: Solitaire");
  await expect(itemsOf(screen, "How to play").locator("svg")).toHaveCount(3);
  await expect(itemsOf(ann, "How to play")).toHaveCount(3);
  await inspect(ann, "party-briefing");
  await button(bob, "Try the controls").click();
  await expect(bob.getByRole("region", { name: "Card table" })).toBeVisible();
  await button(bob, "Ready").click();
  await expect(itemsOf(screen, "Who is ready").filter({ has: screen.getByLabel("Ready") })).toHaveText([
    "Bob",
  ]);
  await party.order("start");
  await expect(ann.getByRole("timer")).toBeVisible();
  await pass(COUNTDOWN);
  await cy.goto(scanned);
  await join(cy, "Cy");
  for (const phone of phones) await expect(phone.locator("[data-face]")).toHaveCount(7);
  expect(await ann.evaluate(() => !video.paused && !video.muted && video.currentTime > 0)).toBe(true);
  await button(cy, "Help").click();
  await expect(cy.getByRole("dialog")).toContainText("with no hint or undo");
  await cy.keyboard.press("Escape");

  const gameOf = (phone) => `/v1/game/${gameIdOf(phone)}`;
  const { state } = await withStore(site.storage, (store) => store.get(games, gameIdOf(ann)));
  for (const data of movesUpTo(state, 2)) await bob.request.put(gameOf(bob), { data });
  const moves = movesUpTo(state, 1);
  for (const data of moves.slice(0, -1)) await ann.request.put(gameOf(ann), { data });
  await site.kill();
  await site.start();
  await ann.reload();
  await expect(figure(ann, "Moves")).toContainText(String(moves.length - 1));
  await expect(ann.getByRole("region", { name: "Card table" })).toBeVisible();
  await makeMove(ann, moves.at(-1));
  await expect(ann.getByRole("complementary")).toContainText("2nd of 3");
  await expect(told(screen, "Play has begun.")).toBeAttached();

  await party.order("pause");
  await expect(heading(screen, "Paused")).toBeVisible();
  const cover = ann.getByRole("dialog", { name: "Paused" });
  const frozen = await screen.getByRole("timer").textContent();
  await expect(cover).toContainText(frozen);
  await pass(5000);
  await expect(screen.getByRole("timer")).toHaveText(frozen);
  await party.order("resume");
  await expect(cover).toBeHidden();

  await ann.request.post(`${gameOf(ann)}/give-up`);
  await expect(() =>
    pass(1000).then(() => expect(heading(ann, "Your result is in")).toBeVisible({ timeout: 50 })),
  ).toPass({ intervals: [0] });
  await expect(itemsOf(ann, "Leaders").first()).toContainText("Bob");
  await button(ann, "Applause").click();
  await expect(screen.locator("[data-reaction=clap]")).toHaveCount(1);

  // A phone that is locked as the round ends.
  await cy.context().setOffline(true);
  await party.order("end");
  await expect(heading(screen, "Round winner")).toBeVisible();
  await expect(heading(bob, "Here come the results")).toBeFocused();
  await expect(itemsOf(bob, "Players")).toHaveCount(0);
  await pass(SHOW);
  await expect(heading(bob, "You won the round!")).toBeVisible();
  await expect(heading(ann, "2nd this round")).toBeVisible();
  await expect(ann.getByText("+775")).toBeVisible();
  await cy.context().setOffline(false);
  await cy.reload();
  await expect(heading(cy, "No score this round")).toBeVisible();
  await cy.goto(scanned);
  await expect(itemsOf(cy, "Players")).toHaveText([/Bob.*1,000/, /Ann.*775/, /Cy.*100/]);
  const idOf = async (name) =>
    (await party.send("GET")).players.find(({ nickname }) => nickname === name).userId;
  await party.send("DELETE", `/players/${await idOf("Cy")}`);
  await expect(cy.getByText("The host has removed you")).toBeVisible();

  // Bob scans again, in another browser.
  await phones.splice(1, 1)[0].context().close();
  await party.send("PUT", "", { locked: true, inviteSignUp: false, curtain: true });
  await expect(screen.getByRole("main")).toHaveText(/^Back in a moment(?!.*Bob)/);
  await cy.context().clearCookies();
  await pass(SHOW);
  const door = async () => (await site.send("GET", `/api/parties/door?code=${party.code}`)).body;
  await expect.poll(async () => (await door()).claimable, { intervals: [100] }).toHaveLength(1);
  await cy.goto(scanned);
  await button(cy, "Bob").click();
  await expect(heading(cy, "Waiting for the host")).toBeVisible();
  const number = await cy.getByText(/^\d\d$/).textContent();
  const [claim] = (await party.send("GET")).claims;
  expect(claim.number).toBe(Number(number));
  await party.send("PUT", `/claims/${claim.id}`, { approved: true });
  await pass(2000);
  await expect(heading(cy, "You won the round!")).toBeVisible();

  await party.send("PUT", "", { curtain: false });
  await party.send("POST", "/end");
  await expect(heading(cy, "Who has won the party?")).toBeVisible();
  await expect(() =>
    pass(3000).then(() => expect(itemsOf(screen, "1st place")).toHaveText(["Bob"], { timeout: 50 })),
  ).toPass({ intervals: [0] });
  await pass(1000);
  await expect(heading(cy, "You won the party!")).toBeVisible();
  await expect(heading(ann, "You finished 2nd")).toBeVisible();
  await expect(ann.getByText(/Sign up/)).toHaveCount(0);
  await inspect(ann, "party-end");
  const [download] = await Promise.all([ann.waitForEvent("download"), link(ann, "Download as CSV").click()]);
  expect(download.suggestedFilename()).toMatch(/^party-.*\.csv$/);

  const next = await party.send("POST", "/again");
  await expect(ann).toHaveURL(`/party/${next.id}`);
  await expect(itemsOf(screen, "Players")).toHaveText(["<b>Ann", "Bob"]);
  expect(faults.flat()).toEqual([]);
});

test("a class picks teams under generated names, and the screen shows the teams and five players", async ({
  page: phone,
  browser,
  site,
}) => {
  const screen = await (await browser.newContext({ baseURL: site.url, reducedMotion: "reduce" })).newPage();
  const party = await hostParty(screen, {
    teams: 2,
    teamChoice: true,
    nicknames: "generated",
    ranking: "top",
  });
  for (const _ of Array(6)) await site.send("POST", "/api/parties/join", { code: party.code });
  await Promise.all([screen.goto(party.screenPath), phone.goto(`/join/${party.code}`)]);
  await expect(phone.getByText("surprise name")).toBeVisible();
  await expect(phone.getByLabel("Nickname")).toHaveCount(0);
  await button(phone, "Join the party").click();
  await button(phone, /^Whales/).click();
  await expect(itemsOf(screen, "Whales")).toHaveCount(4);
  await expect(itemsOf(screen, "Foxes")).toHaveCount(3);

  await party.send("PUT", "", { locked: true });
  await button(phone, "Leave the party").click();
  await button(phone, /^Leave$/).click();
  await phone.getByLabel("Code").fill(party.code);
  await expect(phone.getByText("The door is locked")).toBeVisible();
  await button(phone, "Join the party").click();
  await expect(itemsOf(phone, "Players")).toHaveCount(6);
  await expect(button(phone, /^Show all/)).toHaveCount(0);

  await party.send("POST", "/rounds", { format: "solitaire" });
  await site.advance(COUNTDOWN);
  const attempt = await phone.request.post(`/api/parties/${party.id}/rounds/current/attempt`);
  const { gameId } = await attempt.json();
  const { state } = await withStore(site.storage, (store) => store.get(games, gameId));
  for (const data of movesUpTo(state, 1)) await phone.request.put(`/v1/game/${gameId}`, { data });
  await expect(itemsOf(screen, "Live ranking")).toHaveCount(5);
  await party.order("end");
  await expect(itemsOf(screen, "Round winners")).toHaveText(["Whales"]);
});

test("a host who plays along is not led from the big screen into their game, and its long title fits", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.setViewportSize({ width: 1024, height: 768 });
  const party = await hostParty(page);
  await page.goto(`/party/${party.id}`);
  await button(page, "Play along").click();
  await expect(itemsOf(page, "Players")).toHaveCount(1);
  await page.goto(party.screenPath);
  await party.send("POST", "/rounds", { format: "chase-survival" });
  const title = page.getByRole("heading", { level: 1 }).getByText("Monster Chase: Survival");
  await skip(COUNTDOWN, site, page);
  await expect(title).toBeInViewport({ ratio: 1 });
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await party.order("end");
  await expect(heading(page, "Nobody scored!")).toBeVisible();
  expect((await party.send("GET")).rounds).toMatchObject([{ final: true, standings: [] }]);
  await expect(page).toHaveURL(party.screenPath);
});

test("a run goes on after a reload, and counts when the party ends in the middle of it", async ({
  page,
  site,
}) => {
  await holdTime(page);
  const party = await hostParty(page);
  await party.playAlong();
  await party.send("POST", "/rounds", { format: "chase", options: { difficulty: "easy" } });
  await site.advance(COUNTDOWN);
  await page.goto(`/party/${party.id}`);
  const status = page.getByRole("status").filter({ hasText: /^Score.*Lives/ });
  async function begin() {
    await playUntil(page, page.getByText("Catch the rabbit, and dodge"), 400);
    await skip(3000, site, page);
    await expect(status).toBeAttached();
  }
  await begin();
  const run = page.url();
  await play(page, 1200);
  await page.reload();
  await begin();
  expect(page.url()).toBe(run);
  await play(page, 1200);
  await party.send("POST", "/end");
  const duration = async () => (await (await page.request.get("/chase/games")).json()).items[0]?.duration;
  await expect.poll(duration).toBe(2);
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

test("points stay on one line beside a long nickname, and the host removes a player", async ({
  page,
  site,
}) => {
  const party = await hostParty(page);
  await party.playAlong("W".repeat(20));
  await site.send("POST", "/api/parties/join", { code: party.code, nickname: "Cy" });
  await party.send("POST", "/rounds", { format: "solitaire" });
  await site.advance(COUNTDOWN);
  const { gameId } = await party.order("attempt");
  const { state } = await withStore(site.storage, (store) => store.get(games, gameId));
  for (const data of movesUpTo(state, 1)) await page.request.put(`/v1/game/${gameId}`, { data });
  await party.order("end");
  await site.advance(SHOW);

  await page.setViewportSize({ width: 360, height: 780 });
  await page.goto(`/party/${party.id}`);
  const points = itemsOf(page, "Players").getByText("1,000");
  const lines = await points.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);

  await button(page, "Manage Cy").click();
  await page.getByRole("menuitem", { name: "Remove" }).click();
  await button(page, /^Remove$/).click();
  await expect(itemsOf(page, "Players")).toHaveCount(1);
});
