import { expect, test } from "vitest";
import { MINUTE, SECOND } from "#platform/clock.ts";
import { listNetworks } from "#platform/http/networks.ts";
import { passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { contests } from "../../contests/server/collections.ts";
import { parties, seatId, seats, vacated } from "./collections.ts";

const JOIN = "/api/parties/join";

test("a visitor joins by a code typed any way, once, under a nickname that is theirs alone", async () => {
  const site = await startSite();
  const party = await openParty(site);
  expect(party).toMatchObject({ hostId: party.host.user.id, status: "lobby", players: [], rounds: [] });
  expect(party.joinUrl).toBe(`http://localhost/join/${party.code}`);
  const code = ` ${[...party.code.toLowerCase()].join(" ")} `;

  const joined = await site.post(JOIN, { code, nickname: "  Zoë   B " });
  const zoe = site.client({ authorization: `Bearer ${body(joined).token}` });
  expect(joined.cookies.map(({ name }) => name)).toContain("pitstop_device");
  const again = body(await zoe.post(JOIN, { code }));
  expect(again.token).toBeUndefined();
  expect(again.party.players).toEqual([
    { userId: again.userId, nickname: "Zoë B", points: 0, place: 1, connected: true, teamId: null },
  ]);

  const before = await site.dump();
  for (const nickname of ["ZOË B", "Zoe\u0308 b\u200b"])
    expect(await site.post(JOIN, { code, nickname })).toMatchObject(refused(409, "parties/nickname-taken"));
  expect((await site.post(JOIN, { code, nickname: "x".repeat(21) })).status).toBe(400);
  expect(await site.post(JOIN, { code: "AAAAAA" })).toMatchObject(refused(404, "parties/no-such-code"));
  expect(await site.dump()).toBe(before);

  await party.join("max");
  body(await (await site.signUp("max")).post(JOIN, { code }));
  expect(await party.table()).toEqual(["1 Zoë B 0", "1 max 0", "1 max 2 0"]);
  expect(await (await site.signUp("stranger")).get(party.path)).toMatchObject(refused(403, "parties/not-in"));
});

test("nicknames that look the same cannot share a room, and others can", async () => {
  const site = await startSite();
  const { code } = await openParty(site, ["Anna", "Bo Li", "Вера", "Ian"]);
  const statusOf = async (nickname) => (await site.post(JOIN, { code, nickname })).status;
  const lookAlikes = [
    "\u0410nna",
    "\u0430NNA",
    "Anna\u2800",
    "Bo \u200b Li",
    "\u0412o\u2800Li",
    "вера",
    "Bepa",
    "lan",
    "\u0301Anna",
    "𝐀nna",
  ];
  for (const nickname of lookAlikes) expect.soft(await statusOf(nickname), nickname).toBe(409);
  for (const nickname of ["\u0301", " \u0301\u200b\u0308", "´"])
    expect.soft(await statusOf(nickname), nickname).toBe(400);
  for (const nickname of ["Änna", "Lan", "BoLi", "^^", "🐢", "🐇", "李", "राम"])
    expect.soft(await statusOf(nickname), nickname).toBe(200);
});

test("a join that changes nothing stores nothing, and no join or start writes the party", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  await party.startRound();
  const before = await site.dump();
  for (const nickname of [undefined, "Ann"])
    body(
      await party.players[0].post(JOIN, { code: party.code, nickname }, { "idempotency-key": `${nickname}` }),
    );
  expect(await site.dump()).toBe(before);

  const { store } = site.server.services;
  const shared = () => Promise.all([store.get(parties, party.id), store.get(contests, `${party.id}-1`)]);
  const sharedBefore = await shared();
  site.clock.advance(SECOND);
  body(await party.attempt(await party.join("Bob")));
  expect(await shared()).toEqual(sharedBefore);
});

