import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { card, cards, DRAW, FILLING_THE_CELLS, move } from "#tests/support/deals.ts";
import { holdEvent } from "#tests/support/events.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { newGame, playAll, secretWin } from "#tests/support/solitaire.ts";
import { writeDeal } from "../rules/deal.ts";
import { spider } from "../rules/spider/variant.ts";
import { games } from "./collections.ts";

const ROW = move("", "draw", "pile1");

const SPIDER_DEAL = {
  piles: ["KS QS JS TS 9S 8S", "KS QS JS TS 9S 7S", "KS QS JS TS 9S 6S", "KS QS JS TS 9S 5S"]
    .concat([
      "KS QS JS TS 4S",
      "KS QS JS TS 3S",
      "KS QS JS TS 2S",
      "KS QS JS TS AS",
      "9S 9S 9S 9S 8S",
      "8S 8S 8S 8S 8S",
    ])
    .map(cards),
  stock: cards(`8S ${"7S 6S 5S 4S 3S 2S AS ".repeat(7)}`),
};

async function start() {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const ann = await site.signUp("ann");
  const deal = async (form, player = ann) => `/v1/game/${body(await player.post("/v1/game", form)).id}`;
  return { site, ann, deal };
}

function countFaces(reply) {
  return reply.text.match(/"suit"/g)?.length ?? 0;
}

test("a deal that cannot be made is refused in words", async () => {
  const { ann } = await start();
  for (const [form, words] of [
    [{}, /draw/],
    [{ variant: "yukon" }, /variant/],
    [{ draw: 1, deal: 5 }, /Only FreeCell/],
    [{ variant: "freecell", deal: 0 }, /from 1 to/],
    [{ variant: "freecell", deal: 1.5 }, /from 1 to/],
    [{ variant: "freecell", deal: SPIDER_DEAL }, /8 piles, not 10/],
    [{ variant: "spider", suits: 3 }, /suits/],
    [{ variant: "spider", suits: 2, deal: SPIDER_DEAL }, /KS is in the deal more than 4 times/],
    [{ variant: "spider", suits: 4, deal: "winnable" }, /1 and 2 suits/],
    [{ variant: "spider", suits: 4, deal: "daily" }, /has 2 suits/],
  ])
    expect(await ann.post("/v1/game", form), JSON.stringify(form)).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(words) },
    });
});

