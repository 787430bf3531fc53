import { describe, expect, test } from "vitest";
import { HOUR, SECOND } from "#platform/clock.ts";
import { holdEvent, inMs, members, passTime } from "#tests/support/events.ts";
import { holdParty, saysClient } from "#tests/support/says.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";

async function room() {
  const site = await startSite();
  const [host, ann] = await members(site, "host", "ann");
  return { site, url: await site.listen(), host, ann, party: await holdParty(site, host) };
}

/** From the countdown on, answers that many rounds. */
async function playRounds(site, client, rounds) {
  site.clock.advance((await client.hear("countdown")).leftMs);
  for (let count = 0; count < rounds; count++) {
    const { round, sequence, showMs } = await client.hear("round");
    site.clock.advance(showMs);
    expect(await client.send("game:answer", { round, text: sequence.join() })).toMatchObject({
      correct: true,
    });
  }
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
    const { gameId: other } = await yan.hear("countdown");
    await yan.send("game:quit");
    await playRounds(site, zed, 2);
    await zed.send("game:quit");
    const { gameId, ...over } = await zed.hear("game:over");
    expect(over).toMatchObject({ score: 2, best: 0 });
    await passTime(site, SECOND);
    const after = await zed.hear("party:changed", ({ rounds }) => rounds[0]?.final);
    expect(after.players.map(({ nickname, place }) => `${place} ${nickname}`)).toEqual(["1 Zed", "2 Yan"]);
    expect(body(await host.get("/api/leaderboards/socket-says-classic")).top).toEqual([]);

    const asZed = site.client({ authorization: `Bearer ${zed.token}` });
    expect(body(await asZed.get(`/api/socket-says/games/${gameId}`)).players[0].score).toBe(2);
    expect(await asZed.get(`/api/socket-says/games/${other}`)).toMatchObject(
      refused(403, "auth/members-only"),
    );
    await host.delete(`${party.path}/players/${zed.userId}`);
    expect(await zed.hear("party:left")).toEqual({ partyId: party.id });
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
  });

  test("an event's attempt that has not begun is put by, and begins only when it is asked for", async () => {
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
    expect(await page.send("game:begin", { gameId })).toMatchObject({ code: "socket-says/already-playing" });
    await terminal.send("game:quit");
    await passTime(site, 120 * SECOND);

    expect(await saysClient(url, { token: host.token }).send("game:begin", { gameId })).toMatchObject({
      code: "socket-says/no-game",
    });
    expect(await page.send("game:begin", { gameId })).toEqual({ ok: true });
    await playRounds(site, terminal, 1);
    expect(body(await ann.get(event.path)).me.result.rounds).toBe(1);
  });
});