test("a visitor whose reply was lost gets the same seat, and nobody else does", async () => {
  const site = await startSite();
  const { code, table } = await openParty(site);
  const join = (key) => site.post(JOIN, { code, nickname: "Ann" }, { "idempotency-key": key });
  const key = "3f9c1a7e-55d2-4b0c-9e11";
  const [first, second] = [body(await join(key)), body(await join(key))];
  expect(second.userId).toBe(first.userId);
  expect(body(await site.get("/api/user", { authorization: `Bearer ${second.token}` })).id).toBe(
    first.userId,
  );
  expect((await join(`${key}x`)).status).toBe(409);
  site.clock.advance(11 * MINUTE);
  expect((await join(key)).status).toBe(409);
  expect(await table()).toEqual(["1 Ann 0"]);
});

test("a crowd at one address fills the room, typos and all, and a guesser is stopped", async () => {
  const site = await startSite();
  const { code, players } = await openParty(site, ["Ann"]);
  expect(statusCounts(await atOnce(300, () => site.post(JOIN, { code: "AAAAAA" })))).toEqual({ 404: 300 });
  const joins = await atOnce(1003, (at) => site.post(`${JOIN}?brief=true`, { code, nickname: `P${at}` }));
  expect(statusCounts(joins)).toEqual({ 200: 999, 409: 4 });
  expect(Math.max(...joins.map(({ text }) => text.length))).toBeLessThan(2000);
  expect(statusCounts(await atOnce(110, () => site.post(JOIN, { code: "AAAAAA" })))).toEqual({
    404: 100,
    429: 10,
  });
  expect(await site.post(JOIN, { code })).toMatchObject({
    status: 429,
    body: { error: expect.stringContaining("Too many wrong party codes have been tried from this network.") },
  });
  expect(body(await players[0].post(JOIN, { code, nickname: "Annie" })).party.playerCount).toBe(1000);
  expect((await players[0].post(JOIN, { code: "AAAAAA" })).status).toBe(429);
  expect(await site.client({}, "10.0.0.9").post(JOIN, { code })).toMatchObject(refused(409, "parties/full"));
});

test("one address makes only so many guests, over all parties, and whoever has a login still gets in", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "0.01" });
  const one = await openParty(site);
  const { host } = one;
  const other = await openParty(site, [], {}, host);
  const joins = await atOnce(32, (at) => site.post(JOIN, { code: [one, other][at % 2].code }));
  expect(statusCounts(joins)).toEqual({ 200: 30, 429: 2 });
  body(await host.post(JOIN, { code: one.code }));
  body(await site.client({}, "10.0.0.9").post(JOIN, { code: one.code }));
});

test("a game that holds 100 says so to a latecomer, and to the host of a larger room", async () => {
  const site = await startSite();
  const party = await openParty(site);
  const { code, host, path } = party;
  const held = body(await site.get("/api/formats")).items.map(({ id, partyPlayers }) => [id, partyPlayers]);
  expect(Object.fromEntries(held)).toMatchObject({ solitaire: 100, quiz: 1000 });
  await atOnce(100, (at) => party.join(`P${at}`));
  await party.startRound();
  expect(await site.post(JOIN, { code })).toMatchObject(
    refused(409, "parties/round-full", {
      error: "This round of Solitaire is full: it holds 100 players. Join when it has ended.",
    }),
  );
  body(await host.post(`${path}/rounds/current/end`));
  await party.join("Late");
  expect(await host.post(`${path}/rounds`, { format: "solitaire" })).toMatchObject(
    refused(409, "parties/too-many-players", {
      error: "Solitaire holds 100 players, and 101 are here. Choose a game that holds more.",
    }),
  );
  await party.startRound({ format: "quiz" });
  await party.join("Later");
});

test("the table follows a newcomer, a new nickname and a return, and a seat that another process gave", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const [ann, bob] = party.players;
  await party.startRound();
  await party.stack(bob, 1);
  body(await party.host.post(`${party.path}/rounds/current/end`));
  const cy = await party.join("Cy");
  expect(await party.table()).toEqual(["1 Bob 1000", "2 Ann 0", "2 Cy 0"]);
  body(await ann.post(JOIN, { code: party.code, nickname: "Anna" }));
  body(await bob.delete(`${party.path}/players/${bob.userId}`));
  expect(await party.table()).toEqual(["1 Anna 0", "1 Cy 0"]);
  body(await bob.post(JOIN, { code: party.code }));
  expect(await party.table()).toEqual(["1 Bob 1000", "2 Anna 0", "2 Cy 0"]);

  const { store } = site.server.services;
  const twin = vacated(await store.get(seats, seatId(party.id, cy.userId)), "left");
  await store.transaction("twin", (tx) =>
    tx.insert(seats, { ...twin, id: seatId(party.id, "di"), userId: "di", nickname: "Di", state: "playing" }),
  );
  expect(await party.table()).toEqual(["1 Bob 1000", "2 Anna 0", "2 Cy 0", "2 Di 0"]);
});

