import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  COSTLY_DEAL,
  COSTLY_OPENING,
  card,
  DEAD_DEAL,
  DRAW,
  EASY_DEAL,
  EASY_ENDING,
  EASY_FINISH_SCORE,
  EASY_OPENING,
  EASY_SCORE,
  move,
  TURN_OVER,
} from "#tests/support/deals.ts";
import { testOnce } from "#tests/support/once.ts";
import { atOnce, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { luckyGame, newGame, playAll, winEasyGame } from "#tests/support/solitaire.ts";
import { WON_BY_HAND } from "../testing/won-by-hand.ts";
import { games } from "./collections.ts";

const [ACE_UP] = EASY_OPENING;
const idOf = (url) => url.split("/").at(-1);

async function table(draw = 1, deal = EASY_DEAL) {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const ann = await site.signUp("ann");
  return { site, ann, url: await newGame(ann, draw, deal) };
}

describe("dealing", () => {
  test("a new game shows seven cards and hides the rest", async () => {
    const guest = await (await startSite()).guest();
    const { status, body } = await guest.post("/v1/game", { draw: 3 });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      drawCount: 3,
      status: "playing",
      version: 0,
      moves: 0,
      score: 0,
      seconds: 0,
      ranked: true,
      canFinish: false,
    });
    expect(body.state.draw).toEqual(Array(24).fill({ up: false }));
    expect(body.state.pile3).toEqual([
      { up: false },
      { up: false },
      { suit: expect.any(String), value: expect.anything(), up: true },
    ]);
    expect((await guest.post("/v1/game", { draw: 3 })).body.state).not.toEqual(body.state);
  });

  test("a supplied deal is unranked, and is read however it is typed", async () => {
    const { ann, url } = await table();
    const sloppy = (text) => ` ${text.toLowerCase().replace("t", "10")} `;
    const deal = {
      piles: EASY_DEAL.piles.map((pile) => pile.map(sloppy)),
      stock: EASY_DEAL.stock.map(sloppy),
    };
    const { body } = await ann.post("/v1/game", { draw: "1", deal });
    expect(body).toMatchObject({ ranked: false, drawCount: 1, state: (await ann.get(url)).body.state });
  });

  test.each([
    [{}, "draw", /required/],
    [{ draw: 2 }, "draw", /1, 3/],
    [{ draw: 1, deal: "lucky" }, "deal", /random/],
    [{ draw: 1, deal: { ...EASY_DEAL, stock: EASY_DEAL.stock.slice(1) } }, "deal", /24 cards, not 23/],
    [
      { draw: 1, deal: { ...EASY_DEAL, stock: EASY_DEAL.stock.with(0, "AC") } },
      "deal",
      /AC is in the deal twice/,
    ],
    [{ draw: 1, deal: { ...EASY_DEAL, stock: EASY_DEAL.stock.with(0, "1X") } }, "deal", /"1X" is not a card/],
    [{ draw: 1, deal: { ...EASY_DEAL, piles: EASY_DEAL.piles.toReversed() } }, "deal", /Pile 1/],
  ])("bad request %# names its cause", async (body, field, message) => {
    const guest = await (await startSite()).guest();
    expect(await guest.post("/v1/game", body)).toMatchObject(
      refused(400, "http/bad-input", { fields: { [field]: expect.stringMatching(message) } }),
    );
  });

  test("25 deals at once leave 20 in progress, and giving one up makes room", async () => {
    const site = await startSite();
    const guest = await site.guest();
    const replies = await atOnce(25, () => guest.post("/v1/game", { draw: 1 }));
    expect(statusCounts(replies)).toEqual({ 201: 20, 409: 5 });
    const solver = vi.spyOn(site.server.services.workers, "of");
    expect((await guest.post("/v1/game", { draw: 1, deal: "hard" })).status).toBe(409);
    expect(solver).not.toHaveBeenCalled();
    await guest.post(`/v1/game/${replies.find(({ status }) => status === 201).body.id}/give-up`);
    expect((await guest.post("/v1/game", { draw: 1 })).status).toBe(201);
  });

  test("a deal instead of another gives that one up once, even at the limit", async () => {
    const { ann, url } = await table();
    await ann.put(url, DRAW);
    await atOnce(19, () => newGame(ann));
    const deal = () => ann.post("/v1/game", { draw: 3, insteadOf: idOf(url) });
    expect(statusCounts(await atOnce(2, deal))).toEqual({ 201: 1, 409: 1 });
    expect((await ann.get(url)).body.status).toBe("given-up");
    expect((await ann.get("/v1/stats")).body).toMatchObject({ played: 1, won: 0 });
  });

  test("a deal that is refused gives nothing up, and another's game cannot be", async () => {
    const { site, ann, url } = await table();
    const insteadOf = idOf(url);
    const guest = await site.guest();
    expect(await guest.post("/v1/game", { draw: 1, insteadOf })).toMatchObject(
      refused(403, "solitaire/not-yours"),
    );
    expect((await guest.get("/v1/games")).body.total).toBe(0);

    // Logging in with a guest's games can leave an account above the limit.
    await atOnce(20, () => newGame(guest));
    await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true });
    expect(await ann.post("/v1/game", { draw: 1, insteadOf })).toMatchObject(
      refused(409, "solitaire/too-many-games"),
    );
    expect((await ann.get(url)).body.status).toBe("playing");
  });
});

