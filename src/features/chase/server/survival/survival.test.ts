import { expect, test } from "vitest";
import { MINUTE, SECOND } from "#platform/clock.ts";
import { begin, beginRun, botSurvival, playChase, playSurvival } from "#tests/support/chase.ts";
import { holdEvent, inMs, members, passTime } from "#tests/support/events.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { FEATS } from "../../rules/survival/feats.ts";
import { featProgress, unlocks } from "../collections.ts";

const top = async (site, board, period = "all") =>
  body(await site.get(`/api/leaderboards/${board}?period=${period}`)).top;
const overview = async (player) => body(await player.get("/chase/survival"));

/** Plays until the bot has a run that is `wanted`, whatever the tuning. */
async function firstRun(start, seconds, wanted) {
  const game = await start();
  const played = botSurvival(game, seconds);
  return wanted(played.summary) ? { ...game, ...played } : firstRun(start, seconds, wanted);
}

async function attempt(event, player) {
  const path = `/chase/games/${body(await player.post(`${event.path}/attempts`)).gameId}`;
  return { ...body(await player.get(path)), path };
}

test("a run outlasts a pause, is scored by replay, and keeps apart from classic", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const game = await firstRun(
    () => beginRun(ann),
    45,
    ({ level }) => level > 1,
  );
  const { path, inputs, summary, ...begun } = game;
  expect(begun).toMatchObject({ mode: "survival", character: "scout", arena: "meadow", daily: false });
  for (let count = 0; count < 10; count++) expect((await begin(ann)).mode).toBe("classic");
  site.clock.advance(45 * SECOND);
  expect((await overview(ann)).open[0]).toEqual(begun);
  expect(body(await ann.get(path))).toMatchObject({ ...begun, inputs: [], startedMsAgo: 45 * SECOND });
  expect(await bob.get(path)).toMatchObject(refused(404, "chase/not-finished"));

  const waiting = inputs.flatMap((run) => (run[1] >= 32 ? [[600, 0, 0, 0], run] : [run]));
  const result = body(await ann.put(path, { inputs: waiting }));
  const board = "chase-survival-meadow";
  expect(result).toMatchObject({ ...summary, mode: "survival", board, place: 1, isBest: true });
  expect(await top(site, board)).toMatchObject([{ score: summary.score, character: "Scout", link: path }]);
  expect(body(await site.get(path))).toMatchObject({ ...result, seed: game.seed, inputs });
  expect(await top(site, "chase")).toEqual([]);
  expect(body(await ann.get("/chase/games?mode=classic")).items).toEqual([]);
  expect(body(await ann.get("/api/challenges"))).toEqual(body(await bob.get("/api/challenges")));

  expect((await playSurvival(site, bob, {}, 1)).result).toMatchObject({ place: 2, isBest: true });
  await playChase(site, ann, "easy", 20);
  expect(body(await ann.put(path, { inputs }))).toEqual(result);
  expect(await ann.put(path, { inputs: [] })).toMatchObject(refused(409, "chase/other-inputs"));
  expect(body(await ann.get("/chase/games?mode=survival")).items).toEqual([result]);
  expect(body(await ann.get("/api/user/export"))).toMatchObject({
    chaseGames: [{ mode: "classic" }],
    chaseSurvivalGames: [{ ...result, inputs }],
  });
  body(await ann.delete(path));
  expect(await top(site, board)).toMatchObject([{ user: { username: "bob" } }]);
});

