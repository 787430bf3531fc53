import { describe, expect, test } from "vitest";
import { saysClient, signedUp } from "#tests/support/says.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

const no = (code) => ({ ok: false, code, error: expect.stringMatching(/\w/) });
const WRONG = "r r r r r r r r r r";

async function arcade(...names) {
  const site = await startSite({ RATE_LIMIT_SCALE: "10" });
  const url = await site.listen();
  const players = await Promise.all(names.map((name) => signedUp(url, name)));
  /** Sits through the next show, and gives its round. */
  async function watch(...watchers) {
    const [round] = await Promise.all(watchers.map(({ hear }) => hear("round")));
    site.clock.advance(round.showMs);
    await Promise.all(watchers.map(({ hear }) => hear("clear", (clear) => clear.round === round.round)));
    return round;
  }
  return { site, url, players, watch };
}

const give = (player, { round, sequence }, text = sequence.join(" ")) =>
  player.send("game:answer", { round, text });

describe("before a game", () => {
  test("nothing is allowed without an account", async () => {
    const { site, url } = await arcade();
    for (const auth of [{}, { token: "stale" }, { token: (await site.guest()).token }]) {
      const client = saysClient(url, auth);
      for (const event of ["game:start", "duel:create", "duel:join", "game:answer", "game:quit", "scores"]) {
        expect(await client.send(event)).toEqual(no("auth/not-logged-in"));
      }
      expect(await client.send("admin:delete-player", { username: "ann" })).toEqual(no("auth/not-logged-in"));
      expect(client.names()).toEqual(["welcome", "prompt:login"]);
    }
    for (const path of ["/api/leaderboards/socket-says-classic", "/api/socket-says/games/x"])
      expect((await site.get(path)).status).toBe(401);
  });

  test("a new player returns by password or by token, until they log out", async () => {
    const {
      site,
      url,
      players: [ann],
    } = await arcade("ann");
    expect(ann).toMatchObject({
      user: { username: "ann" },
      recoveryCode: expect.any(String),
      deviceToken: expect.any(String),
    });
    const again = saysClient(url);
    expect(await again.send("signup", { username: "ANN", password: PASSWORD })).toMatchObject(
      no("accounts/username-taken"),
    );
    expect(await again.send("login", { username: " Ann ", password: PASSWORD })).toMatchObject({
      ok: true,
      user: { id: ann.user.id },
    });

    const byToken = saysClient(url, { token: ann.token });
    expect(await byToken.hear("prompt:menu")).toMatchObject({
      sets: ["classic", "alternative", "numbers", "arrows"],
      instructions: expect.any(String),
    });
    expect(byToken.names()).toEqual(["welcome", "prompt:menu"]);
    const closed = next(byToken.socket, "disconnect");
    expect(await ann.send("logout")).toEqual({ ok: true });
    await closed;
    expect(await ann.send("scores", { set: "classic" })).toEqual(no("auth/not-logged-in"));
    expect((await site.post("/auth/refresh", { deviceToken: ann.deviceToken })).status).toBe(401);
  });

  test("wrong passwords count together with the site's", async () => {
    const site = await startSite();
    const client = saysClient(await site.listen());
    const form = { username: "ann", password: "wrong" };
    for (let count = 0; count < 10; count++)
      expect((await client.send("login", form)).code).toBe("auth/wrong-login");
    expect((await site.post("/auth/login", form)).status).toBe(429);
  });

  test("malformed events, and events with no callback, harm nothing", async () => {
    const {
      players: [ann],
      watch,
    } = await arcade("ann");
    await ann.send("game:start", { set: " Classic ", goal: "8" });
    const round = await watch(ann);
    for (const event of [
      "login",
      "signup",
      "game:start",
      "duel:create",
      "duel:join",
      "game:answer",
      "scores",
      "admin:delete-player",
    ]) {
      for (const input of [
        null,
        7,
        "red",
        [],
        Buffer.from("x"),
        { set: { $ne: "" }, goal: { toString: 1 }, code: [], round: 1, text: 5, username: {} },
      ]) {
        ann.socket.emit(event, input);
        const code = event.startsWith("admin:") ? "auth/not-allowed" : "http/bad-input";
        expect(await ann.socket.emitWithAck(event, input)).toMatchObject(no(code));
      }
    }
    ann.socket.emit("no-such-event");
    expect(await give(ann, round)).toEqual({ ok: true, correct: true, score: 1 });
  });
});

