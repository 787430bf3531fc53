import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { SECOND } from "#platform/clock.ts";
import { DRAW } from "#tests/support/deals.ts";
import { passTime } from "#tests/support/events.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { body, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";
import { airtimeOf, PHONE_RATES } from "./broadcasts.ts";

async function watchedParty(nicknames) {
  const site = await startSite();
  const [party, url] = [await openParty(site, nicknames), await site.listen()];
  async function watch(auth, input = { partyId: party.id }) {
    const socket = await openSocket(url, { auth });
    expect(await socket.emitWithAck("party:watch", input)).toMatchObject({
      ok: true,
      party: { id: party.id },
    });
    return socket;
  }
  return { site, party, url, watch, screen: await watch({ screen: party.screen }, {}) };
}

test("the screen sees people join and every move, and no card, game or link", async () => {
  const { party, screen } = await watchedParty([]);
  const heard = [];
  screen.onAny((_event, payload) => heard.push(payload));
  const popped = until(screen, "party:changed", ({ players }) => players.length === 2);
  const [ann, bob] = [await party.join("Ann"), await party.join("Bob")];
  await popped;
  await party.startRound();

  const led = until(screen, "party:live", ({ players }) => players[0].score === 1);
  const game = await party.stack(bob, 1, { givesUp: false });
  expect((await led).players).toMatchObject([
    { userId: bob.userId, place: 1, state: "playing", result: { cards: 1 } },
    { userId: ann.userId, place: 2, state: "waiting" },
  ]);
  const { moves } = body(await bob.get(game));
  const drawn = until(screen, "party:live", ({ players }) => players[0].progress?.moves === moves + 1);
  body(await bob.put(game, { cards: [], src: "draw", dst: "discard" }));
  await drawn;
  expect(JSON.stringify(heard)).not.toMatch(new RegExp(`${game.split("/").at(-1)}|spades|pile`));
});

test("the screen's token can only watch, and only its own party", async () => {
  const { site, party, url, screen } = await watchedParty(["Ann"]);
  const other = await openParty(site, [], {}, party.host);
  await expect(openSocket(url, { auth: { screen: "guess", token: party.host.token } })).rejects.toMatchObject(
    { code: "parties/no-such-screen" },
  );
  expect(await screen.emitWithAck("party:watch", { partyId: other.id })).toMatchObject({
    code: "parties/not-in",
  });
  const events = site.server.parts.flatMap(({ sockets }) =>
    sockets?.namespace === "/" ? Object.keys(sockets.requests) : [],
  );
  for (const event of events.filter((each) => each !== "party:watch"))
    expect((await screen.emitWithAck(event, { id: party.id, progress: { score: 1 } })).ok, event).toBe(false);
  expect((await site.get(party.path, { authorization: `Bearer ${party.screen}` })).status).toBe(401);
  const stranger = await openSocket(url, { auth: { token: (await site.guest()).token } });
  expect(await stranger.emitWithAck("party:watch", { partyId: party.id })).toMatchObject({
    code: "parties/not-in",
  });
});

test("what a browser says of its game is shown, and never counted", async () => {
  const { site, party, watch, screen } = await watchedParty(["Ann"]);
  const [ann] = party.players;
  const phone = await watch({ token: ann.token });
  await party.startRound({ format: "chase" });
  body(await party.attempt(ann));
  const shown = until(screen, "party:live", ({ players }) => players[0].score === 9000);
  expect(await phone.emitWithAck("party:progress", { progress: { score: 9000 } })).toEqual({ ok: true });
  expect((await shown).players[0].result.score).toBe(0);
  body(await party.host.post(`${party.path}/rounds/current/end`));
  expect(await party.lastRound()).toMatchObject({ status: "ended", final: false });
  await passTime(site, 5 * SECOND);
  expect((await party.lastRound()).standings).toMatchObject([
    { result: { score: 0 }, scored: false, place: null, points: 0 },
  ]);
});

