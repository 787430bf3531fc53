import { expect, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "#platform/clock.ts";
import { WorkersBusy } from "#platform/workers/queue.ts";
import { botLap, driveLap, startDrive } from "#tests/support/drives.ts";
import { holdEvent, members, order, passTime } from "#tests/support/events.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";

const format = "racer-time-trial";

test("an attempt is five minutes of laps whose best counts, and is secret until the event closes", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const event = await holdEvent(site, ann, { format, attempts: 2 });
  const begin = async (player) => ({ attempt: body(await player.post(`${event.path}/attempts`)).gameId });
  const [anns, bobs] = [await begin(ann), await begin(bob)];
  const quick = await driveLap(site, ann, botLap(1, "perfect"), anns);
  expect(await driveLap(site, ann, botLap(1, "beginner"), anns)).toMatchObject({
    ranked: true,
    improved: false,
  });
  await driveLap(site, bob, botLap(2), bobs);
  expect(await bob.post("/racer/drives", anns)).toMatchObject(refused(403, "racer/not-your-attempt"));
  expect(await ann.post("/racer/drives", { ...anns, car: "Pipit 600" })).toMatchObject({ status: 400 });
  expect(await bob.get(`${quick.path}/ghost`)).toMatchObject(refused(403, "racer/secret-drive"));
  expect(body(await ann.get(`${quick.path}/ghost`)).timeMs).toBe(quick.timeMs);
  expect(body(await site.get("/tracks/old-airfield/times")).total).toBe(0);

  // Begun ten seconds before the window closes, so it cannot have ended within it.
  site.clock.advance(body(await bob.get(`/racer/attempts/${bobs.attempt}`)).leftMs - 10 * SECOND);
  expect(await driveLap(site, bob, botLap(3, "practised"), bobs)).toMatchObject({ reason: "too-late" });
  expect(await bob.post("/racer/drives", bobs)).toMatchObject(refused(409, "racer/attempt-over"));
  await passTime(site, 0);
  expect(await begin(bob)).not.toEqual(bobs);

  body(await ann.post(`${event.path}/close`));
  await passTime(site, 5 * SECOND);
  expect(await order(site, event.path)).toEqual(["1 ann", "2 bob"]);
  expect(body(await ann.get(event.path))).toMatchObject({
    final: true,
    me: { result: { timeMs: quick.timeMs, laps: 2 } },
  });
  expect(body(await site.get(`${quick.path}/ghost`)).timeMs).toBe(quick.timeMs);
});

test("a hundred guests' laps at a round's end all count, even one whose replay failed at first", async () => {
  const site = await startSite({ SIGNUP: "code", SIGNUP_CODE: "pit" });
  const host = await site.promote(await site.signUp("host", { signupCode: "pit" }), "admin");
  const party = await openParty(
    site,
    range(100).map((at) => `Driver ${at}`),
    { admitGuests: true },
    host,
  );
  await party.startRound({ format, seconds: 60 });
  expect((await party.players[0].post("/racer/drives", { track: "old-airfield" })).status).toBe(403);
  const sends = await Promise.all(
    party.players.map(async (player, at) => {
      const { path } = await startDrive(player, { attempt: body(await party.attempt(player)).gameId });
      const { inputs, timeMs } = botLap(100 + at);
      return { timeMs, send: () => player.put(path, { inputs }) };
    }),
  );
  await passTime(site, MINUTE + SECOND);
  vi.spyOn(site.server.services.workers, "of").mockReturnValueOnce(() => Promise.reject(new WorkersBusy()));
  expect((await sends[0].send()).status).toBe(503);
  const replies = await Promise.all(sends.slice(1).map(({ send }) => send()));
  expect(replies.filter((reply) => !body(reply).ranked)).toEqual([]);

  await passTime(site, 4 * SECOND);
  const { final, standings } = await party.lastRound();
  expect(final).toBe(true);
  expect(standings.map(({ result }) => result.timeMs)).toEqual(
    sends.map(({ timeMs }) => timeMs).sort((a, b) => a - b),
  );
});

test("a position reaches the screen and the other phones, from those at the party alone", async () => {
  const site = await startSite();
  const [party, url] = [await openParty(site, ["Ann", "Bob"]), await site.listen()];
  const [screen, ann, bob] = await Promise.all(
    [{ screen: party.screen }, ...party.players.map(({ token }) => ({ token }))].map((auth) =>
      openSocket(url, { auth }),
    ),
  );
  const position = [1000, -250, 4000, 157];
  expect(await ann.emitWithAck("party:position", { position })).toMatchObject({ code: "parties/not-in" });
  for (const socket of [screen, ann, bob]) await socket.emitWithAck("party:watch", { partyId: party.id });
  expect(await ann.emitWithAck("party:position", { position: [0.5] })).toMatchObject({
    code: "http/bad-input",
  });

  // Any one message may be dropped, so it is sent as a page sends it.
  const timer = setInterval(() => ann.emit("party:position", { position }), 160);
  const heard = await Promise.all(
    [screen, bob].map((socket) => until(socket, "party:positions", () => true)),
  );
  clearInterval(timer);
  for (const news of heard)
    expect(news).toEqual({ partyId: party.id, players: [[party.players[0].userId, position]] });
});
