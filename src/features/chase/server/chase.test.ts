import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { begin, botPlay, playChase } from "#tests/support/chase.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { games, LIMITS, openGames } from "./collections.ts";
import { presumePlayed } from "./migrations.ts";

const STILL = [[216_000, 0, 0, 0]];
const top = async (site, board) => body(await site.get(`/api/leaderboards/${board}`)).top;
const addPicture = async (player, { path }) =>
  upload(player, await picture().png().toBuffer(), { path: `${path}/image`, method: "put" });

async function start() {
  const site = await startSite();
  return { site, ada: await site.signUp("ada"), bob: await site.signUp("bob") };
}

test("the score is that of the inputs, whatever is claimed", async () => {
  const { site, ada } = await start();
  const game = await begin(ada, "hard");
  const { inputs, state } = botPlay(game, 40);
  site.clock.advance(40_000);
  const result = body(await ada.put(game.path, { inputs, score: 99_999, level: 50, difficulty: "easy" }));
  const { score, level, catches, tick } = state;
  expect(result).toMatchObject({
    id: game.id,
    score,
    level,
    catches,
    duration: Math.floor(tick / 60),
    difficulty: "hard",
    image: null,
  });
  await site.restart();
  expect(body(await site.get(game.path))).toMatchObject({
    ...result,
    inputs,
    seed: game.seed,
    rulesVersion: 1,
    player: { username: "ada" },
  });
});

test("a game faster than real time is refused, and stays open", async () => {
  const { site, ada } = await start();
  const game = await begin(ada);
  expect(await ada.put(game.path, { inputs: [[121, 0, 0, 0]] })).toMatchObject(
    refused(400, "chase/too-fast"),
  );
  expect(await site.get(game.path)).toMatchObject(refused(404, "chase/not-finished"));
  site.clock.advance(1000);
  expect(body(await ada.put(game.path, { inputs: [[180, 0, 0, 0]] }))).toMatchObject({
    duration: 3,
    score: 0,
  });
  expect(await top(site, "chase")).toEqual([]);
});

test("inputs after the last life are ignored", async () => {
  const { site, ada } = await start();
  const game = await begin(ada);
  site.clock.advance(120_000);
  const { duration } = body(await ada.put(game.path, { inputs: [...STILL, [5, 1, 2, 3]] }));
  expect(duration).toBeLessThan(120);
  expect(body(await site.get(game.path)).inputs).toEqual([[expect.any(Number), 0, 0, 0]]);
});

test("the same inputs get the same answer, also at once, and others a 409", async () => {
  const { site, ada } = await start();
  const game = await begin(ada);
  const { inputs } = botPlay(game, 8);
  site.clock.advance(60_000);
  const replies = await atOnce(6, () => ada.put(game.path, { inputs }));
  expect(statusCounts(replies)).toEqual({ 200: 6 });
  expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  for (const other of [inputs.slice(1), [...inputs, [1, 0, 0, 0]]]) {
    expect(await ada.put(game.path, { inputs: other })).toMatchObject(refused(409, "chase/other-inputs"));
  }
  expect(body(await ada.get("/chase/games")).total).toBe(1);
});

test("malformed and oversized inputs are refused by name; the longest legal game fits", async () => {
  const { site, ada } = await start();
  const game = await begin(ada);
  const good = [1, 0, 0, 0];
  for (const run of [
    [0, 0, 0, 0],
    [1, 16, 0, 0],
    [1.5, 0, 0, 0],
    [1, 0, 1e4, 0],
    [1, 0, 0],
    ["1", 0, 0, 0],
    null,
    { length: 4 },
  ]) {
    const { status, body } = await ada.put(game.path, { inputs: [good, run] });
    expect([status, body.fields.inputs]).toEqual([400, expect.stringMatching(/^Run 2 must be/)]);
  }
  for (const inputs of [undefined, "1,0,0,0", {}, Array(216_001).fill(good)]) {
    expect(await ada.put(game.path, { inputs })).toMatchObject(refused(400, "http/bad-input"));
  }
  expect(await ada.put(game.path, { inputs: "x".repeat(6e6) })).toMatchObject(
    refused(413, "http/too-large", { error: "The request is too large. It may have at most 5 MB." }),
  );
  site.clock.advance(3_600_000);
  body(await ada.put(game.path, { inputs: Array(216_000).fill([1, 15, -9999, -9999]) }));
});

