import { expect, test } from "vitest";
import { z } from "zod";
import { drives } from "#features/racer/server/driving/collections.ts";
import { range } from "#kernel/numbers.ts";
import { HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { users } from "#site/accounts/server/collections.ts";
import { nameKeyOf, rosterRows } from "#site/admin/server/roster/remembered.ts";
import { faultsOf } from "#tests/support/books.ts";
import { botLap, driveLap } from "#tests/support/drives.ts";
import { members, passTime } from "#tests/support/events.ts";
import { COUNTDOWN, openParty, until } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";
import { editStore } from "#tests/support/storage.ts";
import { contests } from "../../contests/server/collections.ts";
import { matchFormat } from "../../matches/server/format.ts";
import { parties } from "./collections.ts";

const JOIN = "/api/parties/join";

/** Each player scores the number that they say. Its setup is how often the room has played it. */
const highest = {
  id: "highest",
  version: 1,
  title: "Highest number",
  description: "Say a number.",
  setup: () => ({}),
  start: "say",
  phases: {
    say: {
      seconds: 20,
      actions: { say: ({ value }) => value },
      end: ({ acts }) => ({ state: Object.fromEntries(acts.map(({ player, value }) => [player, value])) }),
    },
  },
  view: ({ content }) => content,
  scores: ({ state }) => state,
};
const options = z.strictObject({});
const formats = [
  matchFormat(highest, {
    options,
    makeSetup: async (_services, _options, earlier, _players, language) => ({
      seen: earlier.length,
      language,
    }),
  }),
  {
    ...matchFormat({ ...highest, id: "crowd", title: "Crowd" }, { options }),
    card: { line: "", kind: "guessing", fewestPlayers: 9 },
  },
];
const numbers = { features: [{ name: "numbers", position: 1, formats }] };

/** Each player says the number at their index, if there is one. Gives the match's view. */
async function play({ path, host, players, startRound }, said) {
  const { matchId } = await startRound({ format: "highest" });
  const match = `/api/matches/${matchId}`;
  for (const [at, value] of said.entries())
    if (value !== undefined)
      body(await players[at].post(`${match}/actions`, { step: 0, action: "say", value }));
  await host.post(`${path}/rounds/current/end`);
  return body(await host.get(match)).view;
}

test("a party has its host's language until they pick another, and its games and its rematch get that", async () => {
  const site = await startSite({}, numbers);
  const host = site.client({
    authorization: `Bearer ${(await site.signUp("host")).token}`,
    "accept-language": "de-AT",
  });
  const party = await openParty(site, ["Ann"], {}, host);
  expect([party.language, (await play(party, [1])).language]).toEqual(["de", "de"]);
  body(await host.put(party.path, { nicknames: "generated" }));
  expect((await party.read()).players[0].nickname).toMatch(/^\S+er \S+$/);
  expect((await host.put(party.path, { language: "xx" })).status).toBe(400);
  body(await host.put(party.path, { language: "pt" }));
  expect((await play(party, [1])).language).toBe("pt-BR");
  expect(body(await host.post(`${party.path}/again`, {})).language).toBe("pt-BR");

  const { store } = site.server.services;
  const contest = await store.get(contests, `${party.id}-2`);
  const title = async () => body(await party.players[0].get(`/api/contests/${contest.id}`)).title;
  expect([contest.title.code, await title()]).toEqual(["parties/round", "Round 2: Highest number"]);
  await store.transaction(contest.id, (tx) => tx.put(contests, { ...contest, title: "Round 2: {Old}" }));
  expect(await title()).toBe("Round 2: {Old}");
});

test("a team earns the mean of its members who took part, and keeps it when they move", async () => {
  const site = await startSite({}, numbers);
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const { path, host, players, read } = party;
  const teams = async () =>
    (await read()).teams.map(({ place, name, points, size }) => [place, name, points, size]);
  const move = (player, teamId, caller = host) => caller.put(`${path}/players/${player.userId}`, { teamId });
  for (const count of [1, 13]) expect((await host.put(path, { teams: count })).status).toBe(400);
  body(await host.put(path, { teams: 2 }));
  players.push(await party.join("Dee"));
  expect(await teams()).toEqual([
    [1, "Foxes", 0, 2],
    [1, "Whales", 0, 2],
  ]);

  for (const [at, teamId] of ["foxes", "foxes", "foxes", "whales"].entries())
    body(await move(players[at], teamId));
  await play(party, [9, 1, undefined, 5]);
  expect(await teams()).toEqual([
    [1, "Foxes", 775, 3],
    [1, "Whales", 775, 1],
  ]);
  expect((await host.get(`${path}/standings.csv`)).text.split("\r\n").slice(0, 4)).toEqual([
    "\ufeffPlace,Team,Nickname,Points,Round 1: Highest number",
    "1,Foxes,,775,775",
    "1,Whales,,775,775",
    "1,Foxes,Ann,1000,1000",
  ]);

  const [ann, bob] = players;
  expect(await move(ann, "whales", ann)).toMatchObject(refused(403, "parties/teams-fixed"));
  body(await host.put(path, { teamChoice: true }));
  expect(await move(bob, "whales", ann)).toMatchObject(refused(403, "parties/not-host"));
  expect(await move(ann, "frogs", ann)).toMatchObject(refused(404, "parties/no-such-team"));
  body(await move(ann, "whales", ann));
  expect(await teams()).toEqual([
    [1, "Foxes", 775, 2],
    [1, "Whales", 775, 2],
  ]);
  await party.startRound({ format: "highest" });
  expect(await move(ann, "foxes", ann)).toMatchObject(refused(409, "parties/team-in-round"));
  const { matchId } = await party.lastRound();
  for (const [player, value] of [
    [ann, 1],
    [bob, 5],
    [players[3], 9],
  ])
    body(await player.post(`/api/matches/${matchId}/actions`, { step: 0, action: "say", value }));
  body(await ann.delete(`${path}/players/${ann.userId}`));
  // Dee's 1,250 and the 688 of Ann's third place.
  expect(body(await host.post(`${path}/rounds/current/end`)).teamPoints).toEqual({ foxes: 969, whales: 969 });
  expect(body(await ann.post(JOIN, { code: party.code })).party.players).toContainEqual(
    expect.objectContaining({ nickname: "Ann", points: 1000 }),
  );
  const ended = body(await host.put(path, { teams: 0 }));
  expect([ended.teams, ended.players.map(({ teamId }) => teamId)]).toEqual([[], Array(4).fill(null)]);
});

test("a playlist skips what cannot be played, a match pauses, and a room plays again, also once its game is gone", async () => {
  const offered = [...formats];
  const site = await startSite({}, { features: [{ name: "numbers", position: 1, formats: offered }] });
  const party = await openParty(site, ["Ann", "Bob"], {
    playlist: [{ format: "crowd" }, { format: "highest" }],
    teams: 2,
  });
  const { path, host, players, read } = party;
  const problem = {
    code: "parties/too-few-players",
    message: "Crowd needs at least 9 players.",
    sentences: [
      { id: expect.stringContaining("{game} needs"), values: { game: { id: "Crowd" }, fewest: 9 } },
    ],
  };
  expect(party.playlist.map((each) => each.problem)).toEqual([problem, null]);
  expect(body(await host.get(`${path}/formats`)).items).toContainEqual({ format: "crowd", problem });
  expect(await host.post(`${path}/rounds`, { format: "crowd" })).toMatchObject(refused(409, problem.code));
  expect(body(await host.post(`${path}/rounds`, { briefing: true }))).toMatchObject({
    format: "highest",
    party: { playlist: [] },
  });
  const match = `/api/matches/${body(await host.post(`${path}/rounds/current/start`)).matchId}`;
  await passTime(site, COUNTDOWN);
  expect(body(await host.post(`${path}/rounds/current/pause`)).paused).toBe(true);
  await passTime(site, MINUTE);
  expect(body(await host.post(`${match}/resume`))).toMatchObject({ paused: false, leftMs: 20 * SECOND });
  expect((await party.lastRound()).paused).toBe(false);
  body(await players[0].post(`${match}/actions`, { step: 0, action: "say", value: 3 }));

  const again = body(await host.post(`${path}/again`, {}));
  expect(again).toMatchObject({
    code: party.code,
    screenUrl: party.screenUrl,
    status: "lobby",
    briefed: ["highest"],
    players: [
      { nickname: "Ann", points: 0, teamId: "foxes" },
      { nickname: "Bob", points: 0, teamId: "whales" },
    ],
  });
  expect(body(await host.post(`${path}/again`, {})).id).toBe(again.id);
  expect(await read(players[1])).toMatchObject({
    status: "ended",
    nextId: again.id,
    players: [{ points: 1000 }, { points: 100 }],
  });
  const second = `/api/parties/${again.id}`;
  const { matchId } = body(await host.post(`${second}/rounds`, { format: "highest" }));
  expect(body(await host.get(`/api/matches/${matchId}`)).view).toEqual({ seen: 1, language: "en" });
  body(await host.put(second, { playlist: [{ format: "highest" }] }));

  const { standings } = await party.lastRound();
  offered.shift();
  await site.restart();
  await passTime(site, SECOND);
  expect(await party.lastRound()).toMatchObject({
    title: "Highest number",
    feature: "",
    standings,
    columns: [{ key: "score" }],
  });
  expect(body(await host.get(second))).toMatchObject({
    rounds: [{ status: "ended", final: true }],
    playlist: [{ problem: { code: "contests/switched-off" } }],
  });
  body(await host.post(`${second}/end`));
  await passTime(site, 2 * HOUR);
  expect(await host.post(`${second}/again`, {})).toMatchObject(refused(409, "parties/cannot-repeat"));
  body(await host.delete(path));
  body(await players[0].get(second));
  // As a crash leaves it, just after the request's transaction.
  await editStore(site.storage, parties, again.id, { isDeleted: true });
  await site.server.sweep();
  expect(await site.dump()).not.toMatch(new RegExp([party.id, again.id, players[0].userId].join("|")));
});

test("a name is refused, relaxed, given or hidden, and a guest has it everywhere", async () => {
  const site = await startSite({}, numbers);
  const [host, rude] = await members(site, "maria", "shithead");
  const party = await openParty(site, ["Fagner", "Bob"], {}, host);
  const {
    path,
    code,
    players: [ann, bob],
  } = party;
  const names = async () => (await party.read()).players.map(({ nickname }) => nickname);
  const no = refused(400, "parties/nickname-refused");
  await site.server.sweep();
  const before = await site.dump();
  for (const nickname of ["sh1t", "The Host", "MARIA", "m 4 r 1 a"])
    expect(await site.post(JOIN, { code, nickname })).toMatchObject(no);
  expect(await rude.post(JOIN, { code })).toMatchObject(no);
  expect(await ann.post(JOIN, { code, nickname: "Arschloch" })).toMatchObject(no);
  expect(await site.dump()).toBe(before);

  body(await host.put(path, { allowRudeWords: true }));
  body(await rude.post(JOIN, { code }));
  body(await host.post(JOIN, { code, nickname: "The Host" }));
  expect(await site.post(JOIN, { code, nickname: "Admin" })).toMatchObject(no);
  body(await host.put(path, { allowRudeWords: false }));
  const friendly = expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(await names()).toEqual(["The Host", "Fagner", "Bob", friendly]);

  const edit = (player, form, caller = host) => caller.put(`${path}/players/${player.userId}`, form);
  expect(await edit(ann, { nickname: "bob" })).toMatchObject(refused(409, "parties/nickname-taken"));
  expect(await edit(ann, { nickname: "Queen" }, ann)).toMatchObject(refused(403, "parties/not-host"));
  body(await edit(ann, { nickname: "Ann" }));
  body(await ann.delete(`${path}/players/${ann.userId}`));
  body(await host.put(path, { locked: true }));
  body(await ann.post(JOIN, { code }));
  body(await host.put(path, { locked: false, nicknames: "generated" }));
  for (const player of [ann, bob]) body(await player.post(JOIN, { code, nickname: "Mine" }));
  await party.join("fuck");
  expect(await names()).toEqual(["The Host", "Ann", friendly, friendly, friendly]);
  body(await edit(ann, { hideName: true }));
  const [, hidden] = await names();
  const { username, nickname } = body(await ann.get("/api/user"));
  expect([hidden, nickname, body(await site.get(`/v1/user/${username}`)).nickname]).toEqual([
    friendly,
    hidden,
    hidden,
  ]);
  expect(body(await rude.get("/api/user")).nickname).toBeUndefined();

  body(await host.post(`${path}/end`));
  body(await edit(ann, { nickname: "Winner" }));
  expect([(await names())[1], body(await ann.get("/api/user")).nickname]).toEqual(["Winner", hidden]);
  expect(await edit(ann, { teamId: "foxes" })).toMatchObject(refused(409, "parties/ended"));
});

test("a name that a roster gave passes for its bearer alone, and no other that they give themselves", async () => {
  const site = await startSite({}, numbers);
  const [admin, [kike]] = [await site.staff("admin"), await members(site, "kike")];
  const { store } = site.server.services;
  await editStore(site.storage, users, kike.user.id, { name: "Kike García" });
  const { code, path, read } = await openParty(site, [], {}, admin);
  const statusOf = async (nickname, caller = kike) => (await caller.post(JOIN, { code, nickname })).status;
  expect(await statusOf("Kike")).toBe(400);
  await store.transaction("test", (tx) =>
    tx.insert(rosterRows, {
      id: "1",
      userId: kike.user.id,
      at: 0,
      nameKey: nameKeyOf("GARCIA, Kike"),
      fileKey: "",
      rowKey: "",
    }),
  );
  expect([await statusOf("Kike", site), await statusOf("Big Kike"), await statusOf("Kike 🖕")]).toEqual([
    400, 400, 400,
  ]);
  expect([await statusOf(undefined), await statusOf("Kike G.")]).toEqual([200, 200]);
  body(await admin.put(path, { allowRudeWords: false }));
  expect((await read()).players[0].nickname).toBe("Kike G.");
});

test("no player takes over a party that has a class's safeguards", async () => {
  const site = await startSite({}, numbers);
  const [teacher, [ann]] = [await site.staff("moderator"), await members(site, "ann")];
  const { id: groupId } = body(await teacher.post("/api/groups", { name: "7b", userIds: [ann.user.id] }));
  const opened = [];
  for (const form of [{ ranking: "top" }, { nicknames: "generated" }, { groupId }, {}]) {
    const { code, path } = await openParty(site, [], form, teacher);
    body(await ann.post(JOIN, { code }));
    opened.push(path);
  }
  await passTime(site, 2 * MINUTE);
  const statuses = [];
  for (const path of opened) statuses.push((await ann.put(path, { hostId: ann.user.id })).status);
  expect(statuses).toEqual([403, 403, 403, 200]);
});

test("with the top alone, no player or screen learns another's place below the fifth; and reactions are few", async () => {
  const site = await startSite();
  const party = await openParty(
    site,
    range(8).map((at) => `P${at}`),
    { ranking: "top" },
  );
  const { path, host, players } = party;
  const [url, last] = [await site.listen(), players[7]];
  const [screen, phone] = await Promise.all(
    [{ screen: party.screen }, { token: last.token }].map((auth) => openSocket(url, { auth })),
  );
  const watch = async (socket) => (await socket.emitWithAck("party:watch", { partyId: party.id })).party;
  expect([(await watch(screen)).arrivals.length, (await watch(phone)).arrivals]).toEqual([8, []]);
  const live = next(screen, "party:live");
  await party.startRound();
  expect((await live).players).toHaveLength(5);
  for (const [at, player] of players.entries()) await party.stack(player, at < 5 ? 1 : 0, { givesUp: false });
  const told = [screen, phone].map((socket) =>
    until(socket, "party:changed", ({ rounds }) => rounds[0]?.final),
  );
  body(await host.post(`${path}/rounds/current/end`));

  const top = ["P0", "P1", "P2", "P3", "P4"];
  const namesIn = (view) =>
    [view.players, view.rounds[0].standings].map((rows) => rows.map(({ nickname }) => nickname).sort());
  for (const view of [...(await Promise.all(told)), await watch(screen)])
    expect(namesIn(view)).toEqual([top, top]);
  for (const view of [
    await party.read(last),
    await watch(phone),
    body(await last.post(JOIN, { code: party.code })).party,
  ])
    expect(namesIn(view)).toEqual([
      [...top, "P7"],
      [...top, "P7"],
    ]);
  expect((await last.get(`${path}/standings.csv`)).text.match(/P\d/g)).toEqual([...top, "P7"]);
  expect((await host.get(`${path}/standings.csv`)).text.match(/P\d/g)).toHaveLength(8);

  const floated = [];
  screen.on("party:reactions", ({ reactions }) => floated.push(...reactions));
  const react = (reaction) => phone.emitWithAck("party:react", { reaction });
  expect((await react("🍆")).ok).toBe(false);
  body(await host.put(path, { reactions: false }));
  expect(await react("clap")).toMatchObject({ code: "parties/reactions-off" });
  body(await host.put(path, { reactions: true }));
  await Promise.all(range(20).map(() => react("clap")));
  await expect.poll(() => floated).toEqual(Array(3).fill({ userId: last.userId, reaction: "clap" }));
});

test("a disconnected guest's seat can be claimed once the host approves, and a member's never", async () => {
  const site = await startSite({}, numbers);
  const regular = await site.guest();
  site.clock.advance(1);
  const party = await openParty(site, ["Ann"]);
  const {
    path,
    host,
    code,
    players: [ann],
  } = party;
  body(await regular.post(JOIN, { code, nickname: "Reg" }));
  const member = await site.signUp("max");
  body(await member.post(JOIN, { code }));
  const claim = (form, caller = site) =>
    caller.post("/api/parties/claim", { code, nickname: "ann", ...form });
  expect(await claim()).toMatchObject(refused(409, "parties/seat-in-use"));
  await play(party, [7]);
  await passTime(site, 30 * SECOND);
  expect(body(await site.get(`/api/parties/door?code=${code}`)).claimable).toEqual([
    { userId: ann.userId, nickname: "Ann" },
  ]);
  for (const nickname of ["max", "Reg"])
    expect(await claim({ nickname })).toMatchObject(refused(409, "parties/members-seat"));
  expect(await claim({}, member)).toMatchObject(refused(409, "parties/claim-as-member"));

  const [own, other] = [body(await claim()), body(await claim()), body(await claim())];
  expect(await claim()).toMatchObject(refused(409, "parties/too-many-claims"));
  body(await host.put(`${path}/claims/${(await party.read()).claims[2].id}`, { approved: false }));
  expect(body(await claim()).status).toBe("waiting");
  expect(await claim({ key: "guess" })).toMatchObject(refused(404, "parties/no-such-claim"));
  expect(body(await claim({ key: own.key }))).toEqual({ ...own, status: "waiting" });
  expect((await party.read(member)).claims).toEqual([]);
  const { id } = (await party.read()).claims.find(({ number }) => number === own.number);
  expect((await member.put(`${path}/claims/${id}`, { approved: true })).status).toBe(403);
  expect(body(await host.put(`${path}/claims/${id}`, { approved: true })).claims).toEqual([]);
  expect(body(await claim({ key: other.key }))).toEqual({ ...other, status: "refused" });

  const { token } = body(await claim({ key: own.key }, await party.join("Ann again")));
  expect(body(await site.get("/api/user", { authorization: `Bearer ${token}` })).id).toBe(ann.userId);
  expect(await party.table()).toEqual(["1 Ann 1000", "2 Reg 100", "2 max 100"]);
});

test("a group's party does not exist for anyone else", async () => {
  const site = await startSite({}, numbers);
  const [teacher, [ann, eve]] = [await site.staff("moderator"), await members(site, "ann", "eve")];
  const { id: groupId } = body(await teacher.post("/api/groups", { name: "7b", userIds: [ann.user.id] }));
  expect((await eve.post("/api/parties", { groupId })).status).toBe(404);
  const { path, code } = await openParty(site, [], { groupId }, teacher);
  body(await ann.post(JOIN, { code }));
  for (const reply of [
    await site.post(JOIN, { code }),
    await site.get(`/api/parties/door?code=${code}`),
    await eve.post(JOIN, { code }),
    await eve.get(path),
    await eve.get(`${path}/standings.csv`),
    await eve.put(path, { locked: true }),
    await eve.post(`${path}/end`),
    await eve.delete(path),
  ])
    expect(reply.status).toBe(404);
  body(await teacher.put(path, { groupId: null }));
  body(await eve.post(JOIN, { code }));
  expect(await teacher.put(path, { groupId })).toMatchObject(refused(409, "parties/not-all-in-group"));
});

test("a group's lap is kept from outsiders, also while its party is erased, and nothing of that stays", async () => {
  const site = await startSite();
  const [teacher, [ann]] = [await site.staff("moderator"), await members(site, "ann")];
  const { id: groupId } = body(await teacher.post("/api/groups", { name: "7b", userIds: [ann.user.id] }));
  const party = await openParty(site, [], { groupId }, teacher);
  body(await ann.post(JOIN, { code: party.code }));
  await party.startRound({ format: "racer-time-trial" });
  const { gameId } = body(await party.attempt(ann));
  await driveLap(site, ann, botLap(1, "perfect"), { attempt: gameId });
  body(await teacher.post(`${party.path}/end`));
  await passTime(site, 5 * SECOND);
  const [drive] = await site.server.services.store.find(drives, { where: { attemptId: gameId } });
  const ghost = `/racer/drives/${drive.id}/ghost`;
  expect([(await teacher.get(ghost)).status, (await site.get(ghost)).status]).toEqual([200, 404]);

  await editStore(site.storage, parties, party.id, { isDeleted: true, groupId: undefined });
  expect((await site.get(`/racer/attempts/${gameId}`)).status).toBe(404);
  await site.server.sweep();
  expect(await site.dump()).not.toContain(party.id);
});

test("a guest goes with two parties that are erased at once", async () => {
  const site = await startSite({}, numbers);
  const { id, path, host, players } = await openParty(site, ["Ann"]);
  const again = body(await host.post(`${path}/again`, {}));
  await editStore(site.storage, parties, again.id, { isDeleted: true });
  body(await host.delete(`/api/parties/${id}`));
  expect((await players[0].get("/api/user")).status).toBe(401);
});

test("deleting a party leaves nothing of it, of its games, or of the guests who did nothing else", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Only here", "Also elsewhere"]);
  const {
    path,
    host,
    code,
    players: [only, also],
  } = party;
  const member = await site.signUp("max");
  body(await member.post(JOIN, { code }));
  const kept = body(await also.post("/v1/game", { draw: 1 })).id;
  const gone = [party.id, only.userId, "Only here"];
  for (const { id: format, selfTimed } of body(await site.get("/api/formats")).items) {
    if ((await host.post(`${path}/rounds`, { format })).status !== 201) continue;
    await passTime(site, COUNTDOWN);
    for (const player of [only, also, member]) gone.push(body(await party.attempt(player)).gameId);
    if (format === "racer-time-trial")
      expect(
        (await driveLap(site, only, botLap(1, "perfect"), { attempt: gone.at(-3) })).medal,
      ).not.toBeNull();
    body(await host.post(`${path}/rounds/current/end`));
    if (!selfTimed) await passTime(site, 5 * SECOND);
  }
  expect(gone.length).toBeGreaterThan(3 * 8);
  expect(await host.delete(path)).toMatchObject(refused(409, "parties/not-ended"));
  body(await host.post(`${path}/end`));
  expect(await member.delete(path)).toMatchObject(refused(403, "parties/not-host"));
  expect((await host.delete(path)).status).toBe(204);

  expect([(await host.get(path)).status, (await only.get("/api/user")).status]).toEqual([404, 401]);
  body(await also.get(`/v1/game/${kept}`));
  expect(body(await member.get("/api/parties")).items).toEqual([]);
  const lines = (await site.dump()).split("\n");
  expect(lines.filter((line) => gone.some((each) => line.includes(each)))).toEqual([]);
  expect(await faultsOf(site)).toEqual([]);
});