describe("a game", () => {
  test("grows by a symbol a round, is won at its goal, and reaches the board", async () => {
    const {
      site,
      players: [ann],
      watch,
    } = await arcade("ann");
    const { gameId } = await ann.send("game:start", { set: "classic", goal: 8 });
    const ways = [
      (words) => words.join(" ").toUpperCase(),
      (words) => words.map((word) => word[0]).join(" "),
      (words) => words.map((word) => word[0]).join(""),
      (words) => words.join(", "),
      (words) => words.join(""),
    ];
    let before = [];
    for (let score = 1; score <= 8; score++) {
      const round = await watch(ann);
      expect(round).toMatchObject({
        round: score,
        showMs: 1500 + 400 * score,
        answerMs: 10_000 + 2000 * score,
        sequence: [...before, expect.any(String)],
      });
      expect(
        (await site.client({ authorization: `Bearer ${ann.token}` }).get(`/api/socket-says/games/${gameId}`))
          .status,
      ).toBe(404);
      before = round.sequence;
      site.clock.advance(round.answerMs - 1);
      expect(await give(ann, round, ways[score % 5](before))).toEqual({ ok: true, correct: true, score });
    }
    expect(await ann.hear("game:over")).toMatchObject({
      score: 8,
      outcome: "won",
      best: 8,
      expected: before,
    });
    await ann.hear("prompt:menu");
    expect(await ann.send("scores", { set: "classic" })).toMatchObject({
      top: [{ score: 8, link: `/socket-says/games/${gameId}` }],
      me: { rank: 1 },
    });
    expect(await ann.send("scores", { set: "arrows" })).toEqual({ ok: true, top: [], me: null });
    expect(
      body(await (await site.logIn("ann")).get("/api/socket-says/games")).items[0].players[0].times[0],
    ).toBe(11_999);

    const [entry] = (await ann.send("scores", { set: "classic" })).top;
    const moderator = await site.staff("moderator");
    expect((await moderator.delete(`/api/leaderboards/socket-says-classic/entries/${entry.id}`)).status).toBe(
      204,
    );
  });

  test("stays open through an early answer, a typo, an empty answer and another round's", async () => {
    const {
      site,
      players: [ann],
    } = await arcade("ann");
    await ann.send("game:start", { set: "classic" });
    const round = await ann.hear("round");
    site.clock.advance(round.showMs - 1);
    expect(await give(ann, round)).toEqual(no("socket-says/too-early"));
    site.clock.advance(1);
    expect(await give(ann, round, "red gren\x1b")).toEqual({
      ...no("socket-says/unknown-symbol"),
      error: '"gren" is not one of the symbols. Try again.',
    });
    expect(await give(ann, round, " ,")).toEqual(no("socket-says/unknown-symbol"));
    expect(await give(ann, { ...round, round: 2 })).toEqual(no("socket-says/wrong-round"));
    expect(await ann.send("game:start", { set: "classic" })).toEqual(no("socket-says/already-playing"));
    expect((await give(ann, round)).correct).toBe(true);
  });

  test("is lost by a wrong, a long or a short answer, and a first best is 0", async () => {
    const {
      players: [ann],
      watch,
    } = await arcade("ann");
    for (const [score, spoil] of [
      [0, ([digit]) => String((Number(digit) + 1) % 10)],
      [0, ([digit]) => digit + digit],
      [1, ([digit]) => digit],
    ]) {
      await ann.send("game:start", { set: "numbers" });
      if (score) await give(ann, await watch(ann));
      const round = await watch(ann);
      expect(await give(ann, round, spoil(round.sequence))).toEqual({ ok: true, correct: false, score });
      expect(await ann.hear("game:over")).toMatchObject({
        score,
        best: score,
        outcome: "lost",
        expected: round.sequence,
      });
    }
  });

  test("is lost when the time runs out", async () => {
    const {
      site,
      players: [ann],
      watch,
    } = await arcade("ann");
    await ann.send("game:start", { set: "arrows" });
    const round = await watch(ann);
    site.clock.advance(round.answerMs);
    expect(await ann.hear("game:over")).toMatchObject({ score: 0, outcome: "lost", failure: "late" });
    expect(await give(ann, round)).toEqual({ ok: true, correct: false, score: 0 });
  });

  test("that is endless is won at 200", async () => {
    const {
      players: [ann],
      watch,
    } = await arcade("ann");
    await ann.send("game:start", { set: "alternative" });
    for (let count = 0; count < 200; count++) await give(ann, await watch(ann));
    expect(await ann.hear("game:over")).toMatchObject({ score: 200, outcome: "won" });
  });

  test("survives a dropped connection and a restart, and keeps its rounds when abandoned", async () => {
    const {
      site,
      url,
      players: [ann],
      watch,
    } = await arcade("ann");
    await ann.send("game:start", { set: "classic" });
    const first = await ann.hear("round");
    ann.socket.close();
    site.clock.advance(900);
    expect(await saysClient(url, { token: ann.token }).hear("round")).toMatchObject({
      sequence: first.sequence,
      leftMs: 1000,
    });

    await site.restart();
    site.clock.advance(5000);
    const back = saysClient(await site.listen(), { token: ann.token });
    expect(await back.hear("clear")).toMatchObject({ round: 1, leftMs: 8000 });
    expect(back.names()).toEqual(["welcome", "prompt:menu", "clear"]);
    await give(back, first);
    await watch(back);
    await site.restart();
    site.clock.advance(14_000);
    await site.server.sweep();
    expect(body(await (await site.logIn("ann")).get("/api/leaderboards/socket-says-classic")).me.score).toBe(
      1,
    );
  });
});

