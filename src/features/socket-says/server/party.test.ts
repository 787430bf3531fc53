import { describe, expect, test } from "vitest";
import { HOUR, SECOND } from "#platform/clock.ts";
import { holdEvent, inMs, members, passTime } from "#tests/support/events.ts";
import { holdParty, saysClient } from "#tests/support/says.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { ROOM } from "../rules/match.ts";
import { games } from "./collections.ts";

async function room() {
  const site = await startSite();
  const [host, ann] = await members(site, "host", "ann");
  return { site, url: await site.listen(), host, ann, party: await holdParty(site, host) };
}

/** From the countdown on, answers that many rounds. In a room, a result stands between two rounds. */
async function playRounds(site, client, rounds) {
  const { leftMs, standing } = await client.hear("countdown");
  site.clock.advance(leftMs);
  for (let count = 0; count < rounds; count++) {
    if (count > 0 && standing) await passTime(site, ROOM.resultMs.someOut);
    const { round, sequence, showMs } = await client.hear("round");
    site.clock.advance(showMs);
    expect(await client.send("game:answer", { round, text: sequence.join() })).toMatchObject({
      correct: true,
    });
  }
}

/** Nobody acts any more, and the round's phases pass. */
async function runOut(site, { path }, host) {
  while (!body(await host.get(path)).rounds.at(-1).final) await passTime(site, 10 * SECOND);
}

async function guestAt(url, party, nickname) {
  const client = saysClient(url);
  const joined = await client.send("party:join", { code: party.code.toLowerCase(), nickname });
  expect(joined).toMatchObject({ ok: true, party: { id: party.id }, token: expect.any(String) });
  return { ...client, ...joined };
}

describe("the page's cookie", () => {
  test("logs in the site's own page, and no other", async () => {
    const { url, ann } = await room();
    const cookie = `pitstop_token=${ann.token}`;
    const own = saysClient(url, {}, { cookie, origin: url });
    expect(await own.hear("prompt:menu")).toMatchObject({ user: { username: "ann" } });
    const foreign = saysClient(url, {}, { cookie, origin: "https://elsewhere.example" });
    expect(await foreign.send("game:start", { set: "classic" })).toMatchObject({
      code: "auth/not-logged-in",
    });
    expect(foreign.names()).toEqual(["welcome", "prompt:login"]);
  });

  test("a request that names an earlier game leaves the next one alone", async () => {
    const { site, url, ann } = await room();
    const client = saysClient(url, { token: ann.token });
    const { gameId } = await client.send("game:start", { set: "classic" });
    await client.send("game:quit", { gameId });
    const next = await client.send("game:start", { set: "classic" });
    const shown = await client.hear("round", (round) => round.gameId === next.gameId);
    site.clock.advance(shown.showMs);
    await client.send("game:quit", { gameId });
    const given = { round: 1, text: shown.sequence[0] };
    expect(await client.send("game:answer", { ...given, gameId })).toMatchObject({
      code: "socket-says/no-game",
    });
    expect(await client.send("game:answer", { ...given, gameId: next.gameId })).toMatchObject({ score: 1 });
  });
});

