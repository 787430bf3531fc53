import { expect, test } from "vitest";
import { allFeatures } from "#app/parts.ts";
import { arena } from "#features/chase/rules/arena/game.ts";
import { playInputs } from "#kernel/simulation.ts";
import { SECOND } from "#platform/clock.ts";
import { passTime } from "#tests/support/events.ts";
import { ARENA_ROUND, joinRoom } from "#tests/support/live.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { atOnce, body, refused, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";
import { mismatchesIn } from "#tests/support/storage.ts";
import { LIMITS, TIMING } from "../limits.ts";
import { inputsOf, simulationOf } from "../replay.ts";
import { inputs, rooms, seats } from "./collections.ts";
import { defineLiveRooms } from "./rooms.ts";

const RIGHT = [8, 0, 0];

test("a party's round is driven, watched, paused, scored and replayed, and goes with its party", async () => {
  const site = await startSite();
  const url = await site.listen();
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const { liveRoomId: id, matchId } = await party.startRound(ARENA_ROUND);
  const [ann, , cy] = party.players;
  expect(matchId).toBeNull();
  expect(body(await party.attempt(ann)).link).toBe(`/live/${id}`);
  const stranger = await site.signUp("stranger");
  expect((await joinRoom(url, id, { token: stranger.token })).reply.code).toBe("live/not-in");
  expect((await joinRoom(url, id, { token: ann.token }, { transports: ["polling"] })).reply.code).toBe(
    "live/needs-websocket",
  );
  const [phone, screen, removed] = await Promise.all(
    [{ token: ann.token }, { screen: party.screen }, { token: cy.token }].map((auth) =>
      joinRoom(url, id, auth),
    ),
  );
  const { seat, seats: seated } = phone.reply.room;
  expect(seated.map(({ name }) => name).sort()).toEqual(["", "", "", "Ann", "Bob", "Cy"]);
  expect([seated[seat].name, screen.reply.room.seat]).toEqual(["Ann", null]);

  const start = await phone.snapshot();
  await phone.send([1, ...RIGHT]);
  site.clock.advance(SECOND / 10);
  const moved = await phone.snapshot(({ tick }) => tick === 6);
  // Six steps of 720 units, at 89% for six seats.
  expect([moved.player[0] - start.player[0], moved.driver]).toEqual([6 * 640, phone.reply.driver]);
  expect((await screen.snapshot(({ tick }) => tick === 6)).player).toEqual([]);

  for (const [viewer, message, code] of [
    [screen, [7, ...RIGHT], "live/not-playing"],
    [phone, [7, 9, 0, 0], "live/impossible-input"],
    [phone, [1, ...RIGHT], "live/old-input"],
    [phone, [9000, ...RIGHT], "live/too-quick"],
  ]) {
    const refusal = next(viewer.socket, "live:refused");
    await viewer.send(message);
    site.clock.advance(SECOND);
    expect((await refusal).code).toBe(code);
  }

  const order = async (action) => body(await party.host.post(`${party.path}/rounds/current/${action}`));
  const paused = until(phone.socket, "live:changed", ({ status }) => status === "paused");
  expect((await order("pause")).paused).toBe(true);
  await paused;
  const { tick } = await phone.snapshot(({ isStill }) => isStill);
  const dismissal = next(removed.socket, "live:refused");
  body(await party.host.delete(`${party.path}/players/${cy.userId}`));
  await passTime(site, 60 * SECOND);
  expect((await dismissal).code).toBe("live/not-in");
  await order("resume");
  expect(await phone.snapshot(({ isStill }) => !isStill)).toMatchObject({
    tick,
    clock: tick - 180,
    driver: 0,
  });
  expect(await ann.get(`/api/live/${id}/replay`)).toMatchObject(refused(409, "live/no-replay"));

  const ended = until(screen.socket, "live:changed", ({ status }) => status === "ended");
  await passTime(site, 130 * SECOND);
  await ended;
  const replay = body(await ann.get(`/api/live/${id}/replay`));
  const simulation = simulationOf(arena);
  const played = inputsOf(
    arena,
    replay.inputs.map((text) => Buffer.from(text, "base64")),
  );
  const outcome = simulation.outcome(
    playInputs(simulation, simulation.init({ setup: replay.setup, seats: 6 }), played).state,
  );
  expect([replay.ticks, replay.outcome]).toEqual([123 * 60, outcome]);
  expect(outcome[seat].score).toBeGreaterThan(0);
  // Bob never came, so what the bot won in his place is not his.
  const { final, standings } = await party.lastRound();
  expect(final).toBe(true);
  expect(standings.map(({ user, result }) => [user.id, result.score])[0]).toEqual([
    ann.userId,
    outcome[seat].score,
  ]);
  expect(standings.slice(1).every(({ result }) => !result.score)).toBe(true);
  expect(await mismatchesIn(site.storage)).toEqual([]);

  body(await party.host.post(`${party.path}/end`));
  body(await party.host.delete(party.path));
  for (const collection of [rooms, seats, inputs])
    expect(await site.server.services.store.count(collection, {}, 9)).toBe(0);
});

