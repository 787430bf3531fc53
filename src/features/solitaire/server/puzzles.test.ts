import { expect, test } from "vitest";
import { body, refused, startSite } from "#tests/support/site.ts";
import { freecell } from "../rules/freecell/variant.ts";
import { GRADES, gradeOf } from "../rules/grades.ts";
import { decodeState } from "../rules/klondike/encoding.ts";
import { puzzleRules as rules } from "../rules/puzzles.ts";
import { klondikeDifficulty } from "../solver/difficulty.ts";
import { solveState, winnableDeals } from "../tasks.ts";

/** Tries every move, and takes no shortcut. */
function canWin(state, seen = new Set()) {
  const key = freecell.encode(state);
  if (seen.has(key)) return false;
  seen.add(key);
  return (
    rules.isWon(state) || rules.validMoves(state).some((move) => canWin(rules.applyMove(state, move), seen))
  );
}

test("a day's puzzles show every card, have one winning move each, and count a player's tries until midnight", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { day, endsAt, puzzles } = body(await site.get("/v1/puzzles"));
  expect(puzzles.map(({ grade, solution }) => [grade, solution])).toEqual(
    GRADES.map((grade) => [grade, null]),
  );
  const answer = (grade, move) => ann.post(`/v1/puzzles/${grade}`, { day, ...move });
  const offTheTable = { cards: puzzles[0].state.pile1.slice(-1), src: "pile1", dst: "cell2" };
  expect((await answer("easy", offTheTable)).status).toBe(400);

  const tries = [];
  for (const { grade, state: table, choices } of puzzles) {
    expect(
      Object.values(table)
        .flat()
        .filter(({ up }) => up),
    ).toHaveLength(52);
    const state = rules.stateOf(table, {});
    const moves = rules.validMoves(state);
    const verdicts = [];
    for (const move of moves) verdicts.push(body(await answer(grade, move)));
    const right = verdicts.findIndex(({ correct }) => correct);
    tries.push(right + 1);
    expect([moves.length, verdicts.filter(({ correct }) => correct).length]).toEqual([choices, 1]);
    expect(verdicts.map(({ puzzle }) => puzzle.solution !== null)).toEqual(moves.map((_, at) => at >= right));
    for (const wrong of moves.toSpliced(right, 1)) expect(canWin(rules.applyMove(state, wrong))).toBe(false);
    const end = verdicts[right].puzzle.solution.reduce(
      (now, move) => rules.validateMove(now, move).value,
      state,
    );
    expect(rules.isWon(end)).toBe(true);
  }
  expect(body(await ann.get("/v1/puzzles")).puzzles.map((puzzle) => puzzle.tries)).toEqual(tries);

  site.clock.advance(Date.parse(endsAt) - site.clock.now());
  const bob = await site.signUp("bob");
  expect(await bob.post("/v1/puzzles/easy", { day, ...offTheTable })).toMatchObject(
    refused(409, "solitaire/puzzle-over"),
  );

  const graded = body(await bob.post("/v1/game", { variant: "freecell", deal: "hard" }));
  const state = freecell.encode(freecell.stateOf(graded.state, {}));
  expect(graded).toMatchObject({
    deal: "hard",
    ranked: true,
    par: solveState({ variant: "freecell", state }).moves.length,
  });
  expect(await bob.post("/v1/game", { variant: "spider", suits: 4, deal: "easy" })).toMatchObject(
    refused(400, "http/bad-input"),
  );
});

test.each(GRADES)("a deal of Klondike that is dealt as %s has that grade, and is won in its par", (grade) => {
  const [{ state, par }] = winnableDeals({ variant: "klondike", options: { drawCount: 1 }, count: 1, grade });
  expect(gradeOf("draw1", klondikeDifficulty(decodeState(state)))).toBe(grade);
  expect(solveState({ state }).moves).toHaveLength(par);
});