describe("moving", () => {
  test("a whole game is won, move by move, and survives a restart half way", async () => {
    const { site, ann, url } = await table();
    const half = await playAll(ann, url, EASY_OPENING);
    await site.restart();
    expect((await ann.get(url)).body).toEqual(half);
    expect(await playAll(ann, url, EASY_ENDING)).toMatchObject({
      status: "won",
      score: EASY_SCORE,
      moves: 76,
      version: 76,
    });
    expect(await ann.put(url, move("KC", "stack1", "pile1"))).toMatchObject(
      refused(409, "solitaire/game-over"),
    );
  });

  test("a move is taken however it is typed, and a draw ignores its cards", async () => {
    const { ann, url } = await table();
    const game = await playAll(ann, url, [
      { cards: [{ suit: " Clubs", value: "ACE", up: true }], src: "Pile1", dst: "STACK1" },
      EASY_OPENING[1],
      { cards: [{ suit: "clubs", value: "2" }], src: "pile2", dst: "stack1" },
      { cards: [{ up: false }], src: "draw", dst: "discard" },
      { src: "draw", dst: "discard" },
    ]);
    expect(game.state.discard).toEqual([
      { ...card("8C"), up: true },
      { ...card("8D"), up: true },
    ]);
  });

  test("an illegal move gets the reason and the unchanged game", async () => {
    const { ann, url } = await table();
    const { body: game } = await ann.get(url);
    expect(await ann.put(url, move("2H", "pile5", "stack1"))).toMatchObject(
      refused(400, "solitaire/needs-ace", { game }),
    );
  });

  test("a stale version gets the current game", async () => {
    const { ann, url } = await table();
    const game = await playAll(ann, url, [ACE_UP]);
    expect(await ann.put(url, { ...DRAW, version: 0 })).toMatchObject(
      refused(409, "solitaire/stale-version", { game }),
    );
    expect((await ann.post(`${url}/undo`, { version: 7 })).status).toBe(409);
  });

  test("one move sent 20 times at once is played once, and gets its first answer later too", async () => {
    const { site, ann, url } = await table();
    const replies = await atOnce(20, () => ann.put(url, { ...DRAW, version: 0 }));
    site.clock.advance(5000);
    replies.push(await ann.put(url, { ...DRAW, version: 0 }));
    expect(statusCounts(replies)).toEqual({ 200: 21 });
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect((await ann.get(url)).body).toMatchObject({ version: 1, state: { discard: [card("8C")] } });
  });

  test("moves without a version are all played", async () => {
    const { ann, url } = await table();
    await atOnce(10, () => ann.put(url, DRAW));
    expect((await ann.get(url)).body.state.discard).toHaveLength(10);
  });

  test("the clock starts at the first move and stops at the end", async () => {
    const { site, ann, url } = await table();
    site.clock.advance(60_000);
    await ann.put(url, DRAW);
    site.clock.advance(7500);
    expect((await ann.get(url)).body.seconds).toBe(7);
    await ann.post(`${url}/give-up`);
    site.clock.advance(60_000);
    expect((await ann.get(url)).body.seconds).toBe(7);
  });

  test("junk gets a 400 and changes nothing", async () => {
    const { site, ann, url } = await table();
    const before = await site.dump();
    const junk = fc.jsonValue();
    const bodies = fc.oneof(
      junk,
      fc.record({ cards: junk, src: fc.constant("pile1"), dst: fc.constant("stack1") }),
      fc.record({
        cards: fc.array(fc.record({ suit: junk, value: junk })),
        src: fc.constant("pile1"),
        dst: fc.constant("stack1"),
      }),
      fc.record({ cards: fc.constant(ACE_UP.cards), src: junk, dst: junk }),
      fc.record({
        src: fc.constant("draw"),
        dst: fc.constant("discard"),
        version: fc.constantFrom(-1, 0.5, "0", { $gt: -1 }, 1e99),
      }),
    );
    await fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        expect((await ann.put(url, JSON.stringify(body))).status).toBe(400);
      }),
      { numRuns: 200 },
    );
    expect(await site.dump()).toBe(before);
  });

  test("a game at 5,000 moves takes no more, and can still be given up", async () => {
    const { site, ann, url } = await table();
    const id = url.split("/").at(-1);
    await site.server.services.store.transaction(id, (tx) =>
      tx.update(games, { id }, { set: { version: 4999 } }),
    );
    await playAll(ann, url, [DRAW]);
    expect(await ann.put(url, DRAW)).toMatchObject(refused(409, "solitaire/too-long"));
    expect((await ann.post(`${url}/give-up`)).body.status).toBe("given-up");
  });
});

