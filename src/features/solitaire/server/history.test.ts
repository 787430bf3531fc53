import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, seededRandom } from "#kernel/random.ts";
import { faultsOf } from "#tests/support/books.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { newGame } from "#tests/support/solitaire.ts";
import { writeDeal } from "../rules/deal.ts";
import { concealed, scoreOf } from "../rules/state.ts";
import { randomState, VARIANTS } from "../rules/variants.ts";
import { stepRange, steps } from "./collections.ts";
import { knownPositions } from "./history.ts";

const DRAW = { src: "draw", dst: "discard" };
const MINIMAL = { prefer: "return=minimal" };

test("any mix of moves, undos, pauses and a cold or outdated memory gives the states that the rules give", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const ann = await site.signUp("ann");
  const memory = knownPositions(site.server.services);
  const kinds = fc.constantFrom(...Array(14).fill("move"), "undo", "redo", "pause", "forget", "outdate");
  const game = fc.tuple(
    fc.constantFrom(...Object.keys(VARIANTS)),
    fc.nat(),
    fc.array(kinds, { minLength: 150, maxLength: 150 }),
  );

  await fc.assert(
    fc.asyncProperty(game, async ([variant, seed, actions]) => {
      const [rules, random] = [VARIANTS[variant], seededRandom(seed)];
      const [line, undone] = [[randomState(rules, { drawCount: 3, suits: 1 }, random)], []];
      let view = body(await ann.post("/v1/game", { variant, draw: 3, deal: writeDeal(line[0]) }));
      const [url, states, remembered] = [`/v1/game/${view.id}`, [line[0]], []];
      for (const action of actions) {
        const [{ version }, moves] = [view, rules.validMoves(line.at(-1))];
        site.clock.advance(random(3000));
        if (action === "pause") view = body(await ann.post(`${url}/pause`));
        else if (action === "forget") memory.clear();
        else if (action === "outdate" && remembered.length > 0) memory.set(view.id, pick(remembered, random));
        else if (action === "move" && moves.length > 0) {
          const move = pick(moves, random);
          const reply = body(await ann.put(url, { ...move, version }, MINIMAL));
          view = { ...view, ...reply, state: { ...view.state, ...reply.state } };
          line.push(rules.applyMove(line.at(-1), move));
          undone.length = 0;
          remembered.push(memory.get(view.id));
        } else if (action === "undo" ? line.length > 1 : action === "redo" && undone.length > 0) {
          view = body(await ann.post(`${url}/${action}`, { version }));
          if (action === "undo") undone.push(line.pop());
          else line.push(undone.pop());
        }
        if (view.version === version) continue;
        states.push(line.at(-1));
        expect(view.state).toEqual(rules.show(line.at(-1), concealed));
        if (random(4) === 0) expect(body(await ann.get(url))).toEqual(view);
      }
      body(await ann.post(`${url}/resume`));
      const expected = states.map((state, version) => ({
        version,
        score: scoreOf(state),
        state: rules.show(state, concealed),
      }));
      expect(body(await ann.get(`${url}/history?size=40&page=3`)).items).toMatchObject(
        expected.slice(80, 120),
      );
      expect(body(await ann.get(`${url}/history?size=7&sort=desc`)).items).toMatchObject(
        expected.slice(-7).reverse(),
      );
    }),
    { numRuns: 3 },
  );
  expect(await faultsOf(site)).toEqual([]);
});

test("a move is its own key, stores a short step and no reply, and shows in lists and the export", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const url = await newGame(ann);
  const draw = (version, headers) =>
    ann.put(url, { ...DRAW, version }, { "idempotency-key": "one", ...headers });
  for (const version of [0, 1, 2]) expect(body(await draw(version)).version).toBe(version + 1);

  const reply = await draw(3, MINIMAL);
  expect(reply.headers["preference-applied"]).toBe("return=minimal");
  expect(Object.keys(reply.body.state)).toEqual(["draw", "discard"]);
  expect(reply.body.state.draw).toEqual(Array(20).fill({ up: false }));
  for (const version of [3, 1]) expect(body(await draw(version))).toMatchObject({ version: 4, moves: 4 });
  expect(await ann.put(url, { src: "discard", dst: "draw", version: 1 })).toMatchObject(
    refused(409, "solitaire/stale-version"),
  );

  const stored = await site.server.services.store.find(steps, {
    where: { id: stepRange(url.split("/").at(-1), 2) },
    by: "id",
  });
  expect(stored.map((step) => JSON.stringify(step).length < 70)).toEqual([true, true, true]);
  expect(body(await ann.get("/v1/games")).items).toMatchObject([{ version: 4 }]);
  expect(body(await ann.get("/api/user/export")).solitaireGames).toMatchObject([
    { version: 4, history: { length: 4 } },
  ]);
});

test.each([
  ["hint", { status: 200, body: { hinted: true } }],
  ["give-up", refused(409, "solitaire/stale-version")],
])("a process that has not heard of a %s cannot move past it", async (change, expected) => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const url = await newGame(ann);
  for (const version of [0, 1]) body(await ann.put(url, { ...DRAW, version }));
  body(await ann.post(`${url}/${change}`));
  expect(knownPositions(site.server.services).get(url.split("/").at(-1)).game).toMatchObject({
    version: 2,
    status: "playing",
  });
  expect(await ann.put(url, { ...DRAW, version: 2 })).toMatchObject(expected);
});
