import { expect, test, vi } from "vitest";
import { sliceInputs } from "#kernel/input-runs.ts";
import { range } from "#kernel/numbers.ts";
import { SECOND } from "#platform/clock.ts";
import { WorkersBusy } from "#platform/workers/queue.ts";
import { begin, botPlay, botSurvival } from "#tests/support/chase.ts";
import { holdEvent, inMs, members, passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { playThrough } from "../rules/classic/replay.ts";

async function start(event, player) {
  const { gameId } = body(await player.post(`${event.path}/attempts`));
  const path = `/chase/games/${gameId}`;
  return { ...body(await player.get(path)), path };
}

const holdChase = (site, holder, more) =>
  holdEvent(site, holder, { format: "chase", options: { difficulty: "easy" }, ...more });

test("everyone gets the same seed, which nobody else can read until the last run is in", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const event = await holdChase(site, ann, { attempts: 2 });
  const game = await start(event, ann);
  expect(await start(event, bob)).toMatchObject({ seed: game.seed, difficulty: "easy", contestId: event.id });
  expect(await bob.get(game.path)).toMatchObject(refused(403, "chase/secret"));

  const { inputs, state } = botPlay(game, 30);
  expect(await ann.put(game.path, { inputs })).toMatchObject(refused(400, "chase/too-fast"));
  site.clock.advance(30 * SECOND);
  for (const _time of [1, 2]) expect(body(await ann.put(game.path, { inputs })).score).toBe(state.score);
  expect((await start(event, ann)).seed).not.toBe(game.seed);
  expect(body(await site.get("/api/leaderboards/chase")).top).toEqual([]);
  const exported = async () => body(await ann.get("/api/user/export")).chaseGames;
  expect((await exported()).map(({ score, seed }) => [score, seed])).toEqual([[state.score, undefined]]);

  body(await ann.post(`${event.path}/close`));
  await passTime(site, 5 * SECOND - 1);
  for (const other of [bob, site])
    expect(await other.get(game.path)).toMatchObject(refused(403, "chase/secret"));
  await passTime(site, 1);
  expect(body(await site.get(game.path)).inputs).toEqual(inputs);
  expect(await exported()).toContainEqual(expect.objectContaining({ seed: game.seed, inputs }));
  expect(body(await ann.get(event.path))).toMatchObject({
    final: true,
    me: { result: { score: state.score } },
  });
});

test("a run that comes over a minute after its own length, or is deleted, spends its attempt for nothing", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const event = await holdChase(site, ann, { attempts: 3 });
  async function send(lateBy) {
    const game = await start(event, ann);
    const { inputs, state } = botPlay(game, 30);
    site.clock.advance(Math.floor((state.tick / 60 + 60) * SECOND) + lateBy);
    return { game, reply: await ann.put(game.path, { inputs }) };
  }
  expect((await send(SECOND)).reply).toMatchObject(refused(409, "chase/too-late"));
  const { game, reply } = await send(-1);
  expect(reply.status).toBe(200);
  body(await ann.delete(game.path));
  body(await ann.delete((await start(event, ann)).path));
  expect(body(await ann.get(event.path)).me).toMatchObject({
    attempts: 3,
    playing: null,
    result: { score: 0 },
  });
  expect(await ann.post(`${event.path}/attempts`)).toMatchObject(refused(409, "contests/no-attempt-left"));
});

test("a run counts up to the close, for five more seconds, and also if its check failed then", async () => {
  const site = await startSite();
  const [ann, bob, cy] = await members(site, "ann", "bob", "cy");
  const event = await holdChase(site, ann, { closesAt: inMs(site, 20 * SECOND) });
  const games = [await start(event, ann), await start(event, bob), await start(event, cy)];
  const { inputs } = botPlay(games[0], 24);
  const { score, tick } = playThrough(games[0], inputs, 20 * 60).state;
  site.clock.advance(24 * SECOND);
  expect(body(await ann.put(games[0].path, { inputs }))).toMatchObject({
    score,
    duration: Math.floor(tick / 60),
  });
  vi.spyOn(site.server.services.workers, "of").mockReturnValueOnce(() => Promise.reject(new WorkersBusy()));
  expect((await bob.put(games[1].path, { inputs })).status).toBe(503);
  expect(await bob.put(games[1].path, { inputs: [] })).toMatchObject(refused(409, "chase/other-inputs"));
  site.clock.advance(SECOND + 1);
  expect(await cy.put(games[2].path, { inputs })).toMatchObject(refused(409, "chase/too-late"));
  await site.server.sweep();
  const results = await Promise.all(
    [ann, bob, cy].map(async (player) => body(await player.get(event.path)).me.result.score),
  );
  expect(results).toEqual([score, score, 0]);
});