test("who leaves comes back with their points, who is removed does not, and a locked door keeps its players", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const {
    path,
    host,
    code,
    players: [ann, bob],
  } = party;
  await party.startRound();
  await party.stack(ann, 1);
  body(await host.post(`${path}/rounds/current/end`));

  expect(await bob.delete(`${path}/players/${ann.userId}`)).toMatchObject(refused(403, "parties/not-host"));
  body(await ann.delete(`${path}/players/${ann.userId}`));
  expect(await party.table()).toEqual(["1 Bob 0"]);
  body(await ann.post(JOIN, { code }));
  body(await host.delete(`${path}/players/${bob.userId}`));
  for (const reply of [await bob.post(JOIN, { code }), await bob.get(path)])
    expect(reply).toMatchObject(refused(403, "parties/removed"));

  body(await host.put(path, { locked: true }));
  expect(await site.post(JOIN, { code, nickname: "Bob" })).toMatchObject(refused(403, "parties/locked"));
  body(await ann.post(JOIN, { code }));
  expect(await party.table()).toEqual(["1 Ann 1000"]);
});

test("a guest keeps their results by signing up, or by logging in during a round", async () => {
  const site = await startSite();
  await site.signUp("robert");
  const party = await openParty(site, ["Ann", "=1+1"]);
  const [ann, bob] = party.players;
  await party.startRound();
  await party.stack(ann, 1);
  const game = await party.stack(bob, 2, { givesUp: false });
  const robert = site.loggedIn(
    await bob.post("/auth/login", { username: "robert", password: PASSWORD, keepGuestGames: true }),
  );
  body(await robert.post(`${game}/give-up`));
  await passTime(site, SECOND);
  const anna = site.loggedIn(await ann.post("/auth/signup", { username: "anna", password: PASSWORD }));

  expect((await party.read(anna)).rounds[0].standings.map(({ user }) => user.username)).toEqual([
    "robert",
    "anna",
  ]);
  expect((await robert.get(`${party.path}/standings.csv`)).text).toBe(
    "\ufeffPlace,Nickname,Points,Round 1: Solitaire\r\n1,'=1+1,1000,1000\r\n2,Ann,775,775\r\n",
  );
});

test("where sign-up needs a code, staff alone admit guests, who reach that party and nothing else", async () => {
  const site = await startSite({ SIGNUP_CODE: "open sesame" });
  const host = await site.signUp("host", { signupCode: "open sesame", name: "Full Name" });
  const [party, other] = [await openParty(site, [], {}, host), await openParty(site, [], {}, host)];
  expect(await site.post(JOIN, { code: party.code })).toMatchObject(refused(403, "parties/members-only"));
  expect(await host.put(party.path, { admitGuests: true })).toMatchObject(refused(403, "parties/staff-only"));
  await site.promote(host, "moderator");
  body(await host.put(party.path, { admitGuests: true }));

  const ann = await party.join("Ann");
  await party.startRound();
  const game = await party.stack(ann, 1, { givesUp: false });
  body(await ann.get(game));
  const hosts = body(await host.post("/v1/game", { draw: 1 })).id;
  for (const reply of [
    await ann.post("/v1/game", { draw: 1 }),
    await ann.post(`/v1/game/${hosts}/give-up`),
    await ann.post("/chase/games", {}),
    await ann.put("/api/user/edit", { name: "Ann" }),
    await ann.post("/api/parties", {}),
  ])
    expect(reply).toMatchObject(refused(403, "auth/party-only"));
  expect(await ann.post(JOIN, { code: other.code })).toMatchObject(refused(403, "parties/members-only"));
  expect((await ann.get("/v1/user/host")).text).not.toContain("Full Name");
  expect((await ann.post("/auth/signup", { username: "ann", password: PASSWORD })).status).toBe(403);
  const member = site.loggedIn(
    await ann.post("/auth/signup", { username: "ann", password: PASSWORD, signupCode: "open sesame" }),
  );
  body(await member.post("/v1/game", { draw: 1 }));
});