describe("who sees what", () => {
  test("a running game is its owner's alone, and a finished one anyone's to see, with all its cards", async () => {
    const { site, ann, url } = await table();
    const bob = await site.signUp("bob");
    for (const path of [url, `${url}/moves`, `${url}/history`]) {
      expect([(await site.get(path)).status, (await bob.get(path)).status]).toEqual([401, 403]);
    }
    expect([(await site.put(url, DRAW)).status, (await bob.put(url, DRAW)).status]).toEqual([401, 403]);
    expect((await bob.post(`${url}/give-up`)).status).toBe(403);
    expect(await ann.put("/v1/game/nothing", DRAW)).toMatchObject(refused(404, "solitaire/not-found"));

    await ann.post(`${url}/give-up`);
    expect((await site.get(url)).body.state.pile2[0]).toEqual({ ...card("2C"), up: false });
    expect((await site.get(`${url}/history`)).body).toMatchObject({ total: 1, player: { username: "ann" } });
  });

  test("guessing a face-down card rightly or wrongly gets the same answer", async () => {
    const { ann, url } = await table();
    const [right, wrong] = [
      await ann.put(url, move("2C AD", "pile2", "pile5")),
      await ann.put(url, move("2S AD", "pile2", "pile5")),
    ];
    expect(right.text).toBe(wrong.text);
  });

  testOnce("no reply about a running game names a card that has not been face up", async () => {
    const { ann } = await table();
    function named(value) {
      if (typeof value !== "object" || value === null) return [];
      if (value.up === false) expect(value).toEqual({ up: false });
      return "suit" in value ? [`${value.value} ${value.suit}`] : Object.values(value).flatMap(named);
    }
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(1, 3),
        fc.array(fc.nat(), { minLength: 25, maxLength: 25 }),
        async (draw, choices) => {
          const url = await newGame(ann, draw);
          const seen = new Set();
          for (const choice of choices) {
            const { body: game } = await ann.get(url);
            for (const name of named(game.state)) seen.add(name);
            const { body: valid } = await ann.get(`${url}/moves`);
            const others = [
              await ann.get(`${url}/history?size=100`),
              await ann.get("/v1/games"),
              await ann.put(url, move("KS", "pile7", "stack1")),
              await ann.put(url, { ...DRAW, version: 9999 }),
              await ann.post(`${url}/finish`, { version: 9999 }),
            ];
            expect(
              named([game, valid, others.map(({ body }) => body)]).filter((name) => !seen.has(name)),
            ).toEqual([]);
            named(
              await (choice % 7
                ? playAll(ann, url, [valid.moves[choice % valid.moves.length]])
                : ann.post(`${url}/undo`)),
            );
          }
          await ann.post(`${url}/give-up`);
        },
      ),
      { numRuns: 8 },
    );
  });
});