test("a player who is removed is told so, and hears no more", async () => {
  const { party, watch, screen } = await watchedParty(["Ann"]);
  const [{ token, userId }] = party.players;
  const phone = await watch({ token });
  const told = next(phone, "party:left");
  const gone = until(screen, "party:changed", ({ players }) => players.length === 0);
  const sizes = [];
  phone.on("party:changed", ({ players }) => sizes.push(players.length));
  body(await party.host.delete(`${party.path}/players/${userId}`));
  expect(await told).toEqual({ partyId: party.id, removed: true });
  await gone;
  expect(await phone.emitWithAck("party:progress", { progress: {} })).toMatchObject({
    code: "parties/not-in",
  });
  expect(sizes).not.toContain(0);
});

test("a phone gets the leaders and its own rows, while the host and the screen get everyone", async () => {
  const { party, watch, screen } = await watchedParty(range(30).map((at) => `P${at}`));
  const [first, last] = [party.players[0], party.players[29]];
  const [phone, desk] = [await watch({ token: last.token }), await watch({ token: party.host.token })];
  await party.startRound();
  const live = [phone, screen].map((socket) => until(socket, "party:live", () => true));
  const placed = until(phone, "party:place", ({ row }) => row.place === 2);
  await party.stack(first, 1);
  expect((await placed).row).toMatchObject({ userId: last.userId, state: "waiting" });
  expect((await Promise.all(live)).map(({ players, playerCount }) => [players.length, playerCount])).toEqual([
    [5, 30],
    [30, 30],
  ]);

  for (const player of party.players.slice(1)) body(await party.attempt(player));
  const own = until(phone, "party:own", ({ standing }) => standing?.points > 0);
  const views = [phone, desk, screen].map((socket) =>
    until(socket, "party:changed", ({ rounds }) => rounds[0]?.final),
  );
  body(await party.host.post(`${party.path}/rounds/current/end`));
  expect(await own).toMatchObject({ player: { nickname: "P29", place: 2, points: 100 } });
  const sizeOf = ({ playerCount, players, rounds }) => [
    playerCount,
    players.length,
    rounds[0].standings.length,
  ];
  expect((await Promise.all(views)).map(sizeOf)).toEqual([
    [30, 10, 10],
    [30, 30, 30],
    [30, 30, 30],
  ]);
  for (const excerpt of [
    (await phone.emitWithAck("party:watch", { partyId: party.id })).party,
    body(await last.get(`${party.path}?brief=true`)),
    body(await last.post("/api/parties/join?brief=true", { code: party.code })).party,
  ]) {
    expect(excerpt.players.map(({ nickname }) => nickname)).toEqual([...range(10), 29].map((at) => `P${at}`));
    expect(excerpt.rounds[0].standings.length).toBeLessThanOrEqual(11);
    expect(excerpt.rounds[0].standings.map(({ nickname }) => nickname)).toContain("P29");
  }
  expect(sizeOf(await party.read(last))).toEqual([30, 30, 30]);
});

test("a phone's news rests for as long as it takes at its rate, and the rates make under 100 KB a minute", () => {
  expect(airtimeOf("x".repeat(468), 250)).toBe(2 * SECOND);
  const { positions, live, partyInRound, partyBetweenRounds } = PHONE_RATES;
  const ownPlace = 200;
  expect(60 * Math.max(positions + live + partyInRound + ownPlace, partyBetweenRounds)).toBeLessThan(100_000);
});

test("after a restart the screen still has everyone's moves", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  await party.startRound();
  const { gameId } = body(await party.attempt(party.players[0]));
  for (const _ of range(3)) body(await party.players[0].put(`/v1/game/${gameId}`, DRAW));
  await site.restart();
  const screen = await openSocket(await site.listen(), { auth: { screen: party.screen } });
  const live = next(screen, "party:live");
  await screen.emitWithAck("party:watch", {});
  expect((await live).players[0].progress).toEqual({ moves: 3 });
});
