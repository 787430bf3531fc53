import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { DEAD_DEAL } from "#tests/support/deals.ts";
import { endgame, midGame, playsToAWin, searchExhaustively } from "#tests/support/klondike.ts";
import { layOut, parseDeal, randomDeal } from "../rules/klondike/deal.ts";
import { encodeState } from "../rules/klondike/encoding.ts";
import { applyMove } from "../rules/klondike/moves.ts";
import { EasierGame } from "./easier-game.ts";
import { Position } from "./position.ts";
import { findTurning } from "./review.ts";
import { search } from "./search.ts";
import { decide, solve } from "./solve.ts";

const never = () => false;
const rounds = (left) => () => left-- <= 0;
const deal = (seed, drawCount) => layOut(randomDeal(seededRandom(seed)), drawCount);

test.each([
  ["mid-game positions", midGame, 100],
  ["endgames", endgame, 150],
])("on %s it agrees with a search that prunes nothing", (_name, make, count) => {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  const compared = { true: 0, false: 0, null: 0 };
  for (let made = 0; made < count || Math.min(compared.true, compared.false) < 5; made++) {
    const state = make(random);
    const expected = searchExhaustively(state, 2000);
    compared[expected]++;
    if (expected === null) continue;
    const { winnable, moves } = solve(state, never);
    expect(winnable, encodeState(state)).toBe(expected);
    expect(playsToAWin(state, moves)).toBe(expected);
    // Tiny rounds bring in the restarts and the easier game, which so small a position would not reach.
    expect(Boolean(search(new Position(state), never, 1)), encodeState(state)).toBe(expected);
  }
});

test("a win never passes a state twice", () => {
  for (const seed of range(100)) {
    let state = deal(seed, seed % 2 ? 1 : 3);
    const { winnable, moves } = solve(state, rounds(5));
    if (!winnable) continue;
    expect(playsToAWin(state, moves)).toBe(true);
    const passed = moves.map((move) => {
      state = applyMove(state, move);
      return encodeState({ ...state, points: 0, turnovers: 0 });
    });
    expect(new Set(passed).size).toBe(moves.length);
  }
});

test("the easier game sees a blocked deal", () => {
  expect(new EasierGame(new Position(layOut(parseDeal(DEAD_DEAL).value, 1))).isWinnable()).toBe(false);
});

test("out of time is undecided, and a review then claims no more than it knows", () => {
  const hard = range(100)
    .map((seed) => deal(seed, 3))
    .find((state) => decide(state, rounds(3)) === null);
  expect(solve(hard, rounds(0))).toEqual({ winnable: null, moves: [] });
  const dead = layOut(parseDeal(DEAD_DEAL).value, 3);
  expect(findTurning([hard, hard, dead], () => rounds(0), decide)).toEqual({
    lastWinnable: -1,
    firstLost: 2,
  });
  expect(findTurning([dead], () => undefined, decide)).toEqual({ lastWinnable: -1, firstLost: 1 });
});