test("what cannot be is refused with its reason, and the run can still be sent", async () => {
  const site = await startSite();
  const ann = await site.guest();
  for (const form of [
    { mode: "endless" },
    { character: "zed" },
    { arena: "moon" },
    { mode: "classic", daily: true },
  ])
    expect((await ann.post("/chase/games", { mode: "survival", ...form })).status).toBe(400);
  const [game, classic] = [await beginRun(ann), await begin(ann)];
  site.clock.advance(SECOND);
  for (const [{ path }, run, words] of [
    [game, [1, 256, 0, 0], "0 to 255"],
    [game, [216_001, 0, 0, 0], "at most 216000 ticks"],
    [game, [240, 32, 0, 0], "longer than the time"],
    [classic, [1, 16, 0, 0], "0 to 15"],
  ]) {
    const reply = await ann.put(path, { inputs: [run] });
    expect([reply.status, JSON.stringify(reply.body)]).toEqual([400, expect.stringContaining(words)]);
  }
  expect(body(await ann.put(game.path, { inputs: [[60, 255, 0, 0]] })).duration).toBe(1);
});

test("a feat unlocks once and for good, and a guest takes it along at log-in", async () => {
  const site = await startSite();
  const [ann, guest] = [await site.signUp("ann"), await site.guest()];
  const choose = (player, id) =>
    player.post("/chase/games", {
      mode: "survival",
      [["graveyard", "glacier"].includes(id) ? "arena" : "character"]: id,
    });
  const cast = ["ember", "bruno", "wisp", "graveyard", "glacier"];
  for (const { unlocks, text } of Object.values(FEATS).filter(({ unlocks }) => cast.includes(unlocks)))
    expect(await choose(guest, unlocks)).toMatchObject({
      status: 403,
      body: { code: "chase/locked", error: expect.stringContaining(text) },
    });

  const game = await firstRun(
    () => beginRun(guest),
    150,
    ({ level }) => level >= 10,
  );
  const earned = ["ember"];
  site.clock.advance(5 * MINUTE);
  expect(body(await guest.put(game.path, { inputs: game.inputs }))).toMatchObject({
    unlocked: earned,
    feats: ["level"],
  });
  const own = await playSurvival(site, ann);
  body(await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  expect((await overview(ann)).arenas[0]).toEqual({
    id: "meadow",
    isOpen: true,
    feat: null,
    best: game.summary.score,
  });
  body(await ann.delete(game.path));
  const { characters, arenas, feats } = await overview(ann);
  expect(feats.find(({ id }) => id === "kills").progress).toBe(game.summary.kills + own.summary.kills);
  const open = [...characters, ...arenas].filter(({ isOpen, feat }) => isOpen && feat).map(({ id }) => id);
  expect(open.sort()).toEqual(earned.toSorted());
  for (const id of earned) expect((await choose(ann, id)).status).toBe(201);
});

test("feats open danger levels and relics, and what older feats unlocked stays open", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { id } = ann.user;
  const start = (form) => ann.post("/chase/games", { mode: "survival", ...form });
  expect(body(await start({})).lockedRelics).toHaveLength(7);
  expect(await start({ danger: 1 })).toMatchObject({
    status: 403,
    body: { fields: { danger: "To unlock danger 1: Beat the dragon." } },
  });
  await site.server.services.store.transaction(id, async (tx) => {
    await tx.put(unlocks, { id, unlocked: ["wisp", "glacier"] });
    await tx.put(featProgress, { id, progress: { win: 1, danger1: 1, catches: 100 } });
  });
  expect([(await start({ danger: 3 })).status, (await start({ danger: 6 })).status]).toEqual([403, 400]);
  const run = await playSurvival(site, ann, { character: "wisp", arena: "glacier", danger: 2 }, 8);
  expect(run.lockedRelics).toEqual(["drum", "glove", "satchel", "anchor", "scythe", "phoenix"]);
  expect(run.result).toMatchObject({ ...run.summary, danger: 2, feats: [] });
  expect(body(await start({ daily: true, danger: 2 }))).toMatchObject({ danger: 0, lockedRelics: [] });
});

