import { expect, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { DRAW } from "#tests/support/deals.ts";
import { passTime } from "#tests/support/events.ts";
import { COUNTDOWN, openParty } from "#tests/support/parties.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";

test("an evening: one game for all, from the countdown on, and points that add up to a podium", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const {
    path,
    host,
    players: [ann, bob, cy],
  } = party;
  const round = await host.post(`${path}/rounds`, { format: "Solitaire", seconds: 60 });
  expect(round).toMatchObject({
    status: 201,
    body: { status: "running", startsAt: "2026-03-11T12:00:04.000Z" },
  });
  expect(await host.post(`${path}/rounds`, { format: "chase" })).toMatchObject(
    refused(409, "parties/round-running"),
  );
  expect((await party.attempt(ann)).status).toBe(409);
  await passTime(site, COUNTDOWN);
  expect(await party.attempt(host)).toMatchObject(refused(403, "parties/not-in"));

  const twice = await atOnce(2, () => party.attempt(ann));
  expect([statusCounts(twice), twice[0].body]).toEqual([{ 200: 1, 201: 1 }, twice[1].body]);
  const deals = [];
  for (const player of [ann, bob])
    deals.push(body(await player.get(`/v1/game/${body(await party.attempt(player)).gameId}`)).state);
  expect(deals[0]).toEqual(deals[1]);
  const game = await party.stack(ann, 3);
  expect(await party.attempt(ann)).toMatchObject({ status: 200, body: twice[0].body });
  expect((await bob.get(game)).status).toBe(403);
  await party.stack(bob, 2, { givesUp: false });
  const dee = await party.join("Dee");
  await party.stack(dee, 0);
  expect((await party.lastRound()).standings.map(({ link }) => link)).toEqual([null, null, null]);

  await site.restart();
  await passTime(site, MINUTE);
  expect(await party.lastRound()).toMatchObject({ status: "ended", final: true });
  expect(await party.table()).toEqual(["1 Ann 1000", "2 Bob 775", "3 Dee 100", "4 Cy 0"]);
  body(await bob.get(game));

  await party.startRound();
  await party.stack(bob, 2);
  await party.stack(cy, 2, { givesUp: false });
  await party.stack(ann, 1);
  expect(body(await host.post(`${path}/end`)).status).toBe("ended");
  expect(await party.table()).toEqual(["1 Bob 2025", "2 Ann 1688", "3 Cy 1250", "4 Dee 100"]);
  expect(await host.post(`${path}/rounds`, { format: "chase" })).toMatchObject(refused(409, "parties/ended"));
  expect((await site.post("/api/parties/join", { code: party.code })).status).toBe(404);
  expect(body(await site.get("/api/leaderboards/solitaire-draw1/entries")).total).toBe(0);
});

test("a round waits for whoever is there, by socket or by request, and not for whoever has gone", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const [ann, bob, cy] = party.players;
  const socket = await openSocket(await site.listen(), { auth: { token: cy.token } });
  await party.startRound();
  await party.stack(ann, 1);
  await passTime(site, 20 * SECOND);
  body(await bob.get("/api/user"));
  await passTime(site, 29 * SECOND);
  expect((await party.read()).players.map(({ connected }) => connected)).toEqual([false, true, true]);
  await passTime(site, MINUTE);
  expect((await party.lastRound()).status).toBe("running");

  socket.close();
  await expect.poll(async () => (await party.read()).players[2].connected).toBe(false);
  await passTime(site, 29 * SECOND);
  expect((await party.lastRound()).status).toBe("running");
  await passTime(site, SECOND);
  expect(await party.table()).toEqual(["1 Ann 1000", "2 Bob 0", "2 Cy 0"]);
});

test("a playlist needs one button a round, and bad input changes nothing", async () => {
  const site = await startSite();
  const playlist = [
    { format: "chase", options: { difficulty: "hard" } },
    { format: "solitaire", seconds: 45 },
  ];
  const { path, host, players, startRound, read } = await openParty(site, ["Ann"], { playlist });
  await site.server.sweep();
  const before = await site.dump();
  for (const form of [
    { format: "chess" },
    { format: "chase", options: { speed: 2 } },
    { format: "chase", seconds: 0 },
  ]) {
    expect((await host.post(`${path}/rounds`, form)).status).toBe(400);
    expect((await host.put(path, { playlist: [form] })).status).toBe(400);
  }
  for (const route of ["rounds", "rounds/current/end", "end"])
    expect(await players[0].post(`${path}/${route}`, {})).toMatchObject(refused(403, "parties/not-host"));
  expect(await host.post(`${path}/rounds/current/end`)).toMatchObject(refused(409, "parties/no-round"));
  expect(await site.dump()).toBe(before);

  expect(await startRound({})).toMatchObject({
    format: "chase",
    options: { difficulty: "hard" },
    seconds: 90,
  });
  expect(body(await host.post(`${path}/rounds/current/end`)).status).toBe("ended");
  expect(await startRound({})).toMatchObject({ format: "solitaire", seconds: 45, worth: 1250 });
  expect((await read()).playlist).toEqual([]);
});

test("a party that is left alone ends by itself, and keeps its results", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  await party.startRound();
  await party.stack(party.players[0], 1);
  await passTime(site, 29 * MINUTE);
  expect((await party.read()).status).toBe("playing");
  await passTime(site, HOUR / 2);
  expect([(await party.read()).status, await party.table()]).toEqual(["ended", ["1 Ann 1000"]]);
});