test("the close waits for a run that is being checked, and does not check it again", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const event = await holdChase(site, ann, { closesAt: inMs(site, 10 * SECOND) });
  const game = await start(event, ann);
  const { inputs, state } = botPlay(game, 10);
  const { workers } = site.server.services;
  const run = workers.of("chase");
  let closing: Promise<void> | undefined;
  const check = vi.fn((...task) => {
    closing ??= passTime(site, 5 * SECOND);
    return run(...task);
  });
  vi.spyOn(workers, "of").mockReturnValue(check);
  site.clock.advance(10 * SECOND);
  body(await ann.put(game.path, { inputs }));
  await closing;
  expect(body(await ann.get(event.path))).toMatchObject({
    final: true,
    me: { result: { score: state.score } },
  });
  expect(check).toHaveBeenCalledOnce();
});

test("a hundred runs that arrive at once, at the close, all count", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "10" });
  const players = await atOnce(100, (at) => site.signUp(`player${at}`));
  const event = await holdChase(site, players[0], { closesAt: inMs(site, 10 * SECOND) });
  const games = await Promise.all(players.map((player) => start(event, player)));
  const { inputs, state } = botPlay(games[0], 10);
  site.clock.advance(11 * SECOND);
  expect(statusCounts(await atOnce(100, (at) => players[at].put(games[at].path, { inputs })))).toEqual({
    200: 100,
  });
  await passTime(site, 4 * SECOND);
  const row = { place: 1, result: { score: state.score, level: state.level }, link: expect.any(String) };
  expect(body(await site.get(`${event.path}/standings?size=100`))).toMatchObject({
    total: 100,
    items: Array(100).fill(row),
  });
});

test("parts count when the rest comes too late, and only an unfinished attempt takes them", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const event = await holdChase(site, ann);
  const game = await start(event, ann);
  const { inputs } = botPlay(game, 8);
  const send = (from, to, player = ann, { path } = game) =>
    player.put(`${path}/inputs?from=${from}`, { inputs: sliceInputs(inputs, from, to) });
  expect(await send(0, 300)).toMatchObject(refused(400, "chase/too-fast"));
  site.clock.advance(8 * SECOND);
  const replies = [await send(0, 180), await send(240, 300), await send(120, 300), await send(0, 180)];
  expect(replies.map((reply) => body(reply).ticks)).toEqual([180, 180, 300, 300]);
  expect(await send(300, 360, bob)).toMatchObject(refused(403, "chase/not-yours"));
  expect(await send(0, 60, ann, await begin(ann))).toMatchObject(refused(409, "chase/takes-no-parts"));
  expect(await ann.put(`${game.path}/inputs?from=300`, { inputs: [[1, 99, 0, 0]] })).toMatchObject(
    refused(400, "http/bad-input"),
  );

  site.clock.advance(61 * SECOND);
  for (const _time of [1, 2])
    expect(await ann.put(game.path, { inputs })).toMatchObject(refused(409, "chase/too-late"));
  expect(body(await ann.get(game.path))).toMatchObject({ duration: 5, inputs: sliceInputs(inputs, 0, 300) });
  expect(await send(300, 360)).toMatchObject(refused(409, "chase/takes-no-parts"));
  expect(await site.dump()).not.toContain("/checkpoint");
});

test("a survival run goes on from its parts after a restart, and the outage is not counted as idling", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const game = await start(await holdEvent(site, ann, { format: "chase-survival" }), ann);
  const { inputs, summary } = botSurvival(game, 20);
  site.clock.advance(20 * SECOND);
  body(await ann.put(`${game.path}/inputs?from=0`, { inputs: sliceInputs(inputs, 0, 700) }));
  await site.restart(() => site.clock.advance(300 * SECOND));
  expect(body(await ann.put(game.path, { inputs }))).toMatchObject(summary);
});

test("one guest's heap of Spider hints leaves room for a room's runs, and for another host's round", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "10" });
  const [guest, party] = [await site.guest(), await openParty(site, ["Ann", "Bob", "Cy"])];
  const other = await openParty(site, ["Dee"], {}, await site.signUp("other"));
  await party.startRound({ format: "chase" });
  const games = await Promise.all(
    party.players.map(async (player) => body(await party.attempt(player)).gameId),
  );
  const spider = body(await guest.post("/v1/game", { variant: "spider", suits: 1, deal: "random" }));
  const hints = range(34).map(() => guest.post(`/v1/game/${spider.id}/hint`));
  await Promise.any(
    hints.map(async (hint) => expect(await hint).toMatchObject(refused(503, "workers/busy"))),
  );
  expect(site.server.services.workers.waiting).toBeLessThanOrEqual(4);

  const runs = party.players.map((player, at) =>
    player.put(`/chase/games/${games[at]}`, { inputs: [[60, 0, 0, 0]] }),
  );
  await other.startRound({ format: "solitaire" });
  expect(statusCounts(await Promise.all(runs))).toEqual({ 200: 3 });
  expect(Object.keys(statusCounts(await Promise.all(hints)))).toEqual(["200", "503"]);
});
