import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "#platform/clock.ts";
import { owners } from "#tests/support/racer.ts";
import { atOnce, body, refused, startSite } from "#tests/support/site.ts";
import { bests } from "./collections.ts";
import { postScore, postTotal, removeScore } from "./scores.ts";
import { readRank } from "./standings.ts";

const darts = { id: "darts", game: "Darts", title: "501", play: "/darts", membersOnly: false, columns: [] };

async function siteWithBoards(env = {}) {
  const site = await startSite(env, {
    features: [{ boards: [darts, { ...darts, id: "club", membersOnly: true }] }],
  });
  const { store, calendar } = site.server.services;
  let count = 0;
  async function post({ user }, score, postedAt = site.clock.now(), board = "darts") {
    const reference = `game${String(count++).padStart(4, "0")}`;
    const entry = {
      board,
      reference,
      userId: user.id,
      score,
      tieBreak: 0,
      postedAt,
      link: `/darts/${reference}`,
      columns: { throws: 9 },
    };
    await store.transaction(user.id, (tx) => postScore(tx, calendar, entry));
    return reference;
  }
  const remove = (reference) => store.transaction(reference, (tx) => removeScore(tx, "darts", reference));
  const scores = async (period) =>
    (await site.get(`/api/leaderboards/darts?period=${period}`)).body.top.map(({ score }) => score);
  return { site, post, remove, scores };
}

test("a board shows the ten best once each, and the caller between two neighbours on each side", async () => {
  const { site, post } = await siteWithBoards();
  const players = await atOnce(15, () => site.guest());
  for (const [at, player] of players.entries()) for (const score of [1, 100 - at]) await post(player, score);

  const { top, me } = (await players[12].get("/api/leaderboards/darts")).body;
  expect(top.map(({ rank, score }) => [rank, score])).toEqual(
    Array.from({ length: 10 }, (_, at) => [at + 1, 100 - at]),
  );
  expect(top[0]).toMatchObject({
    user: { id: players[0].user.id },
    date: "2026-03-11T12:00:00.000Z",
    link: "/darts/game0001",
    throws: 9,
  });
  expect(top[0].user).not.toHaveProperty("email");
  expect(me).toMatchObject({
    rank: 13,
    score: 88,
    above: [{ rank: 11 }, { rank: 12 }],
    below: [{ rank: 14 }, { rank: 15 }],
  });
  expect((await site.get("/api/leaderboards/darts")).body.me).toBeNull();
  expect((await site.get(`/api/players/${players[12].user.username}/places`)).body.places).toMatchObject([
    { board: { id: "darts" }, entry: { rank: 13 } },
  ]);
});

test("a rank goes on beyond 10,000th place", async () => {
  const { site, post } = await siteWithBoards();
  const guest = await site.guest();
  await post(guest, 1);
  const addRivals = (from, to) =>
    site.server.services.store.transaction("rivals", async (tx) => {
      for (let at = from; at < to; at++)
        await tx.insert(bests, {
          id: `rival${at}`,
          userId: `rival${at}`,
          table: "darts/all/",
          key: `0.${at}`,
        });
    });
  for (let from = 1; from < 10_000; from += 1111) await addRivals(from, from + 1111);
  expect((await guest.get("/api/leaderboards/darts")).body.me.rank).toBe(10_000);
  await addRivals(0, 1);
  expect((await guest.get("/api/leaderboards/darts")).body.me.rank).toBe(10_001);
});

test("days and weeks begin at midnight in the site's time zone, weeks on Monday", async () => {
  // The clock starts on a Wednesday at noon UTC, which is 21:00 in Tokyo.
  const { site, post, scores } = await siteWithBoards({ TIME_ZONE: "Asia/Tokyo" });
  await post(await site.guest(), 7);
  const periods = async () => [await scores("day"), await scores("week"), await scores("all")];
  site.clock.advance(3 * HOUR - 1);
  expect(await periods()).toEqual([[7], [7], [7]]);
  site.clock.advance(1);
  expect(await periods()).toEqual([[], [7], [7]]);
  site.clock.advance(4 * DAY - 1);
  expect(await periods()).toEqual([[], [7], [7]]);
  site.clock.advance(1);
  expect(await periods()).toEqual([[], [], [7]]);
});

