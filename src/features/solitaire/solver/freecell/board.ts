// The position that the search is working on. It says what each card lies on, so the order of the piles and of the cells
// makes no difference to it. A card is 4 × (rank − 1) + suit, with the suits in the order clubs, diamonds, hearts, spades.
import { seededRandom } from "#kernel/random.ts";

export const [PILES, CELLS, CARDS] = [8, 4, 52];
/** What a card can lie on, besides another. `NOTHING` is also the top of an empty pile or cell. */
export const NOTHING = 52;
const [IN_CELL, AT_HOME] = [53, 54];
/** The places are the piles from 0, then the cells, and then the stacks as one. */
export const STACKS = PILES + CELLS;

/** In 32-bit words: all of a position, and the part that makes it what it is. */
export const [WORDS, KEY_WORDS] = [18, 13];
export const words = new Int32Array(WORDS);
export const under = new Uint8Array(words.buffer, 0, CARDS);
export const tops = new Uint8Array(words.buffer, CARDS, STACKS);
/** By suit, how many cards are on its stack. */
export const home = new Uint8Array(words.buffer, CARDS + STACKS, 4);
export const HASH = 17;

const random = seededRandom(1);
const KEYS = Int32Array.from({ length: CARDS * 64 }, () => random(2 ** 31));

export interface Layout {
  /** The deepest card first. */
  piles: readonly (readonly number[])[];
  cells: readonly (number | undefined)[];
}

/** `count` cards go from one place to another. */
export function stepOf(from: number, to: number, count: number): number {
  return from | (to << 4) | (count << 8);
}

export function partsOf(step: number): { from: number; to: number; count: number } {
  return { from: step & 15, to: (step >> 4) & 15, count: step >> 8 };
}

/** Its rank and colour, as one number. */
export function kindOf(card: number): number {
  return ((card >> 2) << 1) | (((card + 1) >> 1) & 1);
}

/** The kind that fits on it: one rank lower, in the other colour. */
export function kindOn(card: number): number {
  return (kindOf(card) - 2) ^ 1;
}

export function isNext(card: number): boolean {
  return home[card & 3] === card >> 2;
}

/** No card that is still out could need it to lie on, even by way of another. */
export function isSafe(card: number): boolean {
  const rank = card >> 2;
  const suit = card & 3;
  const others = Math.min(home[suit ^ 1] ?? 0, home[suit ^ 2] ?? 0);
  return rank < 2 || others >= rank || (others >= rank - 1 && (home[suit ^ 3] ?? 0) >= rank - 2);
}

function lay(card: number, on: number): void {
  words[HASH] =
    (words[HASH] ?? 0) ^ (KEYS[card * 64 + (under[card] ?? 0)] ?? 0) ^ (KEYS[card * 64 + on] ?? 0);
  under[card] = on;
}

/** Every card that the layout leaves out is on its stack. */
export function setUp({ piles, cells }: Layout): void {
  words[HASH] = 0;
  under.fill(AT_HOME);
  tops.fill(NOTHING);
  home.fill(13);
  const put = (card: number, place: number): void => {
    lay(card, place < PILES ? (tops[place] ?? 0) : IN_CELL);
    tops[place] = card;
    home[card & 3] = (home[card & 3] ?? 0) - 1;
  };
  piles.forEach((pile, place) => {
    for (const card of pile) put(card, place);
  });
  cells.forEach((card, cell) => {
    if (card !== undefined) put(card, PILES + cell);
  });
}

export function play(step: number): void {
  const from = step & 15;
  const to = (step >> 4) & 15;
  const top = tops[from] ?? 0;
  let deepest = top;
  for (let count = step >> 8; count > 1; count--) deepest = under[deepest] ?? 0;
  tops[from] = from < PILES ? (under[deepest] ?? 0) : NOTHING;
  if (to === STACKS) {
    lay(top, AT_HOME);
    home[top & 3] = (top >> 2) + 1;
  } else {
    lay(deepest, to < PILES ? (tops[to] ?? 0) : IN_CELL);
    tops[to] = top;
  }
}

/** Sends up every card that is safe there, and notes the steps. */
export function playSafeCards(steps?: number[]): void {
  for (let place = 0, idle = 0; idle < STACKS; ) {
    const card = tops[place] ?? 0;
    if (card !== NOTHING && isNext(card) && isSafe(card)) {
      const step = stepOf(place, STACKS, 1);
      play(step);
      steps?.push(step);
      idle = 0;
    } else {
      place = place === STACKS - 1 ? 0 : place + 1;
      idle++;
    }
  }
}

export function isWon(): boolean {
  return words[(CARDS + STACKS) / 4] === 0x0d0d0d0d;
}
