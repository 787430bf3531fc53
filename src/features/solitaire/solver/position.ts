import { isKnown } from "../rules/cards.ts";
import { PILES, type Place, STACKS, type State } from "../rules/klondike/state.ts";
import {
  add,
  at,
  CARDS,
  cardOf,
  EMPTY_PILES,
  FIRST_KING,
  isToStack,
  NONE,
  numberOf,
  parentsOf,
} from "./cards.ts";

// Where a card is. A pile's base is its lowest face-up card, which has not moved yet; what lies on it has.
export const FACE_DOWN = 0;
export const BASE = 1;
export const MOVED = 2;
export const IN_STOCK = 3;
export const STACKED = 4;

/** What one more card on a suit's stack adds to `tableKey`. */
export function stackWeight(card: number): number {
  return 1 << (16 + 4 * (card & 3));
}

function countBits(bits: number): number {
  const twos = bits - ((bits >> 1) & 0x555555);
  const fours = (twos & 0x333333) + ((twos >> 2) & 0x333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f, 0x01010101) >>> 24;
}

/**
 * A game as the solver sees it, changed in place.
 *
 * It records which cards are face up, and not how they are arranged: a run can always shift from a card to its bare
 * twin, so all that counts is how many cards of each pair are bare. Drawing is no move either, since passes are free:
 * the stock is one list, of which some places can be reached.
 */
export class Position {
  readonly where = new Int32Array(CARDS);
  /** By pair, how many of its cards are bare; and how many piles are empty. */
  readonly bare = new Int32Array(EMPTY_PILES + 1);
  /** By suit, the card that its stack takes next. Past the king, that is no card. */
  readonly wanted = Int32Array.of(0, 1, 2, 3);
  readonly bases = new Int32Array(PILES.length).fill(NONE);
  /** For the cards that have not moved: their pile, the card below, and what they add to `tableKey`. */
  readonly pileOf = new Int32Array(CARDS);
  readonly below = new Int32Array(CARDS);
  readonly weight = new Int32Array(CARDS);
  /** The discard from the bottom up and then the draw pile in drawing order, as they were at the start. */
  readonly stock: Int32Array;
  readonly stockBit = new Int32Array(CARDS);
  readonly drawCount: number;
  /** A bit for each card of `stock` that is still there. */
  left: number;
  /** How many of those are in the discard. */
  discards: number;
  /** The low half counts each pile's unmoved cards, in mixed radix; the high half holds the four stack heights. */
  tableKey = 0;

  constructor(state: State) {
    const read = (place: Place): number[] => state[place].filter(isKnown).map(numberOf);
    let weight = 1;
    for (const [pile, name] of PILES.entries()) {
      const cards = read(name);
      const faceDown = state[name].filter(({ up }) => !up).length;
      // A king at the bottom has nowhere better to go, so it counts as moved to an empty pile.
      const unmoved = faceDown === 0 && (cards[0] ?? CARDS) >= FIRST_KING ? 0 : faceDown + 1;
      if (unmoved === 0) add(this.bare, EMPTY_PILES, 1);
      for (const [height, card] of cards.entries()) {
        if (height >= unmoved) this.putOnPile(card);
        else {
          this.pileOf[card] = pile;
          this.below[card] = cards[height - 1] ?? NONE;
          this.weight[card] = weight;
          this.tableKey += weight;
          if (height === faceDown) this.putAsBase(card);
        }
      }
      weight *= unmoved + 1;
    }
    for (const card of STACKS.flatMap(read)) this.putOnStack(card);
    this.stock = Int32Array.from([...read("discard"), ...read("draw").reverse()]);
    for (const [slot, card] of this.stock.entries()) {
      this.where[card] = IN_STOCK;
      this.stockBit[card] = 1 << slot;
    }
    this.drawCount = state.drawCount;
    this.left = (1 << this.stock.length) - 1;
    this.discards = state.discard.length;
  }

  get isWon(): boolean {
    return this.tableKey >>> 16 === 0xdddd;
  }

  get stockSize(): number {
    return countBits(this.left);
  }

  /** Whether this pass shows nothing that the next does not. All such points of a pass are one position. */
  get isInStep(): boolean {
    return this.discards % this.drawCount === 0 || this.discards === this.stockSize;
  }