test("a reply that calls a round ended holds its points, whoever or whatever ended it", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  const { path, host, players } = party;
  async function play() {
    await party.startRound({ format: "solitaire", seconds: 60 });
    await party.stack(players[0], 1, { givesUp: false });
  }
  await play();
  expect(body(await host.post(`${path}/rounds/current/end`))).toMatchObject({
    final: true,
    standings: [{ points: 1000, playing: false }],
    party: { players: [{ points: 1000 }] },
  });

  await play();
  site.clock.advance(MINUTE);
  const reads = await atOnce(3, () => party.read());
  expect(reads.map(({ rounds, players }) => [rounds[1].status, players[0].points])).toEqual(
    Array(3).fill(["ended", 2250]),
  );

  await play();
  expect(body(await host.post(`${path}/end`))).toMatchObject({
    status: "ended",
    players: [{ points: 3750 }],
  });
});

test("a party that was slow to read does not pass for newer than a change made meanwhile", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  const { now } = await party.read();
  const { store } = site.server.services;
  const count = store.count.bind(store);
  vi.spyOn(store, "count").mockImplementationOnce((...query) => {
    site.clock.advance(SECOND);
    return count(...query);
  });
  expect((await party.read()).now).toBe(now);
  expect((await party.read()).now).not.toBe(now);
});

test("a briefing waits for the host, a pause gives its time back, and a skipped or empty round gives nothing", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const { path, host, lastRound, table } = party;
  const [ann, bob] = party.players;
  const current = (action, caller = host) => caller.post(`${path}/rounds/current/${action}`);

  const waiting = body(
    await host.post(`${path}/rounds`, { format: "solitaire", seconds: 60, briefing: true }),
  );
  expect(waiting).toMatchObject({ status: "briefing", readyCount: 0, party: { briefed: [] } });
  const cy = await party.join("Cy");
  for (const player of [ann, ann, cy]) body(await current("ready", player));
  await passTime(site, 5 * MINUTE);
  expect((await party.read()).players.map(({ ready }) => ready)).toEqual([true, false, true]);
  expect(await lastRound()).toMatchObject({ status: "briefing", readyCount: 2 });
  for (const reply of [await party.attempt(ann), await current("pause")])
    expect(reply).toMatchObject(refused(409, "parties/not-started"));
  expect(await current("start", ann)).toMatchObject(refused(403, "parties/not-host"));
  expect(body(await current("start"))).toMatchObject({
    status: "running",
    startsAt: "2026-03-11T12:05:04.000Z",
    party: { briefed: ["solitaire"] },
  });
  expect(await current("start")).toMatchObject(refused(409, "parties/no-briefing"));

  await passTime(site, COUNTDOWN);
  const game = `/v1/game/${body(await party.attempt(ann)).gameId}`;
  await passTime(site, 10 * SECOND);
  await party.stack(bob, 1, { givesUp: false });
  for (const _ of range(2))
    expect(body(await current("pause"))).toMatchObject({ paused: true, leftMs: 50_000 });
  await passTime(site, 10 * MINUTE);
  expect(await ann.put(game, { ...DRAW, version: 0 })).toMatchObject(refused(409, "solitaire/round-paused"));
  expect(await party.attempt(cy)).toMatchObject(refused(409, "contests/paused"));
  expect(body(await ann.get(`/api/contests/${waiting.id}`))).toMatchObject({ paused: true, leftMs: 50_000 });
  expect(body(await current("resume"))).toMatchObject({ paused: false, endsAt: "2026-03-11T12:16:04.000Z" });
  await party.stack(ann, 2, { givesUp: false });
  expect(body(await ann.get(game)).seconds).toBe(10);
  await passTime(site, 49 * SECOND);
  expect((await lastRound()).status).toBe("running");
  await passTime(site, SECOND);
  expect((await lastRound()).standings.map(({ result }) => result)).toEqual([
    { cards: 2, seconds: 10 },
    { cards: 1, seconds: 0 },
  ]);
  const before = ["1 Ann 1000", "2 Bob 775", "3 Cy 0"];
  expect(await table()).toEqual(before);

  await party.startRound({ format: "solitaire", practice: true });
  await party.stack(cy, 1, { givesUp: false });
  body(await current("pause"));
  expect(body(await current("end"))).toMatchObject({
    worth: 0,
    paused: false,
    standings: [{ place: 1, points: 0 }],
  });
  await party.startRound();
  await party.stack(cy, 1);
  expect(body(await current("skip"))).toMatchObject({ skipped: true, final: true, standings: [] });
  await party.startRound();
  await party.stack(cy, 0);
  expect(body(await current("end")).standings).toMatchObject([{ place: null, points: 0 }]);
  body(await host.post(`${path}/rounds`, { format: "quiz", briefing: true }));
  expect(body(await current("skip"))).toMatchObject({
    final: true,
    matchId: null,
    party: { briefed: ["solitaire"] },
  });
  await party.startRound({ format: "chase" });
  expect(await current("pause")).toMatchObject(refused(409, "parties/cannot-pause"));
  expect(await table()).toEqual(before);
  expect(await faultsOf(site)).toEqual([]);
});
