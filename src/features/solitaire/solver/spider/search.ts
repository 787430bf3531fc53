// Between two deals it searches best first for tidy positions, and deals onto the best few. It proves wins, and no losses.
import Heap from "tinyqueue";
import { laid, lifted, rankAt, runOf, totalWorthOf, worthOf } from "./piles.ts";

/** Positions for each deal: in the first try, and the most in any. Each try has twice as many as the last. */
const BUDGET = { first: 300, most: 20_000, forTheEnd: 4, dealtOnto: 0.1 };
const COST_OF_A_MOVE = 1.5;

export type Step = { from: number; to: number; count: number } | "deal";

interface Position {
  piles: readonly string[];
  worth: number;
  last?: { position: Position; step: Step };
}

function positionsAfter(position: Position): Position[] {
  const { piles } = position;
  const [firstEmpty, found]: [number, Position[]] = [piles.indexOf(""), []];
  piles.forEach((source, from) => {
    const run = runOf(source);
    piles.forEach((target, to) => {
      if (run === 0 || to === from || (target === "" && to !== firstEmpty)) return;
      // No row is dealt beside an empty pile, so a pile that is one run gives up a card to fill it.
      const toEmpty = run < source.length ? run : Math.min(1, run - 1);
      const count =
        target === "" ? toEmpty : rankAt(target, target.length - 1) - rankAt(source, source.length - 1);
      if (count < 1 || count > run) return;
      const [left, joined] = [lifted(source, count), laid(target, source.slice(-count))];
      const gain = worthOf(left) + worthOf(joined) - worthOf(source) - worthOf(target) - COST_OF_A_MOVE;
      const last = { position, step: { from, to, count } };
      found.push({ piles: piles.with(from, left).with(to, joined), worth: position.worth + gain, last });
    });
  });
  return found;
}

function isWon({ piles }: Position): boolean {
  return piles.every((pile) => pile === "");
}

/** Up to `most` positions that can be reached from these. It stops at a cleared table, which is then the last. */
function explore(starts: Position[], most: number, isTimeUp: () => boolean): Position[] {
  const waiting = new Heap(starts, (a, b) => b.worth - a.worth);
  const reached = new Map<string, Position>();
  for (let position = waiting.pop(); position && reached.size < most; position = waiting.pop()) {
    const key = position.piles.join();
    if (reached.has(key)) continue;
    reached.set(key, position);
    if (isWon(position) || (reached.size % 256 === 0 && isTimeUp())) break;
    for (const next of positionsAfter(position)) waiting.push(next);
  }
  return [...reached.values()];
}

function dealtOnto(position: Position, row: string): Position {
  const piles = position.piles.map((pile, at) => laid(pile, row.charAt(at)));
  const worth = position.worth + totalWorthOf(piles) - totalWorthOf(position.piles);
  return { piles, worth, last: { position, step: "deal" } };
}

function stepsTo(position: Position): Step[] {
  const steps: Step[] = [];
  for (let { last } = position; last; last = last.position.last) steps.push(last.step);
  return steps.reverse();
}

/** `rows` are the deals to come, each with a face-up card for every pile. Gives nothing if it found no win. */
export function searchSpider(
  piles: readonly string[],
  rows: readonly string[],
  isTimeUp: () => boolean,
): Step[] | undefined {
  for (let most = BUDGET.first; most <= BUDGET.most && !isTimeUp(); most *= 2) {
    let starts: Position[] = [{ piles, worth: 0 }];
    for (const row of rows)
      starts = explore(starts, most, isTimeUp)
        .filter((position) => !position.piles.includes(""))
        .sort((a, b) => b.worth - a.worth)
        .slice(0, most * BUDGET.dealtOnto)
        .map((position) => dealtOnto(position, row));
    const last = explore(starts, most * BUDGET.forTheEnd, isTimeUp).at(-1);
    if (last && isWon(last)) return stepsTo(last);
  }
  return undefined;
}
