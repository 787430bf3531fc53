// The position that the search is working on: the number of the pile in each place, the stacks, their safe cards, and a
// hash to which the order of the piles and of the cells makes no difference.
import { type BySuit, FULL_STACKS, fixedArray, holds, raised, safeAmong } from "./cards.ts";
import { below, dealt, EMPTY, forgetPiles, inCell, joined, restOf, topOf } from "./piles.ts";
import type { Weights } from "./weights.ts";

/** The places are the piles from 0, then the four cells, and then the stacks as one. */
export const PILES = 8;
export const STACKS = 12;
const SAFE = 13;
export const HASH = 14;
export const WORDS = 15;
export const board = fixedArray(WORDS);
const start = fixedArray(WORDS);

export interface Layout {
  /** The deepest card first. */
  piles: readonly (readonly number[])[];
  cells: readonly (number | undefined)[];
}

/** `count` cards go from one place to another. */
export const stepOf = (from: number, to: number, count: number): number => {
  return from | (to << 4) | (count << 8);
};

export const fromOf = (step: number): number => step & 15;
export const toOf = (step: number): number => (step >> 4) & 15;
export const countOf = (step: number): number => step >> 8;

export const pileAt = (place: number): number => {
  return board[place] ?? 0;
};

export const stacksNow = (): BySuit => {
  return board[STACKS] ?? 0;
};

export const safeNow = (): BySuit => {
  return board[SAFE] ?? 0;
};

const setStacks = (stacks: BySuit): void => {
  board[STACKS] = stacks;
  board[SAFE] = safeAmong(stacks);
};

const hashOf = (pile: number): number => {
  const bits = Math.imul(pile, 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >> 8;
};

const put = (place: number, pile: number): void => {
  board[HASH] = (board[HASH] ?? 0) + hashOf(pile) - hashOf(pileAt(place));
  board[place] = pile;
};

/** Every card that the layout leaves out is on its stack. */
export function setUp(weights: Weights, { piles, cells }: Layout): void {
  forgetPiles();
  board.fill(EMPTY);
  let out = 0;
  piles.forEach((cards, place) => {
    let pile = EMPTY;
    for (const card of cards) {
      pile = dealt(weights, pile, card);
      out = raised(out, card);
    }
    put(place, pile);
  });
  cells.forEach((card, cell) => {
    if (card === undefined) return;
    put(PILES + cell, inCell(weights, card));
    out = raised(out, card);
  });
  setStacks(FULL_STACKS - out);
  start.set(board);
}

/** Goes back to the layout. */
export function rewind(): void {
  board.set(start);
}

const sendUp = (place: number): void => {
  setStacks(raised(stacksNow(), topOf(pileAt(place))));
  put(place, restOf(pileAt(place)));
};

/** Sends up every card that is safe there, and notes the steps. */
export const playSafeCards = (steps?: number[]): void => {
  for (let place = 0, idle = 0; idle < STACKS; ) {
    if (holds(safeNow(), topOf(pileAt(place)))) {
      sendUp(place);
      steps?.push(stepOf(place, STACKS, 1));
      idle = 0;
    } else {
      place = place === STACKS - 1 ? 0 : place + 1;
      idle++;
    }
  }
};

/**
 * Plays a step on a board that has no safe card, and then the cards that it makes safe, whose steps it notes. If one card
 * moved and none went up, it gives a bit for that card's place.
 */
export const play = (weights: Weights, step: number, steps?: number[]): number => {
  const from = fromOf(step);
  const to = toOf(step);
  const count = countOf(step);
  if (to === STACKS) sendUp(from);
  else {
    const pile = pileAt(from);
    put(from, below(pile, count));
    put(to, to < PILES ? joined(weights, pileAt(to), pile, count) : inCell(weights, topOf(pile)));
    if (!holds(safeNow(), topOf(pileAt(from)))) return count === 1 ? 1 << to : 0;
  }
  playSafeCards(steps);
  return 0;
};

export const isWon = (): boolean => {
  return stacksNow() === FULL_STACKS;
};