describe("undo and redo", () => {
  test("restore exactly what was, in any order", async () => {
    const { ann } = await table();
    const essence = ({ state, score, moves }) => ({ state, score, moves });
    const actions = fc.array(fc.oneof(fc.nat(), fc.constantFrom("undo", "undo", "redo")), {
      minLength: 40,
      maxLength: 40,
    });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(1, 3), actions, async (draw, script) => {
        const url = await newGame(ann, draw);
        let line = [essence((await ann.get(url)).body)];
        let at = 0;
        for (const action of script) {
          if (typeof action === "number") {
            const { moves } = (await ann.get(`${url}/moves`)).body;
            line = [...line.slice(0, ++at), essence(await playAll(ann, url, [moves[action % moves.length]]))];
            continue;
          }
          const to = action === "undo" ? at - 1 : at + 1;
          const reply = await ann.post(`${url}/${action}`);
          if (!line[to]) {
            expect(reply).toMatchObject(refused(409, `solitaire/nothing-to-${action}`));
            continue;
          }
          at = to;
          expect(essence(reply.body)).toEqual(line[at]);
          expect(reply.body).toMatchObject({ canUndo: at > 0, canRedo: at < line.length - 1 });
        }
        await ann.post(`${url}/give-up`);
      }),
      { numRuns: 12 },
    );
  });

  test("undoing a turnover gives back its cost, and the free pass too", async () => {
    const { ann, url } = await table(3);
    const pass = [...Array(8).fill(DRAW), TURN_OVER];
    await playAll(ann, url, [...EASY_OPENING.slice(0, 3), ...pass, ...pass, ...pass]);
    await ann.post(`${url}/undo`);
    expect((await playAll(ann, url, [TURN_OVER])).score).toBe(40);
    expect((await playAll(ann, url, pass)).score).toBe(20);
    expect((await ann.post(`${url}/undo`)).body.score).toBe(40);
  });

  test("an undo sent twice with its version is done once, and all of it is in the history", async () => {
    const { ann, url } = await table();
    await playAll(ann, url, [ACE_UP, DRAW]);
    await atOnce(2, () => ann.post(`${url}/undo`, { version: 2 }));
    await ann.post(`${url}/redo`);
    const { items, total } = (await ann.get(`${url}/history`)).body;
    expect(total).toBe(5);
    expect(items.map(({ action, move }) => [action, move])).toEqual([
      ["deal", null],
      ["move", ACE_UP],
      ["move", DRAW],
      ["undo", DRAW],
      ["redo", DRAW],
    ]);
    const { body } = await ann.get(`${url}/history?size=2&page=2&sort=desc`);
    expect(body.items.map(({ version }) => version)).toEqual([2, 1]);
  });
});

describe("the end of a game", () => {
  test("finish is refused until no pile card is face down, and then scores as usual", async () => {
    const { ann, url } = await table();
    expect((await playAll(ann, url, EASY_OPENING.slice(0, -1))).canFinish).toBe(false);
    expect(await ann.post(`${url}/finish`)).toMatchObject(refused(409, "solitaire/cannot-finish"));
    expect((await playAll(ann, url, EASY_OPENING.slice(-1))).canFinish).toBe(true);
    const [first, again] = await atOnce(2, () => ann.post(`${url}/finish`, { version: 27 }));
    expect(first.body).toMatchObject({ status: "won", score: EASY_FINISH_SCORE });
    expect(again.body).toEqual(first.body);
    expect((await ann.get(`${url}/history`)).body.total).toBe(first.body.moves + 1);
  });

  test("finish scores no less than the player who laid the discard on the piles by hand", async () => {
    const { ann, url } = await table(1, WON_BY_HAND.deal);
    await playAll(ann, url, WON_BY_HAND.moves);
    const { body } = await ann.post(`${url}/finish`, { maxCost: 0 });
    expect(body.status).toBe("won");
    expect(body.score).toBeGreaterThanOrEqual(600);
  });

  test("a finish that has to turn the discard over names the cost, to a caller who set a limit", async () => {
    const { ann, url } = await table(1, COSTLY_DEAL);
    const game = await playAll(ann, url, COSTLY_OPENING);
    expect(await ann.post(`${url}/finish`, { maxCost: 99 })).toMatchObject(
      refused(409, "solitaire/finish-costs", { cost: 100, game }),
    );
    expect((await ann.post(`${url}/finish`, { maxCost: 100 })).body.status).toBe("won");
  });

  test("a total below 0 is told, in the game and in its history", async () => {
    const { ann, url } = await table();
    const below = { score: 0, points: -90 };
    expect(await playAll(ann, url, [...Array(24).fill(DRAW), TURN_OVER, ACE_UP])).toMatchObject(below);
    expect((await ann.get(`${url}/history?sort=desc`)).body.items[0]).toMatchObject(below);
  });

  test("a deal that is given up untouched is no loss, and ends no streak", async () => {
    const { site, ann, url } = await table();
    await winEasyGame(site, ann, url);
    expect((await ann.post(`${await newGame(ann)}/give-up`)).body.status).toBe("given-up");
    await ann.post("/v1/game", { draw: 1, insteadOf: idOf(await newGame(ann)) });
    expect((await ann.get("/v1/stats")).body.draw1).toMatchObject({ played: 1, won: 1, streak: 1 });
  });

  test("the challenge takes a win with an undo, but none with a hint or of a supplied deal", async () => {
    const { site, ann, url } = await table();
    const isDone = async () =>
      (await ann.get("/api/challenges")).body.challenges.find(({ key }) => key === "solitaire").done;
    await winEasyGame(site, ann, url);
    expect(await isDone()).toBe(false);
    const hinted = await luckyGame(site, ann);
    await ann.post(`${hinted}/hint`);
    expect((await winEasyGame(site, ann, hinted)).hinted).toBe(true);
    expect(await isDone()).toBe(false);
    const undone = await luckyGame(site, ann);
    await playAll(ann, undone, [DRAW, DRAW]);
    await ann.post(`${undone}/undo`);
    await winEasyGame(site, ann, undone);
    expect(await isDone()).toBe(true);
  });

  test("a game with no useful move says so", async () => {
    const { ann, url } = await table(1, DEAD_DEAL);
    expect((await ann.get(`${url}/moves`)).body).toEqual({ moves: [DRAW], stuck: true });
  });

  test("statistics and the list of games count each game once", async () => {
    const { site, ann, url } = await table();
    await winEasyGame(site, ann, url, 90);
    const lost = await newGame(ann, 3);
    await ann.put(lost, DRAW);
    await atOnce(3, () => ann.post(`${lost}/give-up`));
    site.clock.advance(1);
    await newGame(ann);
    expect((await ann.get("/v1/stats")).body).toMatchObject({
      played: 2,
      won: 1,
      draw1: { played: 1, won: 1, streak: 1, bestSeconds: 90, bestScore: EASY_FINISH_SCORE },
      draw3: { played: 1, won: 0, streak: 0, bestSeconds: null },
    });
    expect((await ann.get("/v1/games")).body.items.map(({ status }) => status)).toEqual([
      "playing",
      "given-up",
      "won",
    ]);
    expect((await ann.get("/v1/games?status=won")).body.total).toBe(1);
  });

  test("only a win on a random deal without undo is ranked, and the faster wins a tie", async () => {
    const { site, ann, url } = await table();
    await winEasyGame(site, ann, url, 1);
    const undone = await luckyGame(site, ann);
    await playAll(ann, undone, [DRAW, DRAW]);
    await ann.post(`${undone}/undo`);
    expect((await winEasyGame(site, ann, undone, 2)).ranked).toBe(false);
    const slow = await winEasyGame(site, ann, await luckyGame(site, ann), 80);
    const bob = await site.signUp("bob");
    await winEasyGame(site, bob, await luckyGame(site, bob), 70);

    expect((await site.get("/api/leaderboards/solitaire-draw1")).body.top).toMatchObject([
      { rank: 1, user: { username: "bob" }, seconds: 70 },
      {
        rank: 2,
        user: { username: "ann" },
        score: EASY_FINISH_SCORE,
        seconds: 80,
        link: `/solitaire/${slow.id}`,
      },
    ]);
  });
});

