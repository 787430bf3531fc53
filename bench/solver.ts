import { layOut, randomDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { validateMove } from "#features/solitaire/rules/klondike/moves.ts";
import { isWon, type State } from "#features/solitaire/rules/klondike/state.ts";
import type { DrawCount, Move } from "#features/solitaire/rules/state.ts";
import { polish } from "#features/solitaire/solver/polish.ts";
import { Position } from "#features/solitaire/solver/position.ts";
import { rebuild } from "#features/solitaire/solver/rebuild.ts";
import { search } from "#features/solitaire/solver/search.ts";
import { deadline } from "#features/solitaire/tasks.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { percentile, type Row } from "./report.ts";

const DEALS = 1000;
const MS = 1000;
const PUBLISHED = { 1: "90.5%", 3: "81.9%" };

function check(start: State, moves: Move[]): void {
  const end = moves.reduce((state, move) => {
    const result = validateMove(state, move);
    if (!result.ok) throw new Error(`The solver made an illegal move: ${result.reason}`);
    return result.value;
  }, start);
  if (!isWon(end)) throw new Error("The solver's line does not win.");
}

function measure(drawCount: DrawCount): Row {
  const random = seededRandom(drawCount);
  const runs = range(DEALS).map(() => {
    const state = layOut(randomDeal(random), drawCount);
    const from = performance.now();
    const position = new Position(state);
    const line = search(position, deadline(MS));
    const verdictMs = performance.now() - from;
    const moves = line && rebuild(state, polish(position, line));
    const wholeMs = performance.now() - from;
    if (moves) check(state, moves);
    return { isDecided: line !== null && verdictMs <= MS, isWinnable: Boolean(line), verdictMs, wholeMs };
  });
  const percent = (key: "isDecided" | "isWinnable"): number =>
    (100 * runs.filter((run) => run[key]).length) / DEALS;
  const median = (key: "verdictMs" | "wholeMs"): number =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  return {
    what: `The solver, on ${DEALS} deals of draw ${drawCount}`,
    measured: `${percent("isDecided")}% decided within 1 s; median ${median("verdictMs").toFixed(2)} ms, or ${median("wholeMs").toFixed(2)} ms with the moves; ${percent("isWinnable")}% winnable`,
    against: `lonelybot's 97.3% decided; ${PUBLISHED[drawCount]} winnable as published`,
    target: {
      words: "at least 96%, median under 1 ms",
      isMet: percent("isDecided") >= 96 && median("verdictMs") < 1,
    },
  };
}

export async function measureSolver(): Promise<Row[]> {
  return [measure(1), measure(3)];
}