test("no large body is parsed on the event loop, and millions of brackets are refused", async () => {
  const { site, ada } = await start();
  const game = await begin(ada);
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  for (const inputs of ["[".repeat(2.4e6) + "]".repeat(2.4e6), `[${Array(1.6e6).fill("{}")}]`]) {
    const fields = { inputs: expect.stringContaining("at most 216000 items") };
    expect(await ada.put(game.path, `{"inputs":${inputs}}`, { "idempotency-key": "a" })).toMatchObject(
      refused(400, "http/bad-input", { fields }),
    );
  }
  site.clock.advance(3_600_000);
  body(await ada.put(game.path, { inputs: Array(20_000).fill([1, 0, 0, 0]) }));
  expect(parse.mock.calls.filter(([text]) => text.length > 64 * 1024)).toHaveLength(0);
});

test("someone else's game cannot be saved, pictured or deleted", async () => {
  const { site, ada, bob } = await start();
  const [open, saved] = [await begin(ada), await playChase(site, ada)];
  for (const game of [open, saved]) {
    for (const reply of [
      await bob.put(game.path, { inputs: [] }),
      await addPicture(bob, game),
      await bob.delete(game.path),
    ]) {
      expect(reply).toMatchObject(refused(403, "chase/not-yours"));
    }
  }
  expect(await site.put(open.path, { inputs: [] })).toMatchObject(refused(401, "auth/not-logged-in"));
});

test.each(["classic", "survival"])("a played %s game goes only when its player says so", async (mode) => {
  const { site, ada, bob } = await start();
  async function play(isPlayed, form = {}) {
    site.clock.advance(1);
    const path = `/chase/games/${body(await ada.post("/chase/games", { mode, ...form })).id}`;
    if (isPlayed) body(await ada.put(`${path}/played`, {}));
    return path;
  }
  const [oldest, second] = [await play(true), await play(true)];
  const unplayed = await play(false);
  for (let count = 0; count < 10; count++) await play(false, { discardOldest: true });
  expect(await ada.put(`${unplayed}/played`, {})).toMatchObject(refused(404, "chase/not-found"));
  expect(await bob.put(`${oldest}/played`, {})).toMatchObject(refused(403, "chase/not-yours"));
  for (let count = 2; count < 20; count++) await play(true);
  expect(await ada.post("/chase/games", { mode })).toMatchObject(refused(409, "chase/too-many-games"));
  body(await ada.put(`${oldest}/played`, {}));

  await play(true, { discardOldest: true });
  expect(await ada.put(oldest, { inputs: [] })).toMatchObject(refused(404, "chase/not-found"));
  const result = body(await ada.put(second, { inputs: [] }));
  body(await ada.put(`${second}/played`, {}));
  expect(body(await ada.put(second, { inputs: [] }))).toEqual(result);
  await play(false);
});

test("an upgrade takes every open game for played", async () => {
  const { site, ada } = await start();
  const old = await begin(ada);
  await site.server.services.store.transaction("upgrade", (tx) => presumePlayed.step(tx, undefined));
  site.clock.advance(1);
  for (let count = 0; count < 11; count++) await begin(ada);
  expect(body(await ada.put(old.path, { inputs: [] })).id).toBe(old.id);
});

test("the eleventh unplayed game drops the oldest", async () => {
  const { site, ada } = await start();
  const games = [];
  for (let count = 0; count < 11; count++) {
    games.push(await begin(ada, " EASY "));
    site.clock.advance(1);
  }
  expect(await ada.put(games[0].path, { inputs: [] })).toMatchObject(refused(404, "chase/not-found"));
  expect(body(await ada.put(games[1].path, { inputs: [] })).difficulty).toBe("easy");
});

test("a screenshot is seen by its owner and by moderators alone, and a second replaces it", async () => {
  const { site, bob } = await start();
  const [guest, moderator] = [await site.guest(), await site.staff("moderator")];
  const game = await playChase(site, guest);
  const first = body(await addPicture(guest, game)).image;
  const { image } = body(await addPicture(guest, game));
  expect((await guest.get(first)).status).toBe(404);
  for (const [viewer, maySee] of [
    [guest, true],
    [moderator, true],
    [bob, false],
    [site, false],
  ]) {
    expect([(await viewer.get(image)).status === 200, body(await viewer.get(game.path)).image]).toEqual([
      maySee,
      maySee ? image : null,
    ]);
  }
});

