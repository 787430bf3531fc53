import { expect, test } from "vitest";
import { SECOND } from "#platform/clock.ts";
import { passTime } from "#tests/support/events.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { body, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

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
    { result: { score: 0 }, scored: false, points: 100 },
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
