import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "#platform/clock.ts";
import { DEAD_DEAL, DRAW } from "#tests/support/deals.ts";
import { playsToAWin } from "#tests/support/klondike.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { newGame, playAll, secretWin, spoiledGame } from "#tests/support/solitaire.ts";

async function start(env) {
  const site = await startSite({ RATE_LIMIT_SCALE: "100", ...env });
  return { site, ann: await site.signUp("ann"), bob: await site.signUp("bob") };
}

describe("hints", () => {
  test.each([1, 3])("alone win a winnable deal in draw %i, across a restart, and unrank it", async (draw) => {
    const { site, ann } = await start();
    const url = await newGame(ann, draw, " Winnable");
    let game = body(await ann.get(url));
    expect(game).toMatchObject({ ranked: true, deal: "winnable", drawCount: draw });
    while (game.status === "playing") {
      const { winnable, move, version } = body(await ann.post(`${url}/hint`));
      expect([winnable, version]).toEqual([true, game.version]);
      game = body(await ann.put(url, move));
      if (version === 10) await site.restart();
    }
    expect(game).toMatchObject({ status: "won", ranked: false });
    expect(body(await site.get(`/api/leaderboards/solitaire-draw${draw}`)).top).toEqual([]);
    expect(await site.dump()).not.toContain("solitaireLines");
    expect(body(await site.get(`${url}/review`))).toMatchObject({ winnable: true, outcome: "won" });
  });

  test("say when a game is lost, and are its owner's alone", async () => {
    const { site, ann, bob } = await start();
    const url = await newGame(ann, 1, DEAD_DEAL);
    expect(body(await ann.post(`${url}/hint`))).toEqual({ winnable: false, move: null, version: 0 });
    expect(await bob.post(`${url}/hint`)).toMatchObject(refused(403, "solitaire/not-yours"));
    expect((await site.post(`${url}/hint`)).status).toBe(401);
    expect(await ann.post(`${url}/hint`, { version: 4 })).toMatchObject(
      refused(409, "solitaire/stale-version"),
    );
    await ann.post(`${url}/give-up`);
    expect(await ann.post(`${url}/hint`)).toMatchObject(refused(409, "solitaire/game-over"));
  });

  test("get a clear answer from a full queue, and the game stays ranked", async () => {
    const { site, ann } = await start();
    const url = await newGame(ann, 1, "random");
    const run = site.server.services.workers.of("solitaire");
    atOnce(40, () =>
      run("winnableDeals", { variant: "klondike", options: { drawCount: 3 }, count: 1e6 }).catch(() => {}),
    );
    expect(await ann.post(`${url}/hint`)).toMatchObject(refused(503, "workers/busy"));
    expect(body(await ann.get(url)).ranked).toBe(true);
  });
});

test("more players than the workers' queue holds all get a winnable deal, each their own", async () => {
  const site = await startSite();
  const guests = await atOnce(50, () => site.guest());
  const replies = await Promise.all(
    guests.map((guest) => guest.post("/v1/game", { draw: 1, deal: "winnable" })),
  );
  expect(statusCounts(replies)).toEqual({ 201: 50 });
  expect(new Set(replies.map(({ body }) => JSON.stringify(body.state))).size).toBe(50);
});

describe("a review", () => {
  test("names the losing move, past an undone one, with a win from just before", async () => {
    const { site, ann } = await start();
    const { deal, moves, before } = spoiledGame();
    const url = await newGame(ann, 3, deal);
    await playAll(ann, url, [DRAW]);
    await ann.post(`${url}/undo`);
    await playAll(ann, url, moves);
    expect(await ann.get(`${url}/review`)).toMatchObject(refused(409, "solitaire/not-over"));
    await ann.put(url, DRAW);
    await ann.post(`${url}/give-up`);
    const review = body(await site.get(`${url}/review`));
    expect(review).toMatchObject({
      winnable: true,
      outcome: "lost-by-a-move",
      losingMove: { number: moves.length, version: moves.length + 2, move: moves.at(-1) },
      line: { version: moves.length + 1 },
    });
    expect(playsToAWin(before, review.line.moves)).toBe(true);
    expect(body(await site.get(`${url}/review`))).toEqual(review);
    body(await ann.delete("/api/user/delete", { password: PASSWORD }));
    expect(await site.dump()).not.toContain(url.split("/").at(-1));
  });

  test.each([
    [DEAD_DEAL, { winnable: false, outcome: "never-winnable", losingMove: null, line: null }],
    ["winnable", { winnable: true, outcome: "still-winnable", losingMove: null, line: { version: 1 } }],
  ])("blames no move that did no harm", async (deal, expected) => {
    const { ann } = await start();
    const url = await newGame(ann, 1, deal);
    await playAll(ann, url, [DRAW]);
    await ann.post(`${url}/give-up`);
    expect(body(await ann.get(`${url}/review`))).toMatchObject(expected);
  });
});