describe("a guest's games", () => {
  async function guestWithGames() {
    const site = await startSite();
    const guest = await site.guest();
    await winEasyGame(site, guest, await luckyGame(site, guest), 30);
    return { site, guest, running: await newGame(guest) };
  }
  const leaders = async (site) =>
    (await site.get("/api/leaderboards/solitaire-draw1")).body.top.map(({ user }) => user);

  test("rank as a guest's, and stay through signing up", async () => {
    const { site, guest, running } = await guestWithGames();
    expect(await leaders(site)).toMatchObject([{ guest: true }]);
    const ann = site.loggedIn(await guest.post("/auth/signup", { username: "ann", password: PASSWORD }));
    expect((await ann.put(running, DRAW)).status).toBe(200);
    expect(await leaders(site)).toMatchObject([{ username: "ann", guest: false }]);
  });

  test("move to the account on logging in, but only when asked", async () => {
    const { site, guest, running } = await guestWithGames();
    const ann = await site.signUp("ann");
    await winEasyGame(site, ann, await luckyGame(site, ann), 50);
    await guest.post("/auth/login", { username: "ann", password: PASSWORD });
    expect((await ann.get(running)).status).toBe(403);

    await guest.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true });
    expect((await ann.put(running, DRAW)).status).toBe(200);
    expect((await ann.get("/v1/stats")).body.draw1).toMatchObject({ won: 2, bestSeconds: 30 });
    expect((await site.get("/api/leaderboards/solitaire-draw1")).body.top).toMatchObject([
      { user: { username: "ann" }, seconds: 30 },
    ]);
    expect(await site.dump()).not.toContain(guest.user.id);
  });

  test("go with the account, even those dealt while it is being deleted", async () => {
    const { site, guest } = await guestWithGames();
    await atOnce(11, (at) =>
      at === 5 ? guest.delete("/api/user/delete") : guest.post("/v1/game", { draw: 1 }),
    );
    expect(await site.dump()).toBe("");
  });
});
