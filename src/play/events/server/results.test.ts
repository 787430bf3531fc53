import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import {
  holdEvent,
  inMs,
  members,
  moneyOf,
  order,
  passTime,
  stack,
  trophiesOf,
} from "#tests/support/events.ts";
import { pitstop } from "#tests/support/process.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

test("an attempt is started once, only while the event is open, and only as often as it allows", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { path } = await holdEvent(site, ann, { attempts: 2, opensAt: inMs(site, MINUTE) });
  const start = () => ann.post(`${path}/attempts`);
  expect(await start()).toMatchObject(refused(409, "contests/not-open-yet"));
  site.clock.advance(MINUTE);
  for (const _attempt of [1, 2]) {
    const replies = await atOnce(4, start);
    expect(statusCounts(replies)).toEqual({ 200: 3, 201: 1 });
    const { gameId } = replies[0].body;
    expect(replies.map(body)).toEqual(Array(4).fill({ gameId, link: `/solitaire/${gameId}` }));
    body(await ann.post(`/v1/game/${gameId}/give-up`));
  }
  expect(await start()).toMatchObject(refused(409, "contests/no-attempt-left"));
  body(await ann.post(`${path}/close`));
  expect(await (await site.signUp("bob")).post(`${path}/attempts`)).toMatchObject(
    refused(409, "contests/closed"),
  );
});

test("a suspended player leaves a running event, and returns unless it has been decided", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const [ann, bob] = await members(site, "ann", "bob");
  const suspend = async (suspended) =>
    body(await admin.put(`/api/admin/users/${ann.user.id}`, { suspended }));
  const event = await holdEvent(site, admin, { closesAt: inMs(site, HOUR), prizes: [500] });
  await stack(site, event, ann, 2, { givesUp: false });
  await stack(site, event, bob, 1);
  await suspend(true);
  expect(await order(site, event.path)).toEqual(["1 bob"]);
  await suspend(false);
  expect(await order(site, event.path)).toEqual(["1 ann", "2 bob"]);
  await suspend(true);
  site.clock.advance(HOUR);
  await site.server.sweep();
  await suspend(false);
  expect(await order(site, event.path)).toEqual(["1 bob"]);
  expect(body(await bob.get(event.path))).toMatchObject({
    winners: [{ username: "bob" }],
    me: { prize: 500 },
  });
});

test("ties share a place and its prize, nothing wins nothing, and a strike moves trophies but no money", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const players = await members(site, "ann", "bob", "cy", "dee", "eve");
  const [ann, bob, cy, dee, eve] = players;
  const event = await holdEvent(site, admin, {
    closesAt: inMs(site, HOUR),
    attempts: 2,
    prizes: [500, 300, 200, 100, 50],
  });
  await stack(site, event, ann, 3, { ms: 9000 });
  await stack(site, event, ann, 1);
  await stack(site, event, bob, 2, { ms: 1000 });
  await stack(site, event, cy, 2, { ms: 1000, givesUp: false });
  await stack(site, event, dee, 2, { ms: 1001 });
  await stack(site, event, eve, 0);
  const standings = ["1 ann", "2 bob", "2 cy", "4 dee", "5 eve"];
  expect((await order(site, event.path)).sort()).toEqual(standings);
  for (const sort of ["asc", "desc"]) {
    const pages = await atOnce(3, (at) => order(site, event.path, `size=2&page=${at + 1}&sort=${sort}`));
    expect(pages.flat().sort()).toEqual(standings);
    for (const player of players)
      expect((await order(player, event.path, `size=1&around=me&sort=${sort}`))[0]).toContain(
        player.user.username,
      );
  }
  expect(await trophiesOf(site, "ann")).toEqual([]);

  site.clock.advance(HOUR);
  await Promise.all([site.server.sweep(), site.server.sweep()]);
  await site.restart();
  expect(body(await ann.get(event.path))).toMatchObject({
    final: true,
    closedEarly: false,
    me: { place: 1, prize: 500, attempts: 2, result: { cards: 3, seconds: 9 } },
  });
  const money = [2500, 2300, 2300, 2100, 2000];
  const cabinets = () => Promise.all(players.map(({ user }) => trophiesOf(site, user.username)));
  expect(await Promise.all(players.map(moneyOf))).toEqual(money);
  expect(await cabinets()).toEqual([["1 Cup"], ["2 Cup"], ["2 Cup"], [], []]);

  const strike = (reason) => admin.delete(`${event.path}/entries/${ann.user.id}`, { reason });
  expect(await strike(" ")).toMatchObject(refused(400, "http/bad-input"));
  body(await strike("Scouted the deal"));
  expect(await strike("Twice")).toMatchObject(refused(404, "contests/no-such-entry"));
  await passTime(site, MINUTE);
  expect(await cabinets()).toEqual([[], ["1 Cup"], ["1 Cup"], ["3 Cup"], []]);
  expect(await Promise.all(players.map(moneyOf))).toEqual(money);
  expect(body(await ann.get(event.path)).me).toMatchObject({ place: null, struckFor: "Scouted the deal" });

  body(await bob.delete("/api/user/delete", { password: PASSWORD }));
  expect(await trophiesOf(site, "dee")).toEqual(["2 Cup"]);
  expect(await pitstop(site.storage, ["check"])).toMatchObject({ code: 0 });
});

test("the standings open in Excel, with a name that looks like a formula as text", async () => {
  const site = await startSite();
  const [minus, zoe] = await members(site, "-1-1", "Zoë");
  const event = await holdEvent(site, zoe);
  await stack(site, event, minus, 2, { ms: 1500 });
  await stack(site, event, zoe, 1);
  const { bytes, headers } = await site.get(`${event.path}/standings.csv`);
  expect(headers["content-type"]).toBe("text/csv; charset=utf-8");
  expect(bytes.toString()).toBe(
    "\ufeffPlace,Player,Cards,Time (s),Attempts,Replay\r\n1,'-1-1,2,1.5,1,\r\n2,Zoë,1,0,1,\r\n",
  );
});