test("through any posts and removals, each period shows each player's best", async () => {
  const { site, post, remove, scores } = await siteWithBoards();
  const players = await atOnce(3, () => site.guest());
  const posts = fc.array(
    fc.record({
      player: fc.nat(2),
      score: fc.nat(20),
      daysAgo: fc.constantFrom(0, 1, 9),
      isRemoved: fc.boolean(),
    }),
    { minLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(posts, async (planned) => {
      const made = [];
      for (const each of planned)
        made.push({
          ...each,
          reference: await post(players[each.player], each.score, site.clock.now() - each.daysAgo * DAY),
        });
      for (const { reference } of made.filter(({ isRemoved }) => isRemoved)) await remove(reference);
      for (const [period, days] of Object.entries({ day: 0, week: 1, all: 9 })) {
        const kept = made.filter(({ isRemoved, daysAgo }) => !isRemoved && daysAgo <= days);
        const best = [0, 1, 2].map((at) =>
          Math.max(...kept.filter(({ player }) => player === at).map(({ score }) => score)),
        );
        expect(await scores(period)).toEqual(best.filter(Number.isFinite).sort((a, b) => b - a));
      }
      for (const { reference } of made) await remove(reference);
    }),
    { numRuns: 15 },
  );
});

test("a members' board needs an account, and an unknown board or period is named as such", async () => {
  const { site } = await siteWithBoards();
  const callers = [site, await site.guest(), await site.signUp("ann")];
  expect(
    (await Promise.all(callers.map((who) => who.get("/api/leaderboards/club")))).map(({ status }) => status),
  ).toEqual([401, 403, 200]);
  expect((await site.get("/api/leaderboards")).body.boards.map(({ id }) => id)).toEqual([
    "championship",
    "darts",
    "club",
  ]);
  expect(await site.get("/api/leaderboards/chess")).toMatchObject(refused(404, "leaderboards/not-found"));
  expect((await site.get("/api/leaderboards/darts?period=year")).body.error).toBe(
    "period must be one of all, month, week, day.",
  );
});

test("the leaders are each board's first in that period, of the boards that the caller may see", async () => {
  const { site, post } = await siteWithBoards();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  await post(ann, 90, site.clock.now() - DAY);
  await post(bob, 40);
  await post(ann, 30);
  await post(ann, 7, site.clock.now(), "club");
  const leaders = async (caller, query) =>
    (await caller.get(`/api/leaders${query}`)).body.places.map(
      ({ board, entry }) => `${board.id} ${entry.user.username} ${entry.score}`,
    );
  expect(await leaders(site, "")).toEqual(["darts ann 90"]);
  expect(await leaders(await site.guest(), "?period=day")).toEqual(["darts bob 40"]);
  expect(await leaders(bob, "?period=day")).toEqual(["darts bob 40", "club ann 7"]);
});

test("the entries page through a whole board, either way, and equal results share a place", async () => {
  const { site, post } = await siteWithBoards();
  const scores = [90, 80, 80, 80, 80, 70, 60, 50, 40, 30, 20, 20, 10];
  for (const score of scores) await post(await site.guest(), score);
  const read = async (query) => body(await site.get(`/api/leaderboards/darts/entries?${query}`));
  const places = async (query) => (await read(query)).items.map(({ place, position }) => [place, position]);

  expect(await read("")).toMatchObject({
    page: 1,
    size: 10,
    total: 13,
    items: { 0: { throws: 9 }, length: 10 },
  });
  expect(await places("size=3&page=2")).toEqual([
    [2, 4],
    [2, 5],
    [6, 6],
  ]);
  expect(await places("size=3&sort=desc")).toEqual([
    [13, 13],
    [11, 12],
    [11, 11],
  ]);
  expect(await places("page=3")).toEqual([]);

  const moderator = await site.staff("moderator");
  body(await moderator.delete(`/api/leaderboards/darts/entries/${(await read("page=2")).items[2].id}`));
  expect((await read("page=2")).items.map(({ score }) => score)).toEqual([20, 20]);
  expect((await site.get("/api/leaderboards/club/entries")).status).toBe(401);
});

test("equal scores share a rank in the top ten, around the caller, on a profile and in the whole board", async () => {
  const { site, post } = await siteWithBoards();
  const players = await atOnce(5, () => site.guest());
  for (const [at, score] of [90, 80, 70, 70, 60].entries()) await post(players[at], score);
  const ranks = (entries) => entries.map(({ rank }) => rank);
  const { top, me } = body(await players[3].get("/api/leaderboards/darts"));
  expect(ranks(top)).toEqual([1, 2, 3, 3, 5]);
  expect(top.map(({ position }) => position)).toEqual([1, 2, 3, 4, 5]);
  expect(ranks([...me.above, me, ...me.below])).toEqual([2, 3, 3, 5]);
  expect(ranks(body(await site.get("/api/leaderboards/darts/entries")).items)).toEqual([1, 2, 3, 3, 5]);
  const { id, username } = players[3].user;
  expect(body(await site.get(`/api/players/${username}/places`)).places[0].entry.rank).toBe(3);
  expect(await readRank(site.server.services.store, "darts", id)).toBe(3);
});

test("the entries of a past day or week are found by a date in it", async () => {
  const { site, post } = await siteWithBoards();
  for (const daysAgo of [0, 1, 3]) await post(await site.guest(), daysAgo, site.clock.now() - daysAgo * DAY);
  const ask = (query) => site.get(`/api/leaderboards/darts/entries?${query}`);
  const scores = async (query) => body(await ask(query)).items.map(({ score }) => score);
  expect(await scores("period=day")).toEqual([0]);
  expect(await scores("period=day&date=2026-03-10")).toEqual([1]);
  expect(await scores("period=week")).toEqual([1, 0]);
  expect(await scores("period=week&date=2026-03-02")).toEqual([3]);
  expect(await ask("period=day&date=2026-02-30")).toMatchObject(refused(400, "http/bad-input"));
});

test("striking a day or week of a board that adds up takes only that gain off the total", async () => {
  const { site } = await siteWithBoards();
  const { store, calendar } = site.server.services;
  const [ann, bob, moderator] = [
    await site.signUp("ann"),
    await site.signUp("bob"),
    await site.staff("moderator"),
  ];
  for (const [{ user }, daysAgo, gained, score] of [
    [ann, 7, 4, 4],
    [ann, 1, 1, 5],
    [ann, 0, 2, 7],
    [bob, 7, 6, 6],
  ]) {
    const postedAt = site.clock.now() - daysAgo * DAY;
    const total = { board: "championship", userId: user.id, score, postedAt, link: "/", columns: {} };
    await store.transaction(user.id, (tx) => postTotal(tx, calendar, total, gained));
  }
  const path = "/api/leaderboards/championship/entries";
  const strike = (query) => moderator.delete(`${path}/${ann.user.id}?${query}`);
  const tables = () =>
    Promise.all(
      ["day", "day&date=2026-03-10", "week", "all"].map(async (period) =>
        body(await site.get(`${path}?period=${period}`)).items.map(({ score }) => score),
      ),
    );

  body(await strike("period=day"));
  expect(await tables()).toEqual([[], [1], [1], [6, 5]]);
  expect(await strike("period=day")).toMatchObject(refused(404, "leaderboards/no-such-entry"));
  body(await strike("period=week"));
  expect(await tables()).toEqual([[], [], [], [6, 4]]);
  body(await strike(""));
  expect(await tables()).toEqual([[], [], [], [6]]);
});

test("striking a day's respect leaves the respect that the driver has", async () => {
  const site = await startSite();
  const [ann, bob] = await owners(site, "ann", "bob");
  const race = body(await ann.host());
  body(await bob.join(race));
  body(await ann.act(race, "start"));
  const path = "/api/leaderboards/racer-respect/entries";
  body(await (await site.staff("moderator")).delete(`${path}/${ann.user.id}?period=day`));
  expect(body(await site.get(`${path}?period=week`)).total).toBe(1);
  expect(body(await site.get(path)).items.map(({ score }) => score)).toEqual([32, 28]);
});

test("a suspended player leaves no gap, whatever happens to their scores meanwhile, and comes back", async () => {
  const { site, post, remove, scores } = await siteWithBoards();
  const [ann, bob, admin] = [await site.signUp("ann"), await site.signUp("bob"), await site.staff("admin")];
  const suspend = async (suspended) =>
    body(await admin.put(`/api/admin/users/${ann.user.id}`, { suspended }));
  await post(ann, 90);
  await post(bob, 50);
  await suspend(true);
  await post(ann, 95);
  await remove(await post(ann, 99));
  for (const period of ["all", "month", "week", "day"]) expect(await scores(period)).toEqual([50]);
  expect(body(await site.get("/api/leaderboards/darts/entries"))).toMatchObject({
    total: 1,
    items: [{ place: 1, user: { username: "bob" } }],
  });
  expect(body(await site.get("/api/players/ann/places")).places).toEqual([]);
  await suspend(false);
  for (const period of ["all", "day"]) expect(await scores(period)).toEqual([95, 50]);

  await suspend(true);
  body(await admin.delete("/api/leaderboards/darts"));
  await suspend(false);
  expect(await scores("all")).toEqual([]);
});

test("a group's board has its people alone, placed among themselves", async () => {
  const { site, post } = await siteWithBoards();
  const admin = await site.staff("admin");
  const scores = { eve: 99, ann: 50, bob: 40, cyd: 40, fay: 35, dan: 30, gus: 60 };
  const players = {};
  for (const [name, score] of Object.entries(scores)) {
    players[name] = await site.signUp(name);
    await post(players[name], score);
  }
  const { eve, ann, bob, cyd, dan, gus } = players;
  const userIds = [ann, bob, cyd, dan, gus].map(({ user }) => user.id);
  const query = `groupId=${body(await admin.post("/api/groups", { name: "7b", userIds })).id}`;
  body(await admin.put(`/api/admin/users/${gus.user.id}`, { suspended: true }));

  const lines = (entries) => entries.map(({ place, user }) => `${place} ${user.username}`);
  const { top, me } = body(await dan.get(`/api/leaderboards/darts?${query}`));
  expect([lines(top), me.place, lines(me.above)]).toEqual([
    ["1 ann", "2 bob", "2 cyd", "4 dan"],
    4,
    ["2 bob", "2 cyd"],
  ]);
  const second = body(await dan.get(`/api/leaderboards/darts/entries?${query}&size=2&page=2&period=day`));
  expect([second.total, lines(second.items)]).toEqual([4, ["2 cyd", "4 dan"]]);
  expect((await dan.get(`/api/leaderboards/darts/entries.csv?${query}`)).text.match(/^\d,\w+/gm)).toEqual([
    "1,ann",
    "2,bob",
    "2,cyd",
    "4,dan",
  ]);
  expect(lines(body(await dan.get(`/api/leaders?${query}`)).places.map(({ entry }) => entry))).toEqual([
    "1 ann",
  ]);
  for (const path of [
    "leaders",
    "leaderboards/darts",
    "leaderboards/darts/entries",
    "leaderboards/darts/entries.csv",
  ])
    for (const outsider of [eve, site])
      expect(await outsider.get(`/api/${path}?${query}`)).toMatchObject(refused(404, "groups/not-found"));
});