test("the daily run is one for all, ranks on its own day, and is shown only when no run of it can rank", async () => {
  const site = await startSite();
  const { day, character, arena, endsAt } = (await overview(site)).daily;
  site.clock.advance(Date.parse(endsAt) - site.clock.now() - MINUTE);
  const [ann, bob, cy] = await members(site, "ann", "bob", "cy");
  const [late, tooLate] = await Promise.all([bob, cy].map((player) => beginRun(player, { daily: true })));
  const first = await playSurvival(site, ann, { daily: true, character: "wisp" });
  for (const game of [first, late, tooLate])
    expect(game).toMatchObject({ day, character, arena, seed: first.seed });
  expect((await overview(ann)).daily).toMatchObject({ played: true, best: first.summary.score });
  expect(await top(site, `chase-survival-${arena}`)).toEqual([]);
  expect(body(await ann.get(first.path)).inputs).toEqual(first.inputs);

  site.clock.advance(Date.parse(endsAt) - site.clock.now() + 20 * MINUTE - 1);
  for (const other of [bob, site])
    expect(await other.get(first.path)).toMatchObject(refused(403, "chase/secret-today"));
  const { inputs } = botSurvival(late, 2);
  expect(body(await bob.put(late.path, { inputs }))).toMatchObject({
    board: "chase-survival-daily",
    place: 2,
  });
  site.clock.advance(1);
  expect(body(await cy.get(first.path)).inputs).toEqual(first.inputs);
  expect(body(await cy.put(tooLate.path, { inputs: first.inputs }))).toMatchObject({
    board: null,
    place: null,
  });
  expect(
    body(await site.get(`/api/leaderboards/chase-survival-daily/entries?period=day&date=${day}`)).total,
  ).toBe(2);
  expect(await top(site, "chase-survival-daily", "day")).toEqual([]);
  expect((await overview(ann)).daily).toMatchObject({ played: false, best: 0 });
  expect((await beginRun(ann, { daily: true })).seed).not.toBe(first.seed);
});

test("in a contest each pick earns ten seconds of slack, and a party's round suits the run's minutes", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const form = {
    format: "chase-survival",
    options: { minutes: 1 },
    attempts: 2,
    closesAt: inMs(site, 10 * MINUTE),
  };
  const event = await holdEvent(site, ann, form);
  async function send(lateBy) {
    const game = await attempt(event, ann);
    const { inputs, summary } = botSurvival(game, 50);
    site.clock.advance(Math.floor((summary.ticks / 60 + 60 + 10 * summary.offers) * SECOND) + lateBy);
    return { game, summary, reply: await ann.put(game.path, { inputs }) };
  }
  expect((await send(SECOND)).reply).toMatchObject(refused(409, "chase/too-late"));
  const { game, summary, reply } = await send(-1);
  expect(body(reply)).toMatchObject({ ...summary, minutes: 1, board: null, contestId: event.id });
  expect(await bob.get(game.path)).toMatchObject(refused(403, "chase/secret"));
  await passTime(site, 10 * MINUTE);
  expect(body(await bob.get(game.path)).score).toBe(summary.score);
  expect(body(await ann.get(event.path)).me.result).toEqual({ score: summary.score, level: summary.level });

  const rounds = `/api/parties/${body(await ann.post("/api/parties", {})).id}/rounds`;
  const round = (minutes) => ann.post(rounds, { format: "chase-survival", options: { minutes } });
  for (const minutes of [0, 11, 1.5]) expect((await round(minutes)).status).toBe(400);
  expect(body(await round(10)).seconds).toBeGreaterThan(12 * 60);
});

test("sixty runs that arrive at once, more than the workers queue, are all scored", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "10" });
  const players = await atOnce(60, () => site.guest());
  const games = await Promise.all(players.map((player) => beginRun(player, { daily: true })));
  const { inputs, summary } = botSurvival(games[0], 5);
  site.clock.advance(5 * SECOND);
  const replies = await atOnce(60, (at) => players[at].put(games[at].path, { inputs }));
  expect(statusCounts(replies)).toEqual({ 200: 60 });
  expect(new Set(replies.map((reply) => reply.body.score))).toEqual(new Set([summary.score]));
});