describe("a duel", () => {
  async function duel(goal) {
    const all = await arcade("ann", "bob", "cat");
    const [ann, bob] = all.players;
    const { code } = await ann.send("duel:create", { set: "classic", goal });
    const { gameId } = await bob.send("duel:join", { code: ` ${[...code.toLowerCase()].join(" ")}` });
    expect(await ann.hear("opponent")).toEqual({ username: "bob", state: "joined" });
    expect(await bob.hear("countdown")).toMatchObject({ gameId, leftMs: 3000 });
    all.site.clock.advance(3000);
    const results = async () =>
      (await Promise.all([ann, bob].map(({ hear }) => hear("game:over")))).map(
        ({ outcome, score }) => `${outcome} ${score}`,
      );
    return { ...all, ann, bob, code, gameId, results, round: await all.watch(ann, bob) };
  }

  const ENDINGS = {
    "one is wrong": [
      ["won 1", "lost 0"],
      ({ ann, bob, round }) => Promise.all([give(ann, round), give(bob, round, WRONG)]),
    ],
    "both are wrong": [
      ["draw 0", "draw 0"],
      ({ ann, bob, round }) => Promise.all([give(ann, round, WRONG), give(bob, round, WRONG)]),
    ],
    "one is late": [
      ["lost 0", "won 1"],
      ({ site, bob, round }) => give(bob, round).then(() => site.clock.advance(12_000)),
    ],
    "one is wrong and one late": [
      ["draw 0", "draw 0"],
      ({ site, bob, round }) => give(bob, round, WRONG).then(() => site.clock.advance(12_000)),
    ],
    "both are late": [["draw 0", "draw 0"], ({ site }) => site.clock.advance(12_000)],
    "one is wrong and quits, and the other still answers": [
      ["lost 0", "won 1"],
      async ({ ann, bob, round }) => {
        await give(ann, round, WRONG);
        await ann.send("game:quit");
        await give(bob, round);
      },
    ],
    "one quits": [["lost 0", "won 0"], ({ ann }) => ann.send("game:quit")],
  };

  test.for(Object.keys(ENDINGS))("ends when %s", async (name) => {
    const game = await duel();
    await ENDINGS[name][1](game);
    expect(await game.results()).toEqual(ENDINGS[name][0]);
  });

  test("is drawn when both reach the goal", async () => {
    const { ann, bob, round, watch, results } = await duel(8);
    for (let count = 0; count < 8; count++) {
      const shown = count === 0 ? round : await watch(ann, bob);
      await Promise.all([give(ann, shown), give(bob, shown)]);
    }
    expect(await results()).toEqual(["draw 8", "draw 8"]);
  });

  test("keeps the sequence from one who has failed while the other can still give it", async () => {
    const { url, ann, bob, round } = await duel();
    expect(await give(ann, round, WRONG)).toEqual({ ok: true, correct: false, score: 0 });
    await bob.hear("opponent", ({ state }) => state === "answered");
    expect(await give(ann, round)).toEqual(no("socket-says/already-answered"));
    const back = saysClient(url, { token: ann.token });
    expect((await back.hear("clear")).answered).toBe(true);
    expect(JSON.stringify(back.heard)).not.toContain(`"${round.sequence[0]}"`);
    expect(ann.names()).not.toContain("game:over");
  });

  test("has a code that is good once, for ten minutes, and not for its maker", async () => {
    const {
      site,
      code,
      players: [ann, , cat],
    } = await duel();
    expect(await cat.send("duel:join", { code })).toEqual(no("socket-says/no-such-code"));
    const own = await cat.send("duel:create", { set: "arrows" });
    await cat.hear("duel:waiting");
    expect(await cat.send("duel:join", own)).toEqual(no("socket-says/own-duel"));
    expect(await ann.send("duel:join", own)).toEqual(no("socket-says/already-playing"));
    site.clock.advance(600_000);
    expect(await ann.send("duel:join", own)).toEqual(no("socket-says/no-such-code"));
    expect((await cat.hear("prompt:menu")).playing).toBe(false);
  });

  test("is won when an admin removes the opponent, of whom nothing stays", async () => {
    const { site, url, ann, bob, gameId } = await duel();
    expect(await ann.send("admin:delete-player", { username: "bob" })).toEqual(no("auth/not-allowed"));
    const admin = await site.staff("admin");
    const boss = saysClient(url, { token: admin.token });
    expect(await boss.send("admin:delete-player", { username: "nobody" })).toEqual(no("accounts/not-found"));
    expect(await boss.send("admin:delete-player", { username: "admin" })).toEqual(
      no("socket-says/own-account"),
    );
    const closed = next(bob.socket, "disconnect");
    expect((await boss.send("admin:delete-player", { username: "BOB" })).ok).toBe(true);
    await closed;
    expect((await ann.hear("game:over")).outcome).toBe("won");
    expect(body(await admin.get(`/api/socket-says/games/${gameId}`)).players[1].username).toBe(
      "deleted player",
    );
    expect(await site.dump()).not.toContain(bob.user.id);
  });
});

test("a game of no rounds is announced to its player's pages and listed, but is on no board", async () => {
  const {
    site,
    url,
    players: [ann],
  } = await arcade("ann");
  const announced = next(await openSocket(url, { auth: { token: ann.token } }), "socket-says:finished");
  const { gameId } = await ann.send("game:start", { set: "classic" });
  await ann.send("game:quit");
  expect(await announced).toEqual({ gameId });
  expect(await ann.hear("game:over")).toMatchObject({ score: 0, best: 0 });
  const member = await site.logIn("ann");
  expect(body(await member.get("/api/socket-says/games")).items).toMatchObject([{ id: gameId }]);
  expect(await ann.send("scores", { set: "classic" })).toEqual({ ok: true, top: [], me: null });
  expect((await member.get("/api/leaders?period=day")).text).not.toContain(gameId);
});