test("a host hands over, or is replaced after two minutes away, but not for the time that the server was", async () => {
  const site = await startSite();
  const {
    path,
    host,
    players: [ann, bob],
    read,
  } = await openParty(site, ["Ann", "Bob"]);
  const takeOver = (player) => player.put(path, { hostId: player.userId });
  await passTime(site, 119 * SECOND);
  expect(await takeOver(ann)).toMatchObject(refused(403, "parties/not-host"));
  site.clock.advance(5 * MINUTE);
  await site.restart();
  expect((await takeOver(ann)).status).toBe(403);
  await passTime(site, 2 * MINUTE);
  expect((await read(ann)).hostAway).toBe(true);
  expect(statusCounts(await Promise.all([takeOver(ann), takeOver(bob)]))).toEqual({ 200: 1, 403: 1 });

  const { hostId } = await read();
  const heir = hostId === ann.userId ? ann : bob;
  expect(await heir.put(path, { hostId: "nobody" })).toMatchObject(refused(404, "parties/no-such-player"));
  expect(body(await heir.put(path, { hostId: host.user.id })).hostName).toBe("host");
});

test("a host who logs in on a phone whose guest they removed is still the host", async () => {
  const site = await startSite();
  const { path, host, players, read } = await openParty(site, ["Trial"]);
  const [phone] = players;
  body(await host.delete(`${path}/players/${phone.userId}`));
  body(await phone.post("/auth/login", { username: "host", password: PASSWORD, keepGuestGames: true }));
  expect(await read()).toMatchObject({ hostId: host.user.id, players: [] });
});

test("odd codes, nicknames and ids are refused or tidied, and break nothing", async () => {
  const site = await startSite();
  const { code, path, host } = await openParty(site);
  const odd = ["\0", "\ud800", "---", "__proto__", "a/b", "\ufdfa".repeat(20), 7, null, [], { $ne: "" }];
  const statuses = new Set();
  for (const value of odd)
    for (const reply of [
      await site.post(JOIN, { code: value }),
      await site.post(JOIN, { code, nickname: value }),
      await host.put(path, { hostId: value, playlist: [{ format: value }] }),
      await host.post(`${path}/rounds`, { format: value, options: value }),
      await host.delete(`${path}/players/${encodeURIComponent(String(value).toWellFormed())}`),
    ])
      statuses.add(reply.status);
  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
  expect((await host.post("/api/parties")).status).toBe(201);
});

test("only the host sees the machine's addresses, and picks one of them for the links", async () => {
  // Nothing listens: the setting only says that the machine's networks lead here.
  const site = await startSite({ HOST: "0.0.0.0" });
  const { host, path, players, code, read } = await openParty(site, ["Ann"]);
  const byName = { host: "laptop.test:8080" };
  const offered = async (headers) =>
    body(await host.get(`${path}/addresses`, headers)).items.map(({ origin }) => origin);
  const origins = await offered(byName);
  expect(origins).toEqual([
    "http://laptop.test:8080",
    ...listNetworks().map(({ address }) => `http://${address}:8080`),
  ]);
  expect(await offered({ ...byName, "x-forwarded-for": "192.0.2.7" })).toEqual(["http://laptop.test:8080"]);
  expect(await players[0].get(`${path}/addresses`)).toMatchObject(refused(403, "parties/not-host"));

  for (const origin of origins) {
    expect((await players[0].put(path, { origin }, byName)).status).toBe(403);
    body(await host.put(path, { origin }, byName));
    expect((await read(players[0])).joinUrl).toBe(`${origin}/join/${code}`);
  }
  expect(await host.put(path, { origin: "https://elsewhere.invalid" })).toMatchObject(
    refused(409, "parties/no-such-address"),
  );
});
