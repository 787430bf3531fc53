import { expect, test } from "vitest";
import { pick, seededRandom } from "#kernel/random.ts";
import { endgame, playsToAWin } from "#tests/support/klondike.ts";
import { layOut, randomDeal } from "../rules/klondike/deal.ts";
import { finishingMoves } from "../rules/klondike/finish.ts";
import { applyMove, drawMove, validMoves } from "../rules/klondike/moves.ts";
import { isWon } from "../rules/klondike/state.ts";
import { isDrawMove, isPile, isStack } from "../rules/state.ts";
import { bestFinish } from "./best-finish.ts";
import { solve } from "./solve.ts";

const totalAfter = (start, moves) => moves.reduce(applyMove, start).points;

/** Lays the discard on a pile whenever it fits, and otherwise plays to the stacks or draws. It may not win. */
function plainHand(start, random) {
  let state = start;
  for (let left = 200; left > 0 && !isWon(state); left--) {
    const moves = validMoves(state).filter((move) => !isDrawMove(move));
    const toPile = moves.filter(({ src, dst }) => src === "discard" && isPile(dst));
    const useful = toPile.length > 0 ? toPile : moves.filter(({ dst }) => isStack(dst));
    const mayWait = toPile.length === 0 && state.draw.length > 0 && random(3) === 0;
    state = applyMove(state, useful.length > 0 && !mayWait ? pick(useful, random) : drawMove(state));
  }
  return isWon(state) ? state.points : -Infinity;
}

function expectBest(state, random, ...rivals) {
  const moves = bestFinish(state);
  expect(playsToAWin(state, moves)).toBe(true);
  const byHand = Array.from({ length: 4 }, () => plainHand(state, random));
  expect(totalAfter(state, moves)).toBeGreaterThanOrEqual(
    Math.max(totalAfter(state, finishingMoves(state)), ...byHand, ...rivals),
  );
}

test.each([1, 3])("in 60 wins of draw %i, Finish scores no less than playing on by hand", (draw) => {
  const random = seededRandom(draw);
  for (let wins = 0; wins < 60; ) {
    let state = layOut(randomDeal(random), draw);
    const { winnable, moves } = solve(state, () => true);
    if (!winnable) continue;
    const playedOn = totalAfter(state, moves);
    while (!finishingMoves(state)) state = applyMove(state, moves.shift());
    expectBest(state, random, playedOn);
    wins++;
  }
});

test("nor in endings that random moves led to", () => {
  const random = seededRandom(2);
  for (let endings = 0; endings < 40; ) {
    let state = endgame(random);
    for (let left = 150; left > 0 && !finishingMoves(state) && validMoves(state).length > 0; left--)
      state = applyMove(state, pick(validMoves(state), random));
    if (!finishingMoves(state)) continue;
    expectBest(state, random);
    endings++;
  }
});
