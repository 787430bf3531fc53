// A card is 4 × (rank − 1) + suit, with the suits in the order clubs, diamonds, hearts, spades. A `BySuit` holds one card
// of each suit, a byte for each. The stacks are one of those: the cards that are to go up next.
//
// The search's files are written for V8. A function is a constant, which is inlined with no check that it is still the
// same. Tests give 1 or 0, since most branches here would be guessed wrong. `| 0` spares a product its check for −0.
export type BySuit = number;

export const CARDS = 52;
/** The top of an empty place. It is never next, and fits on nothing. */
export const NO_CARD = 60;
export const FULL_STACKS: BySuit = 0x37363534;

/** V8 keeps an array of up to 64 bytes where it can move, and then looks for it at each use. */
export const fixedArray = (length: number): Int32Array => {
  return new Int32Array(new ArrayBuffer(length * 4));
};

export const least = (a: number, b: number): number => {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
};

export const greatest = (a: number, b: number): number => {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
};

export const isAboveZero = (value: number): number => ~(value - 1) >>> 31;

export const lowestBit = (bits: number): number => {
  return 31 - Math.clz32(bits & -bits);
};

/** Its rank and colour, as one number below 32. */
export const kindOf = (card: number): number => {
  return ((card >> 2) << 1) | (((card + 1) >> 1) & 1);
};

/** The kind that fits on it: one rank lower, in the other colour. */
export const kindOn = (card: number): number => {
  return ((kindOf(card) - 2) ^ 1) & 31;
};

/** The one among them that has this card's suit. */
export const ofSuit = (cards: BySuit, card: number): number => {
  return (cards >> (card << 3)) & 255;
};

export const holds = (cards: BySuit, card: number): number => {
  return ((((cards >> (card << 3)) & 255) ^ card) - 1) >>> 31;
};

/** With the card of that card's suit so many ranks higher. */
export const raised = (cards: BySuit, card: number, ranks = 1): BySuit => {
  return (cards + (ranks << ((card << 3) + 2))) | 0;
};

/** The next cards that no card which is still out could need to lie on, even by way of another. The others are raised out of the deck. */
export const safeAmong = (stacks: BySuit): BySuit => {
  let safe = stacks;
  for (let suit = 0; suit < 4; suit++) {
    const rank = ofSuit(stacks, suit) >> 2;
    const others = least(ofSuit(stacks, suit ^ 1), ofSuit(stacks, suit ^ 2)) >> 2;
    const twin = ofSuit(stacks, suit ^ 3) >> 2;
    const highest = greatest(greatest(1, others), least(others + 1, twin + 2));
    safe = raised(safe, suit, ((highest - rank) >> 31) & 16);
  }
  return safe;
};