test("a viewer's sockets in a room are limited, even when they all join at once", async () => {
  const site = await startSite();
  const url = await site.listen();
  const party = await openParty(site, ["Ann"]);
  const { liveRoomId: roomId } = await party.startRound(ARENA_ROUND);
  const auth = { token: party.players[0].token };
  const sockets = await atOnce(LIMITS.socketsOfOneViewer + 3, () => openSocket(url, { auth }));
  const codes = [];
  for (const socket of sockets) socket.on("live:refused", ({ code }) => codes.push(code));
  // The second request is answered after whatever the first brought about.
  for (const request of [{ roomId }, {}])
    await Promise.all(sockets.map((socket) => socket.emitWithAck("live:join", request)));
  expect(codes).toEqual(Array(3).fill("live/too-many-viewers"));
});

/** A site with one more feature, whose rooms last a second and note what becomes of them. */
async function siteWithRaces(step = arena.step) {
  const heard = [];
  const note =
    (what) =>
    async (tx, _services, { id }) =>
      tx.afterCommit(() => heard.push(`${id} ${what}`));
  const races = defineLiveRooms(
    { ...arena, id: "sprint", step, longest: () => 60 },
    { onEnd: note("ended"), onVoid: note("void") },
  );
  const features = [...allFeatures, { name: "sprints", position: 99, liveRooms: [races] }];
  const site = await startSite({ LOG_LEVEL: "fatal" }, { features });
  function open(id, { inMs = 0, count = 2, holderId = undefined, seed = 1 } = {}) {
    const { services } = site.server;
    const room = {
      id,
      setup: { seed },
      seats: Array(count).fill({ name: "Bot" }),
      startsAt: site.clock.now() + inMs,
      holderId,
    };
    return services.store.transaction(id, (tx) => races.open(tx, services, room)).catch(({ code }) => code);
  }
  return { site, heard, open };
}

test("when its process stops, a race is void, one that has yet to begin goes on, and a party's round starts again", async () => {
  const { site, heard, open } = await siteWithRaces();
  const party = await openParty(site, ["Ann"]);
  const { liveRoomId: id } = await party.startRound(ARENA_ROUND);
  await open("done");
  await passTime(site, 2 * SECOND);
  await open("running");
  await open("later", { inMs: 20 * SECOND });
  await passTime(site, SECOND / 2);
  await site.restart();
  const phone = await joinRoom(await site.listen(), id, { token: party.players[0].token });
  expect(phone.reply.room).toMatchObject({ status: "open", restarts: 1 });
  expect(await phone.snapshot()).toMatchObject({ tick: 0, clock: (-TIMING.restartMs * 60) / SECOND });
  for (const _ of [1, 2]) await passTime(site, 12 * SECOND);
  expect(heard).toEqual(["done ended", "running void", "later ended"]);
  expect(await site.get("/api/live/running/replay")).toMatchObject(refused(409, "live/no-replay"));

  body(await party.host.post(`${party.path}/rounds/current/end`));
  await site.server.sweep();
  expect((await party.lastRound()).final).toBe(true);
  expect(body(await party.host.get(`/api/live/${id}/replay`)).ticks).toBe(16 * 60);
});

test("a room that another process holds is left alone until that has been silent for eight seconds", async () => {
  const { site, heard, open } = await siteWithRaces();
  await open("theirs");
  await site.server.services.store.transaction("theirs", (tx) =>
    tx.update(rooms, { id: "theirs" }, { set: { process: "killed" } }),
  );
  // This process still plays it to its end, and may not save that.
  await passTime(site, TIMING.leaseMs - 1);
  expect(heard).toEqual([]);
  for (const _ of [1, 2]) await passTime(site, 1);
  expect(heard).toEqual(["theirs void"]);
});

test("a fault in one room's rules voids that room alone, and rooms are limited for each holder and each process", async () => {
  const { site, heard, open } = await siteWithRaces((state) => {
    if (state.players.length === 3) throw new Error("A fault");
  });
  await open("faulty", { count: 3 });
  await open("sound");
  await passTime(site, 2 * SECOND);
  expect(heard.sort()).toEqual(["faulty void", "sound ended"]);

  await open("large", { holderId: "bob", count: 100 });
  expect(await open("another", { holderId: "bob", count: 21 })).toBe("live/too-many-rooms");

  const refusals = [];
  for (let at = 0; at <= LIMITS.rooms; at++)
    refusals.push(await open(`room${at}`, { holderId: at < 4 ? "ann" : undefined }));
  expect(refusals.flatMap((code, at) => (code ? `${at} ${code}` : []))).toEqual([
    "3 live/too-many-rooms",
    "50 live/busy",
  ]);
});