describe("the daily deal", () => {
  const daily = (player) => newGame(player, 3, "daily");
  const stateOf = async (player, url) => body(await player.get(url)).state;
  const leaders = async (site) => body(await site.get("/api/leaderboards/solitaire-daily")).top;

  test("is one for all accounts until midnight in the site's zone, and another on another site", async () => {
    const { site, ann, bob } = await start({ TIME_ZONE: "Asia/Kolkata" });
    const [first, second] = await Promise.all([daily(ann), daily(bob)]);
    const state = await stateOf(ann, first);
    expect(await stateOf(bob, second)).toEqual(state);
    expect(body(await ann.get("/v1/daily"))).toMatchObject({
      endsAt: "2026-03-11T18:30:00.000Z",
      game: { ranked: true },
    });
    site.clock.advance(7 * HOUR);
    expect(await stateOf(ann, await daily(ann))).not.toEqual(state);
    const other = (await start()).ann;
    expect(await stateOf(other, await daily(other))).not.toEqual(state);
    const guest = await site.guest();
    expect(await guest.post("/v1/game", { draw: 3, deal: "daily" })).toMatchObject(
      refused(403, "auth/members-only"),
    );
    expect((await ann.post("/v1/game", { draw: 1, deal: "daily" })).body.error).toBe(
      "The daily deal is draw 3.",
    );
  });

  test("gives nothing away until its day ends", async () => {
    const { site, ann, bob } = await start();
    const url = await daily(ann);
    expect(await ann.post(`${url}/hint`)).toMatchObject(refused(409, "solitaire/daily-secret"));
    const replies = [await ann.post(`${url}/give-up`), await ann.get(url), await ann.put(url, DRAW)];
    for (const { text } of replies) expect(text.match(/"suit"/g)).toHaveLength(7);
    for (const part of ["/history", "/review"])
      expect(await ann.get(url + part)).toMatchObject(refused(409, "solitaire/daily-secret"));
    for (const other of [bob, site])
      for (const part of ["", "/history", "/review", "/moves"])
        expect((await other.get(url + part)).status).toBe(403);
    site.clock.advance(DAY);
    expect((await site.get(url)).text.match(/"suit"/g)).toHaveLength(52);
    expect(body(await site.get(`${url}/review`)).outcome).toBe("still-winnable");
  });

  test("is ranked on the first attempt alone, and only if won within the day", async () => {
    const { site, ann, bob } = await start({ TIME_ZONE: "Asia/Kolkata" });
    const attempts = await Promise.all(
      (await atOnce(3, () => daily(ann))).map(async (url) => ({ url, ...body(await ann.get(url)) })),
    );
    expect(attempts.filter(({ ranked }) => ranked)).toHaveLength(1);
    const { url } = attempts.find(({ ranked }) => ranked);
    const [late, moves] = [await daily(bob), await secretWin(site, url)];
    await playAll(ann, url, moves);
    await playAll(ann, attempts.find(({ ranked }) => !ranked).url, moves);
    site.clock.advance(7 * HOUR);
    expect(await playAll(bob, late, moves)).toMatchObject({ status: "won", ranked: false });
    expect(await leaders(site)).toMatchObject([{ user: { username: "ann" } }]);
    expect(body(await site.get(url)).ranked).toBe(true);
  });

  test("is not ranked once it has been rehearsed in a second attempt", async () => {
    const { site, ann } = await start();
    const [first, second] = [await daily(ann), await daily(ann)];
    const moves = await secretWin(site, first);
    await playAll(ann, second, moves);
    expect(await playAll(ann, first, moves)).toMatchObject({ status: "won", ranked: false });
    expect(await leaders(site)).toEqual([]);
  });
});