  /** With `tableKey`, it tells positions apart: 24 bits for the stock and 5 for the discard. */
  get stockKey(): number {
    return this.isInStep ? this.left : this.left | (this.discards << 24);
  }

  /** A stock card's place in the list, from 1. */
  placeOf(card: number): number {
    return countBits(this.left & (at(this.stockBit, card) - 1)) + 1;
  }

  /** The bits of the stock cards that drawing can bring to the top: in this pass, in the next, and the last card. */
  reachable(): number {
    const { drawCount, discards } = this;
    if (drawCount === 1) return this.left;
    let bits = 0;
    for (let rest = this.left, place = 1; rest !== 0; place++) {
      const bit = rest & -rest;
      rest ^= bit;
      if (place % 3 === 0 || rest === 0 || (place >= discards && (place - discards) % 3 === 0)) bits |= bit;
    }
    return bits;
  }

  hasRoomFor(card: number): boolean {
    return at(this.bare, parentsOf(card)) > 0;
  }

  /** Whether a card lies face up in a pile, and it or its twin is bare. */
  isFree(card: number): boolean {
    const where = at(this.where, card);
    return (where === BASE || where === MOVED) && at(this.bare, card >> 1) > 0;
  }

  allows(step: number): boolean {
    const card = cardOf(step);
    const where = at(this.where, card);
    const wanted = at(this.wanted, card & 3);
    if (isToStack(step) ? card !== wanted : !this.hasRoomFor(card)) return false;
    if (where === IN_STOCK) return (this.reachable() & at(this.stockBit, card)) !== 0;
    if (isToStack(step)) return this.isFree(card);
    return where === BASE || (where === STACKED && card + 4 === wanted);
  }

  /** Makes a step without judging it, and gives what `unmake` needs. */
  make(step: number): number {
    const card = cardOf(step);
    const from = at(this.where, card);
    const memo = from | (this.discards << 3);
    if (from === BASE) {
      const below = at(this.below, card);
      add(this.bare, card >> 1, -1);
      this.tableKey -= at(this.weight, card);
      if (below !== NONE) this.putAsBase(below);
      else {
        this.bases[at(this.pileOf, card)] = NONE;
        add(this.bare, EMPTY_PILES, 1);
      }
    } else if (from === IN_STOCK) {
      this.discards = this.placeOf(card) - 1;
      this.left ^= at(this.stockBit, card);
    } else this.takeUp(card);
    if (isToStack(step)) this.putOnStack(card);
    else this.putOnPile(card);
    return memo;
  }

  unmake(step: number, memo: number): void {
    const card = cardOf(step);
    const from = memo & 7;
    this.takeUp(card);
    this.discards = memo >> 3;
    if (from === BASE) {
      const below = at(this.below, card);
      add(this.bare, below === NONE ? EMPTY_PILES : below >> 1, -1);
      if (below !== NONE) this.where[below] = FACE_DOWN;
      this.tableKey += at(this.weight, card);
      this.putAsBase(card);
    } else if (from === IN_STOCK) {
      this.where[card] = IN_STOCK;
      this.left ^= at(this.stockBit, card);
    } else if (from === MOVED) this.putOnPile(card);
    else this.putOnStack(card);
  }

  private putAsBase(card: number): void {
    this.where[card] = BASE;
    this.bases[at(this.pileOf, card)] = card;
    add(this.bare, card >> 1, 1);
  }

  private putOnPile(card: number): void {
    this.where[card] = MOVED;
    add(this.bare, card >> 1, 1);
    add(this.bare, parentsOf(card), -1);
  }

  private putOnStack(card: number): void {
    this.where[card] = STACKED;
    this.wanted[card & 3] = card + 4;
    this.tableKey = (this.tableKey + stackWeight(card)) | 0;
  }

  /** Takes back `putOnPile` or `putOnStack`. */
  private takeUp(card: number): void {
    if (at(this.where, card) === MOVED) {
      add(this.bare, card >> 1, -1);
      add(this.bare, parentsOf(card), 1);
    } else {
      this.wanted[card & 3] = card;
      this.tableKey = (this.tableKey - stackWeight(card)) | 0;
    }
  }
}