describe("FreeCell", () => {
  test("a numbered deal is Microsoft's and unranked, and Klondike's lists do not show it", async () => {
    const { ann, deal } = await start();
    const url = await deal({ variant: "FreeCell", deal: "1", draw: 0 });
    const game = await playAll(ann, url, [FILLING_THE_CELLS[0]]);
    expect(game).toMatchObject({
      variant: "freecell",
      drawCount: null,
      deal: "numbered",
      dealNumber: 1,
      ranked: false,
    });
    expect(Object.keys(game.state)).toHaveLength(16);
    expect(writeDeal(game.state).piles[0]).toEqual(cards("JD KD 2S 4C 3S 6D"));
    await ann.post(`${url}/give-up`);
    await newGame(ann);

    const totals = async (query) => [
      body(await ann.get(`/v1/games${query}`)).total,
      body(await ann.get(`/v1/stats${query}`)).played,
    ];
    expect(await totals("")).toEqual([2, 1]);
    expect(await totals("?variant=klondike")).toEqual([1, 0]);
    expect(await totals("?variant=freecell")).toEqual([1, 1]);
    expect(await totals("?variant=spider")).toEqual([0, 0]);
    expect(await totals("?variant=all")).toEqual([2, 1]);
  });

  test("a run that is too long is refused with how many can move", async () => {
    const { ann, deal } = await start();
    const piles = [
      "2C 3C 4C 5C 6C 9S 8H",
      "7C 8C 9C TC JC QC TH",
      "2D 3D 4D 5D 6D 7D 8D",
      "9D TD JD QD KD AD AC",
      "2H 3H 4H 5H 6H 7H",
      "9H JH QH KH AH KC",
      "2S 3S 4S 5S 6S 7S",
      "8S TS JS QS KS AS",
    ].map(cards);
    const supplied = await deal({ variant: "freecell", deal: { piles } });
    await playAll(
      ann,
      supplied,
      cards("8D 7D 6D 5D").map((text, at) => move(text, "pile3", `cell${at + 1}`)),
    );
    expect(await ann.put(supplied, move("9S 8H", "pile1", "pile2"))).toMatchObject(
      refused(400, "solitaire/run-too-long", { limit: 1, error: expect.stringContaining("Only 1 card") }),
    );
  });

  test("a lost game is known as lost, goes back to where it could be won, and hints win it from there", async () => {
    const { ann, deal } = await start();
    const url = await deal({ variant: "freecell", deal: 1 });
    expect(await ann.post(`${url}/rewind`)).toMatchObject(refused(409, "solitaire/not-lost"));
    await playAll(ann, url, FILLING_THE_CELLS);
    expect(body(await ann.get(`${url}/winnable`))).toEqual({ winnable: false, version: 4 });
    expect(body(await ann.get(url)).hinted).toBe(false);

    let game = body(await ann.post(`${url}/rewind`, { version: 4 }));
    expect(game).toMatchObject({ hinted: true, canRedo: true });
    expect(body(await ann.post(`${url}/rewind`, { version: 4 }))).toEqual(game);
    expect(await ann.post(`${url}/rewind`, { version: 3 })).toMatchObject(
      refused(409, "solitaire/stale-version"),
    );
    await ann.post(`${url}/redo`);
    expect(body(await ann.post(`${url}/hint`))).toMatchObject({ winnable: false, move: null });
    await ann.post(`${url}/undo`);

    while (!game.canFinish) game = body(await ann.put(url, body(await ann.post(`${url}/hint`)).move));
    expect(body(await ann.post(`${url}/finish`))).toMatchObject({ status: "won", score: 520 });
  });

  test("a review names the move that lost", async () => {
    const { site, ann, deal } = await start();
    const url = await deal({ variant: "freecell", deal: 1 });
    await playAll(ann, url, FILLING_THE_CELLS);
    await ann.post(`${url}/give-up`);
    const { outcome, losingMove, line } = body(await site.get(`${url}/review`));
    expect(outcome).toBe("lost-by-a-move");
    const moves = [...FILLING_THE_CELLS.slice(0, losingMove.number - 1), ...line.moves];
    expect((await playAll(ann, await deal({ variant: "freecell", deal: 1 }), moves)).status).toBe("won");
  });

  test("its daily deal is its own, and its board goes by time", async () => {
    const { site, ann, deal } = await start();
    await newGame(ann, 3, "daily");
    for (const [player, ms] of [
      [ann, MINUTE],
      [await site.signUp("bob"), SECOND],
    ]) {
      const url = await deal({ variant: "freecell", deal: "daily" }, player);
      expect(await player.get(`${url}/winnable`)).toMatchObject(refused(409, "solitaire/daily-secret"));
      const [first, ...rest] = await secretWin(site, url);
      await player.put(url, first);
      site.clock.advance(ms);
      await playAll(player, url, rest);
    }
    const { top } = body(await site.get("/api/leaderboards/solitaire-freecell-daily"));
    expect(top.map(({ user, seconds }) => [user.username, seconds])).toEqual([
      ["bob", 1],
      ["ann", 60],
    ]);
    expect(body(await site.get("/api/leaderboards/solitaire-daily")).top).toEqual([]);
    expect(body(await ann.get("/v1/daily?variant=freecell")).game.status).toBe("won");
    expect(body(await ann.get("/v1/daily")).game).toMatchObject({ status: "playing", ranked: true });
  });
});

describe("Spider", () => {
  const up = (text) => cards(text).map((each) => ({ ...card(each), up: true }));

  /** No route can ask for a position, so the store is told. */
  async function startAt(table) {
    const { site, ann, deal } = await start();
    const url = await deal({ variant: "spider" });
    const [id, state] = [url.split("/").at(-1), spider.encode(spider.stateOf(table, {}))];
    await site.server.services.store.transaction(id, (tx) => tx.update(games, { id }, { set: { state } }));
    return { ann, url };
  }

  test("with no win in sight a hint is a guess and says so, and at a dead end it says that", async () => {
    const { ann, url } = await startAt({
      pile1: [{ ...card("2S"), up: false }, ...up("7S")],
      pile2: up("8S"),
    });
    const guess = move("7S", "pile1", "pile2");
    expect(body(await ann.post(`${url}/hint`))).toEqual({
      winnable: null,
      move: guess,
      guess: true,
      version: 0,
    });
    const dead = await startAt(Object.fromEntries(spider.layout.piles.map((pile) => [pile, up("5S 9S")])));
    expect(body(await dead.ann.post(`${dead.url}/hint`))).toMatchObject({ winnable: false, guess: false });
  });

  test("Finish joins the last run", async () => {
    const run = up("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS");
    const stacks = Object.fromEntries(spider.layout.stacks.slice(1).map((stack) => [stack, run]));
    const { ann, url } = await startAt({
      ...stacks,
      pile1: [...run.slice(9), ...run.slice(0, 4)],
      pile2: run.slice(4, 9),
    });
    expect(body(await ann.post(`${url}/finish`))).toMatchObject({ status: "won", moves: 3, score: 597 });
  });

  test("no route shows a face-down card of a game in progress", async () => {
    const { ann, deal } = await start();
    const url = await deal({ variant: "spider", suits: 4 });
    expect(countFaces(await ann.get(url))).toBe(10);
    const dealt = await ann.put(url, DRAW);
    expect([countFaces(dealt), dealt.body.score, dealt.body.state.draw.length]).toEqual([20, 499, 40]);
    expect(countFaces(await ann.put(url, { ...ROW, version: 7 }))).toBe(20);
    const history = await ann.get(`${url}/history`);
    expect([countFaces(history), history.body.items[1].move]).toEqual([30, ROW]);
    expect(await ann.get(`${url}/review`)).toMatchObject(refused(409, "solitaire/not-over"));
    expect(await ann.get(`${url}/winnable`)).toMatchObject(refused(409, "solitaire/freecell-only"));
  });

  test("a winnable deal is won; a run leaves by itself, and undo brings it back", async () => {
    const { site, ann, deal } = await start();
    const url = await deal({ variant: "spider", suits: 1, deal: "winnable" });
    const win = await secretWin(site, url);
    let [before, game] = [undefined, body(await ann.get(url))];
    while (game.state.stack1.length === 0) [before, game] = [game, body(await ann.put(url, win[game.moves]))];
    expect(body(await ann.post(`${url}/undo`))).toMatchObject({ state: before.state, score: before.score });
    expect(await playAll(ann, url, win.slice(before.moves))).toMatchObject({
      status: "won",
      score: 1300 - win.length,
    });
    expect(body(await ann.get("/v1/stats?variant=spider"))).toMatchObject({
      won: 1,
      spider1: { won: 1 },
      spider2: { won: 0 },
    });
  });
});