describe("at a party", () => {
  test("a guest joins on the socket, is led into the round, and stays off the boards", async () => {
    const { site, url, host, party } = await room();
    const [zed, yan] = [await guestAt(url, party, "Zed"), await guestAt(url, party, "Yan")];
    expect(await saysClient(url).send("party:join", { code: party.code, nickname: "zed" })).toMatchObject({
      code: "parties/nickname-taken",
    });
    for (const event of ["game:start", "duel:create", "scores"])
      expect(await zed.send(event, { set: "classic" })).toMatchObject({ code: "auth/members-only" });

    expect(await party.startRound()).toMatchObject({ knockout: true, seconds: 180 });
    const { gameId } = await yan.hear("countdown");
    await yan.send("game:quit");
    expect(await yan.hear("game:over")).toMatchObject({ score: 0, failure: "quit", expected: [] });
    await playRounds(site, zed, 1);
    await runOut(site, party, host);
    expect(await zed.hear("game:over")).toMatchObject({
      gameId,
      score: 1,
      best: 0,
      outcome: "won",
      isLastStanding: true,
    });
    const after = await zed.hear("party:changed", ({ rounds }) => rounds[0]?.final);
    expect(after.players.map(({ nickname, place }) => `${place} ${nickname}`)).toEqual(["1 Zed", "2 Yan"]);
    expect(body(await host.get("/api/leaderboards/socket-says-classic")).top).toEqual([]);

    const asZed = site.client({ authorization: `Bearer ${zed.token}` });
    expect(body(await asZed.get(`/api/socket-says/games/${gameId}`)).players).toMatchObject([
      { userId: zed.userId, score: 1, outcome: "won" },
    ]);
    expect(await asZed.get(`/api/socket-says/games/${gameId}-${yan.userId}`)).toMatchObject(
      refused(403, "auth/members-only"),
    );
    await host.delete(`${party.path}/players/${zed.userId}`);
    expect(await zed.hear("party:left")).toEqual({ partyId: party.id });
  });

  test("a terminal and a phone play in step, through a pause and a reconnection, and the quicker wins a tie", async () => {
    const { site, url, host, ann, party } = await room();
    const zed = await guestAt(url, party, "Zed");
    body(await ann.post("/api/parties/join", { code: party.code }));
    const path = `/api/matches/${(await party.startRound()).matchId}`;
    const send = (client, round, symbols) => client.send("game:answer", { round, text: symbols.join(" ") });
    async function tap(value) {
      const { step } = body(await ann.get(path));
      body(await ann.post(`${path}/actions`, { step, action: "answer", value }));
    }
    site.clock.advance((await zed.hear("countdown")).leftMs);
    const first = await zed.hear("round");
    expect(first).toMatchObject({
      standing: 2,
      answerMs: 9000,
      sequence: body(await ann.get(path)).view.sequence,
    });
    expect(await send(zed, 1, first.sequence)).toMatchObject({ code: "socket-says/too-early" });
    site.clock.advance(first.showMs);
    await zed.hear("clear");
    body(await host.post(`${path}/pause`));
    await zed.hear("paused");
    await passTime(site, 20 * SECOND);
    expect(await send(zed, 1, first.sequence)).toMatchObject({ code: "socket-says/not-now" });
    body(await host.post(`${path}/resume`));
    site.clock.advance(400);
    expect(await send(zed, 1, ["mauve"])).toMatchObject({ code: "socket-says/unknown-symbol" });
    expect(await send(zed, 1, first.sequence)).toEqual({ ok: true, correct: true, score: 1 });
    expect(await send(zed, 1, first.sequence)).toMatchObject({ code: "socket-says/already-answered" });

    zed.socket.close();
    const again = saysClient(url, { token: zed.token });
    expect(await again.hear("prompt:menu")).toMatchObject({ playing: true });
    expect(await again.hear("clear")).toMatchObject({ round: 1, answered: true, leftMs: 8600 });
    site.clock.advance(300);
    await tap(first.sequence);
    site.clock.advance(ROOM.resultMs.allPassed);
    const second = await again.hear("round");
    site.clock.advance(second.showMs);
    expect(await send(again, 2, first.sequence)).toMatchObject({ correct: false, score: 1 });
    expect(await again.hear("game:over")).toMatchObject({ failure: "wrong", expected: second.sequence });
    await tap(first.sequence);
    await runOut(site, party, host);
    expect(body(await ann.get(path)).view).not.toHaveProperty("winner");
    expect(body(await host.get(party.path)).rounds[0].standings).toMatchObject([
      { nickname: "Zed", place: 1, result: { rounds: 1, seconds: 0.4 } },
      { nickname: "ann", place: 2, result: { rounds: 1, seconds: 0.7 } },
    ]);
  });

  test("an outage in a round costs no time and no result, and the host's length ends the game", async () => {
    const { site, url, host, party } = await room();
    const zed = await guestAt(url, party, "Zed");
    body(await host.post(`${party.path}/rounds`, { format: "socket-says", seconds: 8 }));
    await playRounds(site, zed, 1);
    site.clock.advance(ROOM.resultMs.allPassed);
    const { sequence, showMs } = await zed.hear("round");
    await passTime(site, showMs);
    await site.restart(() => site.clock.advance(60 * SECOND));
    const again = saysClient(await site.listen(), { token: zed.token });
    await again.hear("clear");
    expect(await again.send("game:answer", { round: 2, text: sequence.join() })).toMatchObject({ score: 2 });
    await runOut(site, party, host);
    expect(await again.hear("game:over")).toMatchObject({ score: 2, failure: "late" });
    expect(again.names()).not.toContain("round");
    expect(body(await host.get(party.path)).rounds[0].standings).toMatchObject([{ result: { rounds: 2 } }]);

    body(await host.post(`${party.path}/end`));
    expect((await host.delete(party.path)).status).toBe(204);
    expect(await site.server.services.store.find(games, { by: "id" })).toEqual([]);
  });

  test("a guest whose socket was there before they joined gets their round on it", async () => {
    const { site, url, party } = await room();
    const guest = await site.guest();
    const client = saysClient(url, { token: guest.token });
    await client.hear("prompt:login");
    body(await guest.post("/api/parties/join", { code: party.code }));
    await party.startRound();
    body(await guest.post(`${party.path}/rounds/current/attempt`));
    await playRounds(site, client, 1);
  });

  test("a guest of a closed site plays the round, and nothing else", async () => {
    const site = await startSite();
    const staff = await site.staff("admin", "boss");
    site.server.services.settings.SIGNUP = "closed";
    const party = await holdParty(site, staff, { admitGuests: true });
    const zed = await guestAt(await site.listen(), party, "Zed");
    expect(await zed.send("scores", { set: "classic" })).toMatchObject({ code: "auth/party-only" });
    await party.startRound();
    await playRounds(site, zed, 1);
    await zed.send("game:quit");
    await runOut(site, party, staff);
    const path = `/api/socket-says/games/${(await zed.hear("game:over")).gameId}`;
    expect(body(await site.client({ authorization: `Bearer ${zed.token}` }).get(path)).players[0].score).toBe(
      1,
    );
  });

  test.for(["login", "signup"])(
    "a guest keeps a finished game and one in progress through a %s",
    async (event) => {
      const { site, url, host, party } = await room();
      const zed = await guestAt(url, party, "Zed");
      await party.startRound();
      await playRounds(site, zed, 1);
      await host.post(`${party.path}/rounds/current/end`);
      await passTime(site, SECOND);
      await party.startRound();
      await playRounds(site, zed, 0);

      const username = event === "login" ? "ann" : "zed";
      const login = await zed.send(event, { username, password: PASSWORD, keepGuestGames: true });
      await zed.hear("prompt:menu", ({ user, playing }) => user.username === username && playing);
      await zed.send("game:quit");
      await runOut(site, party, host);
      const { items } = body(
        await site.client({ authorization: `Bearer ${login.token}` }).get("/api/socket-says/games"),
      );
      expect(items.map(({ players: [own] }) => `${own.username} ${own.score} ${own.failure}`)).toEqual([
        `${username} 0 quit`,
        `${username} 1 late`,
      ]);
    },
  );

  test("an ordinary game makes way for the round, and keeps its score", async () => {
    const { site, url, ann, party } = await room();
    const client = saysClient(url, { token: ann.token });
    expect(await client.send("party:join", { code: party.code })).not.toHaveProperty("token");
    await client.send("game:start", { set: "numbers" });
    const { sequence, showMs } = await client.hear("round");
    site.clock.advance(showMs);
    await client.send("game:answer", { round: 1, text: sequence[0] });
    await party.startRound();
    expect(await client.hear("countdown")).toMatchObject({ set: "classic" });
    expect(body(await ann.get("/api/leaderboards/socket-says-numbers")).me.score).toBe(1);
    expect(await client.send("game:start", { set: "numbers" })).toMatchObject({
      code: "socket-says/already-playing",
    });
  });

  test("an event's attempt that has not begun waits for the round, and begins only when it is asked for", async () => {
    const { site, url, host, ann, party } = await room();
    const event = await holdEvent(site, host, { format: "socket-says", closesAt: inMs(site, HOUR) });
    const { gameId } = body(await ann.post(`${event.path}/attempts`));
    const page = saysClient(url, { token: ann.token, waits: true });
    expect(await page.hear("prompt:menu")).toMatchObject({ playing: false, waiting: gameId });

    body(await ann.post("/api/parties/join", { code: party.code }));
    await party.startRound();
    const round = body(await ann.post(`${party.path}/rounds/current/attempt`));
    const terminal = saysClient(url, { token: ann.token });
    expect(await terminal.hear("countdown")).toMatchObject({ gameId: round.gameId });
    expect(await terminal.send("game:begin", { gameId })).toMatchObject({
      code: "socket-says/already-playing",
    });
    expect(await page.send("game:begin", { gameId: round.gameId })).toEqual({ ok: true });
    expect(await page.hear("countdown")).toMatchObject({ gameId: round.gameId });
    terminal.socket.close();
    await page.send("game:quit");
    await runOut(site, party, host);
    expect(await page.hear("game:over")).toMatchObject({ gameId: round.gameId, failure: "quit" });

    expect(await saysClient(url, { token: host.token }).send("game:begin", { gameId })).toMatchObject({
      code: "socket-says/no-game",
    });
    expect(await page.send("game:begin", { gameId })).toEqual({ ok: true });
    await playRounds(site, page, 1);
    expect(body(await ann.get(event.path)).me.result.rounds).toBe(1);
  });
});