test("members hear that an event opened, that they were overtaken and that they won, and a watcher of each result", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const event = await holdEvent(site, ann);
  const notices = async (member) =>
    body(await member.get("/api/events/notices")).notices.map(({ text }) => text);
  expect([await notices(ann), await notices(bob)]).toEqual([[], ["Cup is open."]]);
  await stack(site, event, ann, 1);
  expect(await notices(ann)).toEqual([]);

  const socket = await openSocket(await site.listen(), { auth: { token: ann.token } });
  await socket.emitWithAck("contest:watch", { id: event.id });
  const heard = next(socket, "contest:changed");
  await stack(site, event, bob, 2, { givesUp: false });
  expect(await heard).toEqual({ id: event.id });
  expect(await notices(ann)).toEqual(["You were overtaken in Cup, and are 2nd now."]);
  body(await ann.post(`${event.path}/close`));
  expect([await notices(ann), await notices(bob)]).toEqual([["You came 2nd in Cup."], ["You won Cup!"]]);
});

test("a weekly event comes back once, on its schedule and at its local time, and feeds a season to its champion", async () => {
  const site = await startSite({ TIME_ZONE: "Europe/Berlin" });
  const holder = await site.staff("moderator");
  await members(site, "ann", "bob");
  const times = { opensAt: "2026-03-20T18:00:00+01:00", closesAt: "2026-03-20T22:00:00+01:00" };
  let event = await holdEvent(site, holder, { ...times, repeat: "weekly" });
  const season = `/api/seasons/${body(await holder.post("/api/seasons", { title: "Spring", eventIds: [event.id] })).id}`;
  expect(await holder.put(season, { eventIds: ["none"] })).toMatchObject(refused(400, "http/bad-input"));

  const openings = [];
  for (const cards of [
    { ann: 2, bob: 1 },
    { ann: 0, bob: 1 },
    { ann: 1, bob: 1 },
  ]) {
    await passTime(site, Date.parse(event.opensAt) - site.clock.now());
    for (const [name, count] of Object.entries(cards))
      await stack(site, event, await site.logIn(name), count);
    body(await (await site.logIn("moderator")).post(`${event.path}/close`));
    await passTime(site, 4 * HOUR - SECOND);
    expect(body(await site.get(event.path)).nextId).toBe(null);
    await passTime(site, SECOND);
    await site.server.sweep();
    const { items } = body(await site.get("/api/events?status=upcoming"));
    expect(items).toMatchObject([{ id: body(await site.get(event.path)).nextId, repeat: "weekly" }]);
    event = { ...items[0], path: `/api/events/${items[0].id}` };
    openings.push(event.opensAt);
  }
  // The clocks change on 29 March.
  expect(openings).toEqual([
    "2026-03-27T17:00:00.000Z",
    "2026-04-03T16:00:00.000Z",
    "2026-04-10T16:00:00.000Z",
  ]);
  expect(body(await site.get(`${season}/standings`)).items).toMatchObject([
    { place: 1, user: { username: "bob" }, points: 68, places: [2, 1, 1, null] },
    { place: 2, user: { username: "ann" }, points: 50, places: [1, null, 1, null] },
  ]);
  expect((await site.get(`${season}/standings.csv`)).text).toContain("\r\n1,bob,68,18,25,25,0\r\n");
  expect(await trophiesOf(site, "bob")).not.toContain("1 Spring");

  const moderator = await site.logIn("moderator");
  expect(body(await moderator.post(`${season}/end`))).toMatchObject({
    status: "ended",
    eventIds: { length: 3 },
  });
  expect([(await trophiesOf(site, "bob"))[0], (await trophiesOf(site, "ann"))[0]]).toEqual([
    "1 Spring",
    "2 Spring",
  ]);
  expect(await moderator.put(season, { title: "Late" })).toMatchObject(refused(409, "events/season-ended"));

  // The weeks in which the site was down are left out.
  await passTime(site, 30 * DAY);
  expect(body(await site.get("/api/events?status=upcoming")).items).toMatchObject([
    { opensAt: "2026-05-08T16:00:00.000Z" },
  ]);
  expect(body(await site.get("/api/events")).total).toBe(5);
});

test("a trophy needs three who scored, says how many played, and stays when a rival leaves", async () => {
  const site = await startSite();
  const players = await members(site, "ann", "bob", "cy", "dee");
  const [ann, , cy] = players;
  for (const [title, cards] of [
    ["Small", [2, 1, 0, 0]],
    ["Big", [3, 2, 1, 0]],
  ]) {
    const event = await holdEvent(site, ann, { title });
    for (const [at, player] of players.entries()) await stack(site, event, player, cards[at]);
    body(await ann.post(`${event.path}/close`));
  }
  const cabinet = async () => body(await site.get("/api/players/ann/trophies")).items;
  expect(await cabinet()).toMatchObject([{ place: 1, title: "Big", players: 4, official: false }]);
  body(await cy.delete("/api/user/delete", { password: PASSWORD }));
  expect(await cabinet()).toMatchObject([{ place: 1, title: "Big" }]);
});

test("the strip above a game shows no place once its event is cancelled", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const event = await holdEvent(site, ann);
  await stack(site, event, ann, 1);
  const place = async () => body(await ann.get(`/api/contests/${event.id}`)).place;
  expect(await place()).toBe(1);
  body(await ann.delete(event.path));
  expect(await place()).toBe(null);
});