test.each([
  ["freecell", {}, 52],
  ["spider", { suits: 1 }, 104],
])("an event of %s is ranked by the cards on the stacks, then the time", async (format, options, goal) => {
  const { site, ann } = await start();
  const event = await holdEvent(site, ann, { format, options });
  const url = `/v1/game/${body(await ann.post(`${event.path}/attempts`)).gameId}`;
  expect(await ann.post(`${url}/rewind`)).toMatchObject(refused(409, "solitaire/in-event"));
  await ann.post(`${url}/pause`);
  site.clock.advance(5 * SECOND);
  expect(await playAll(ann, url, await secretWin(site, url))).toMatchObject({
    variant: format,
    playedSeconds: 0,
  });
  expect(body(await ann.get(event.path)).me.result).toEqual({ cards: goal, seconds: 5 });
});

test("played time leaves out pauses and long waits, and a pause hides the cards until a move", async () => {
  const { site, ann } = await start();
  const url = await newGame(ann);
  async function after(ms, command) {
    site.clock.advance(ms);
    const reply = await (command === DRAW
      ? ann.put(url, DRAW)
      : command
        ? ann.post(`${url}/${command}`)
        : ann.get(url));
    return [body(reply).playedSeconds, countFaces(reply) > 0];
  }
  expect(await after(HOUR, DRAW)).toEqual([0, true]);
  expect(await after(18 * SECOND, "pause")).toEqual([18, false]);
  await site.restart();
  expect(await after(HOUR, "pause")).toEqual([18, false]);
  for (const route of ["moves", "history"]) expect(countFaces(await ann.get(`${url}/${route}`))).toBe(0);
  expect(await after(HOUR, "resume")).toEqual([18, true]);
  expect(await after(2 * SECOND)).toEqual([20, true]);
  expect(await after(HOUR, "pause")).toEqual([120, false]);
  expect(await after(MINUTE, DRAW)).toEqual([120, true]);
  expect(await after(5 * SECOND, "give-up")).toEqual([125, true]);
  site.clock.advance(HOUR);
  expect(body(await ann.get(url))).toMatchObject({ playedSeconds: 125, seconds: 3 * 3600 + 85, version: 3 });
  expect(body(await ann.get("/v1/stats"))).toMatchObject({
    playedSeconds: 125,
    draw1: { playedSeconds: 125 },
  });
  expect(await ann.post(`${url}/pause`)).toMatchObject(refused(409, "solitaire/game-over"));
});

test("settings change one by one, and a guest's join the account with their records", async () => {
  const { site, ann, deal } = await start();
  const guest = await site.guest();
  body(await ann.put("/v1/settings", { sound: false }));
  for (const change of [{ sound: true }, { leftHanded: true }]) body(await guest.put("/v1/settings", change));
  for (const wrong of [{ back: "tartan" }, { sound: "yes" }, { volume: 11 }])
    expect((await guest.put("/v1/settings", wrong)).status).toBe(400);
  const url = await deal({ variant: "spider", deal: SPIDER_DEAL }, guest);
  await guest.put(url, ROW);
  await guest.post(`${url}/give-up`);

  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  expect(body(await ann.get("/v1/settings"))).toMatchObject({
    sound: false,
    leftHanded: true,
    fourColours: false,
  });
  expect(body(await ann.get("/v1/stats?variant=spider")).spider1.played).toBe(1);
});
