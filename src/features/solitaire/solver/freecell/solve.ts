import { must } from "#kernel/must.ts";
import { type Card, type Face, faceOf, isKnown, rankOf, SUITS } from "../../rules/cards.ts";
import { CELLS, PILES, STACKS, type State } from "../../rules/freecell/state.ts";
import { freecell } from "../../rules/freecell/variant.ts";
import type { Move, Place } from "../../rules/state.ts";
import { proven } from "../proof.ts";
import type { Solution } from "../solve.ts";
import { partsOf } from "./board.ts";
import { searchFreeCell } from "./search.ts";

const PLACES = [...PILES, ...CELLS];

function numbersOf(cards: readonly Card[]): number[] {
  return cards.filter(isKnown).map((card) => (rankOf(card) - 1) * 4 + SUITS.indexOf(card.suit));
}

/** The stack of its suit, or for an ace the first that is empty. */
function stackFor(state: State, { suit, value }: Face): Place {
  for (const stack of STACKS) {
    const [ace] = state[stack];
    if (value === "ace" ? !ace : ace && isKnown(ace) && ace.suit === suit) return stack;
  }
  throw new Error("The solver sent up a card that has no stack.");
}

function moveOf(state: State, step: number): Move {
  const { from, to, count } = partsOf(step);
  const src = must(PLACES[from]);
  const cards = state[src].slice(-count).filter(isKnown).map(faceOf);
  return { cards, src, dst: PLACES[to] ?? stackFor(state, must(cards[0])) };
}

export function solveFreeCell(state: State, isTimeUp: () => boolean): Solution {
  const piles = PILES.map((pile) => numbersOf(state[pile]));
  const steps = searchFreeCell({ piles, cells: CELLS.map((cell) => numbersOf(state[cell])[0]) }, isTimeUp);
  return steps
    ? { winnable: true, moves: proven(freecell, state, steps, moveOf) }
    : { winnable: steps, moves: [] };
}
