// The solver's card is a number: four to a rank, from the aces up. `card >> 1` is its pair, the two cards of one rank
// and colour, and `card ^ 1` is its twin in that pair.
import { must } from "#kernel/must.ts";
import { DECK, type Face, rankOf, type Suit } from "../rules/cards.ts";

export const CARDS = 52;
export const NONE = -1;
export const FIRST_KING = 48;
/** Stands in for the pair that kings lie on. */
export const EMPTY_PILES = 26;

const SUIT_ORDER: readonly Suit[] = ["clubs", "spades", "diamonds", "hearts"];

export function numberOf(face: Face): number {
  return (rankOf(face) - 1) * 4 + SUIT_ORDER.indexOf(face.suit);
}

const FACES = DECK.toSorted((a, b) => numberOf(a) - numberOf(b));

export function faceNumbered(card: number): Face {
  return must(FACES[card]);
}

/** The pair that a card may lie on: one rank up, in the other colour. */
export function parentsOf(card: number): number {
  return card >= FIRST_KING ? EMPTY_PILES : ((card >> 1) + 2) ^ 1;
}

/** A step sends a card to its stack or to a pile. Where it comes from is wherever the card is. */
export const toPile = (card: number): number => card * 2;
export const toStack = (card: number): number => card * 2 + 1;
export const cardOf = (step: number): number => step >> 1;
export const isToStack = (step: number): boolean => (step & 1) === 1;

/** An element that is known to be there. It spares the hot loops the checks that `must` makes. */
export function at(numbers: Int32Array, index: number): number {
  return numbers[index] ?? 0;
}

export function add(numbers: Int32Array, index: number, amount: number): void {
  numbers[index] = at(numbers, index) + amount;
}
