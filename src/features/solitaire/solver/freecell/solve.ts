import { must } from "#kernel/must.ts";
import { type Card, type Face, isFaceUp, rankOf, suitIndex } from "../../rules/cards.ts";
import { BY_RANK } from "../../rules/freecell/deal.ts";
import { validateInPlace } from "../../rules/freecell/moves.ts";
import { CELLS, draftOf, PILES, type State } from "../../rules/freecell/state.ts";
import { freecell } from "../../rules/freecell/variant.ts";
import type { Move, Place } from "../../rules/state.ts";
import { proven } from "../proof.ts";
import type { Solution } from "../solve.ts";
import { countOf, fromOf, type Layout, toOf } from "./board.ts";
import { searchFreeCell, searchWith } from "./search.ts";
import { TRIES } from "./weights.ts";

const PLACES = [...PILES, ...CELLS];
const SHORT_SEARCHES = 8;
const BUDGETS = [32, 64, 128, 256, 512, 1024];
const RULES = { validateMove: validateInPlace, isWon: freecell.isWon };

function numberOf(card: Card | undefined): number {
  if (!isFaceUp(card)) throw new Error("The solver needs a card that it cannot see.");
  return (rankOf(card) - 1) * 4 + suitIndex(card);
}

/** The stack of its suit, or for an ace the first that is empty. */
function stackFor({ stack1, stack2, stack3 }: State, { suit, value }: Face): Place {
  const takes = (stack: readonly Card[]): boolean => {
    const top = stack.at(-1);
    return isFaceUp(top) ? top.suit === suit : value === "ace";
  };
  return takes(stack1) ? "stack1" : takes(stack2) ? "stack2" : takes(stack3) ? "stack3" : "stack4";
}

/** `places` are the state's own lists of cards, in the order of `PLACES`. */
function moveOf(state: State, places: readonly Card[][], step: number): Move {
  const from = fromOf(step);
  const to = toOf(step);
  const count = countOf(step);
  const src = must(PLACES[from]);
  const lying = must(places[from]);
  const first = must(BY_RANK[numberOf(lying[lying.length - count])]);
  const cards = [first];
  for (let left = count - 1; left > 0; left--)
    cards.push(must(BY_RANK[numberOf(lying[lying.length - left])]));
  return { cards, src, dst: to < PLACES.length ? must(PLACES[to]) : stackFor(state, first) };
}

function layoutOf(state: State): Layout {
  const cards = PLACES.map((place) => state[place].map(numberOf));
  return { piles: cards.slice(0, PILES.length), cells: cards.slice(PILES.length).map((cell) => cell[0]) };
}

/** For each of the short searches, how many positions it opens, to the next power of two. One that fails counts as twice the most. */
export function positionsToWin(state: State): number[] {
  const layout = layoutOf(state);
  return TRIES.slice(0, SHORT_SEARCHES).map(
    ({ weights }) =>
      BUDGETS.find((most) => searchWith(layout, weights, most, () => false)) ?? 2 * Math.max(...BUDGETS),
  );
}

export function solveFreeCell(state: State, isTimeUp: () => boolean): Solution {
  const draft = draftOf(state);
  const places = PLACES.map((place) => draft[place]);
  const steps = searchFreeCell(layoutOf(state), isTimeUp);
  if (!steps) return { winnable: steps, moves: [] };
  return { winnable: true, moves: proven(RULES, draft, steps, (now, step) => moveOf(now, places, step)) };
}
