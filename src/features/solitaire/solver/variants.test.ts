import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import { layOut, numberedDeal } from "../rules/freecell/deal.ts";
import { freecell } from "../rules/freecell/variant.ts";
import { spider } from "../rules/spider/variant.ts";
import { isStack } from "../rules/state.ts";
import { randomState } from "../rules/variants.ts";
import { solveFreeCell } from "./freecell/solve.ts";
import { proven } from "./proof.ts";
import { solveSpider } from "./spider/solve.ts";

const never = () => false;
const endsWon = (rules, start, moves) =>
  rules.isWon(moves.reduce((state, move) => rules.validateMove(state, move).value, start));

/** Tries every valid move of every state. It gives `null` when there are more states than `most`. */
function searchExhaustively(start, most) {
  const seen = new Set();
  for (const open = [start]; open.length > 0; ) {
    const state = open.pop();
    if (freecell.isWon(state)) return true;
    if (seen.size > most) return null;
    for (const move of freecell.validMoves(state).sort((a, b) => isStack(a.dst) - isStack(b.dst))) {
      const next = freecell.applyMove(state, move);
      const places = freecell.encode(next).split("/");
      const key = [places.slice(0, 8).sort(), places.slice(8, 12).sort()].join();
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return false;
}

test("Microsoft's first 500 FreeCell deals are won", () => {
  for (const number of range(500)) {
    const start = layOut(numberedDeal(number + 1));
    expect(endsWon(freecell, start, solveFreeCell(start, never).moves), `deal ${number + 1}`).toBe(true);
  }
});

test("after careless FreeCell moves, a win is a real one, and a loss is one to a search that prunes nothing", () => {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  const compared = { true: 0, false: 0 };
  while (Math.min(compared.true, compared.false) < 25) {
    let state = randomState(freecell, {}, random);
    for (let left = 2 + random(10); left > 0 && freecell.validMoves(state).length > 0; left--)
      state = freecell.applyMove(state, pick(freecell.validMoves(state), random));
    const { winnable, moves } = solveFreeCell(state, never);
    const expected = winnable ? endsWon(freecell, state, moves) : searchExhaustively(state, 150);
    if (expected === null) continue;
    expect(winnable, freecell.encode(state)).toBe(expected);
    compared[expected]++;
  }
});

test("a FreeCell search that is out of time is undecided", () => {
  expect(solveFreeCell(layOut(numberedDeal(11982)), () => true)).toEqual({ winnable: null, moves: [] });
});

test.for([1, 2])("Spider in %i suits is won from the deal, and from half way", (suits) => {
  const start = randomState(spider, { suits }, seededRandom(0));
  const { moves } = solveSpider(start, never);
  expect(endsWon(spider, start, moves)).toBe(true);
  const later = moves
    .slice(
      0,
      moves.findLastIndex(({ src }) => src === "draw"),
    )
    .reduce(spider.applyMove, start);
  expect(endsWon(spider, later, solveSpider(later, never).moves)).toBe(true);
  expect(solveSpider(start, () => true)).toEqual({ winnable: null, moves: [] });
});

test("a line that is illegal, or stops short, is never handed out", () => {
  const start = layOut(numberedDeal(1));
  const { moves } = solveFreeCell(start, never);
  const prove = (line) => () => proven(freecell, start, line, (_, move) => move);
  expect(prove(moves.toReversed())).toThrow("illegal");
  expect(prove(moves.slice(0, -1))).toThrow("does not win");
});

test("solving FreeCell leaves the given state as it was", () => {
  const start = layOut(numberedDeal(1));
  solveFreeCell(start, never);
  expect(start).toEqual(layOut(numberedDeal(1)));
});
