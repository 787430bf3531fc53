// Every pile that a search meets gets a number, and is judged once. A pile is a card on a shorter pile, and the same cards
// in the same order always get the same number. A card in a cell is a pile of its own kind.
import {
  type BySuit,
  CARDS,
  FULL_STACKS,
  holds,
  kindOf,
  kindOn,
  least,
  NO_CARD,
  ofSuit,
  raised,
} from "./cards.ts";
import type { Weights } from "./weights.ts";

export const EMPTY = 0;
/** Fewer than 2¹⁶ runs exist. Each can lie on nothing, or where its deepest card was dealt. */
const MOST_PILES = 2 ** 17;

const tops = new Uint8Array(MOST_PILES).fill(NO_CARD, EMPTY, 1);
const rests = new Int32Array(MOST_PILES);
/** Of all its cards: the lowest rank, and the lowest card of each suit. */
const lowestRanks = new Uint8Array(MOST_PILES).fill(13, EMPTY, 1);
const lowestCards = new Int32Array(MOST_PILES).fill(FULL_STACKS, EMPTY, 1);
/** A bit for each kind of card: in the whole pile, and in the run at its top. */
const kinds = new Int32Array(MOST_PILES);
const runs = new Int32Array(MOST_PILES);
const costs = new Int32Array(MOST_PILES);
/** The stacks for which a pile was last looked through, and what `buriedIn` found. */
const lookedFor = new Int32Array(MOST_PILES);
const buried = new Int32Array(MOST_PILES);

/** The numbers given so far: by card, alone in a pile and in a cell; and then by pile, with each of the two cards that fit. */
const known = new Int32Array((CARDS + MOST_PILES) * 2);
let count = 0;

export const forgetPiles = (): void => {
  known.fill(0, 0, (CARDS + count + 1) * 2);
  count = 0;
};

export const topOf = (pile: number): number => {
  return tops[pile] ?? 0;
};

/** The pile without its top card. */
export const restOf = (pile: number): number => {
  return rests[pile] ?? 0;
};

/** A bit for each kind of card in the run at its top. */
export const runOf = (pile: number): number => {
  return runs[pile] ?? 0;
};

/** What its cards cost, whatever is on the stacks. */
export const costOf = (pile: number): number => {
  return costs[pile] ?? 0;
};

const costOn = (weights: Weights, pile: number, card: number, isInRun: boolean): number => {
  if (pile === EMPTY) return (weights.pile + weights.lowBase * (12 - (card >> 2))) | 0;
  const isBlocking = ((lowestRanks[pile] ?? 0) - (card >> 2)) >>> 31;
  const blocksSuit = (ofSuit(lowestCards[pile] ?? 0, card) - card) >>> 31;
  if (isInRun) return (isBlocking * weights.blocksInRun + blocksSuit * weights.blocksSuitInRun) | 0;
  return (
    (weights.loose +
      isBlocking * weights.blocks +
      blocksSuit * weights.blocksSuit +
      (((kinds[pile] ?? 0) >> ((kindOf(card) + 2) ^ 1)) & 1) * weights.coversTaker +
      (kinds[pile] === runs[pile] ? weights.firstLoose : 0)) |
    0
  );
};

const add = (weights: Weights, rest: number, card: number): number => {
  const pile = ++count;
  const isInRun = kindOf(card) === kindOn(topOf(rest));
  const lowest = lowestCards[rest] ?? 0;
  tops[pile] = card;
  rests[pile] = rest;
  lowestRanks[pile] = least(lowestRanks[rest] ?? 0, card >> 2);
  lowestCards[pile] = raised(lowest, card, least(0, card - ofSuit(lowest, card)) >> 2);
  kinds[pile] = (kinds[rest] ?? 0) | (1 << kindOf(card));
  runs[pile] = (isInRun ? runOf(rest) : 0) | (1 << kindOf(card));
  costs[pile] = costOf(rest) + weights.out + costOn(weights, rest, card, isInRun);
  lookedFor[pile] = 0;
  return pile;
};

/** The pile with a card on it that may go there. */
export const laid = (weights: Weights, pile: number, card: number): number => {
  const slot = pile === EMPTY ? card * 2 : (CARDS + pile) * 2 + ((card >> 1) & 1);
  known[slot] ||= add(weights, pile, card);
  return known[slot] ?? 0;
};

/** The pile with the top `length` cards of another on it, which may go there. */
export const joined = (weights: Weights, pile: number, other: number, length: number): number => {
  return laid(weights, length > 1 ? joined(weights, pile, restOf(other), length - 1) : pile, topOf(other));
};

/** The pile without its top `length` cards. */
export const below = (pile: number, length: number): number => {
  let rest = restOf(pile);
  for (let left = length; left > 1; left--) rest = restOf(rest);
  return rest;
};

/** The pile with any card on it. */
export const dealt = (weights: Weights, pile: number, card: number): number => {
  return pile === EMPTY || kindOf(card) === kindOn(topOf(pile))
    ? laid(weights, pile, card)
    : add(weights, pile, card);
};

export const costInCell = (weights: Weights, card: number): number => {
  return weights.out + weights.inCell + ((weights.highInCell * card) >> 4);
};

export const inCell = (weights: Weights, card: number): number => {
  const slot = card * 2 + 1;
  if (!known[slot]) {
    known[slot] = add(weights, EMPTY, card);
    costs[count] = costInCell(weights, card);
  }
  return known[slot] ?? 0;
};

const lookThrough = (pile: number, stacks: BySuit): void => {
  let found = 0;
  for (let rest = pile, worth = 1; rest !== EMPTY; rest = restOf(rest), worth += 8)
    found = (found + worth * holds(stacks, topOf(rest))) | 0;
  lookedFor[pile] = stacks;
  buried[pile] = found;
};

/** Of its cards that could go up now: how many there are, in the low three bits, and above those how many cards cover them. */
export const buriedIn = (pile: number, stacks: BySuit): number => {
  if (lookedFor[pile] !== stacks) lookThrough(pile, stacks);
  return buried[pile] ?? 0;
};