test("lists go by date or score, and a deleted game leaves its place to the next best", async () => {
  const { site, ada } = await start();
  const games = [
    await playChase(site, ada, "easy", 90),
    await playChase(site, ada, "hard", 40),
    await playChase(site, ada, "easy", 30),
  ];
  const listed = async (by) => body(await ada.get(`/chase/games?by=${by}`)).items;
  expect(await listed("date")).toEqual(games.map(({ result }) => result).reverse());
  const [best, second] = await listed("score");
  expect(best.score).toBe(Math.max(...games.map(({ state }) => state.score)));
  expect(await top(site, "chase-hard")).toMatchObject([
    { difficulty: "hard", duration: games[1].result.duration, link: games[1].path },
  ]);
  expect(await top(site, "chase-normal")).toEqual([]);

  const { image } = body(await addPicture(ada, { path: `/chase/games/${best.id}` }));
  expect((await ada.delete(`/chase/games/${best.id}`)).status).toBe(204);
  expect(await top(site, "chase")).toMatchObject([{ score: second.score }]);
  expect((await ada.get(image)).status).toBe(404);
  expect(await site.dump()).not.toContain(best.id);
});

test("in a tie the shorter game comes first", async () => {
  const { site, ada, bob } = await start();
  const scoreAfter = (seconds, seed) =>
    botPlay({ seed, difficulty: "normal", rulesVersion: 1 }, seconds).state.score;
  const seed = range(100).find(
    (seed) => scoreAfter(9, seed) > 0 && scoreAfter(9, seed) === scoreAfter(10, seed),
  );
  for (const [player, seconds] of [
    [ada, 10],
    [bob, 9],
  ]) {
    const { id, path } = await begin(player);
    await site.server.services.store.transaction(id, (tx) => tx.update(openGames, { id }, { set: { seed } }));
    site.clock.advance(seconds * 1000);
    body(
      await player.put(path, {
        inputs: botPlay({ seed, difficulty: "normal", rulesVersion: 1 }, seconds).inputs,
      }),
    );
  }
  expect((await top(site, "chase")).map(({ user }) => user.username)).toEqual(["bob", "ada"]);
});

test("a guest's games follow a login, and go with the account", async () => {
  const { site } = await start();
  const guest = await site.guest();
  const [saved, open] = [await playChase(site, guest), await begin(guest)];
  const { image } = body(await addPicture(guest, saved));
  const ada = site.loggedIn(
    await guest.post("/auth/login", { username: "ada", password: PASSWORD, keepGuestGames: true }),
  );
  expect((await ada.get(image)).status).toBe(200);
  body(await ada.put(open.path, { inputs: [] }));
  expect(await top(site, "chase")).toMatchObject([{ user: { username: "ada" } }]);

  await begin(ada);
  body(await ada.delete("/api/user/delete", { password: PASSWORD }));
  const dump = await site.dump();
  for (const trace of [ada.user.id, saved.id, open.id]) expect(dump).not.toContain(trace);
});

test("the list of games holds both modes, in one order, unless it is given one", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const ids = [];
  for (const mode of ["classic", "survival", "survival", "classic", "survival"]) {
    const { id } = body(await ann.post("/chase/games", { mode }));
    site.clock.advance(1000);
    ids.unshift(body(await ann.put(`/chase/games/${id}`, { inputs: [[10, 0, 0, 0]] })).id);
  }
  const list = async (query) => {
    const { total, items } = body(await ann.get(`/chase/games?${query}`));
    return [total, items.map(({ id }) => id)];
  };
  expect(await list("")).toEqual([5, ids]);
  expect(await list("size=2&page=2")).toEqual([5, ids.slice(2, 4)]);
  expect(await list("size=2&page=3&sort=asc")).toEqual([5, ids.slice(0, 1)]);
  expect(await list("mode=classic")).toEqual([2, [ids[1], ids[4]]]);
});

test("beyond the quota of finished games, the lowest score makes room", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { store } = site.server.services;
  const lowest = await playChase(site, ann, "easy", 20);
  const stored = await store.get(games, lowest.id);
  const others = range(LIMITS.finishedGames - 1).map((at) => ({ ...stored, id: `${at}`, score: 9000 + at }));
  await store.transaction("test", (tx) => tx.insertMany(games, others));
  const latest = await begin(ann);
  body(await ann.put(latest.path, { inputs: [[10, 0, 0, 0]] }));
  expect([(await ann.get(lowest.path)).status, (await ann.get(latest.path)).status]).toEqual([404, 200]);
  expect(body(await ann.get("/chase/games")).total).toBe(LIMITS.finishedGames);
  expect(await store.getBlob(`chase/${lowest.id}`)).toBeUndefined();
});
