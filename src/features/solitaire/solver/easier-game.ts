import { add, at, CARDS, EMPTY_PILES, NONE } from "./cards.ts";
import { BASE, FACE_DOWN, MOVED, type Position, stackWeight } from "./position.ts";

// A card's part in the easier game, besides being face down or a base.
/** It must lie on a parent. */
const HELD = MOVED;
/** It may lie on a parent, to carry another, or keep out of the way. */
const LOOSE = 3;
/** Out of play, as a face-down card is. */
const ABSENT = FACE_DOWN;

/**
 * Klondike with favours: any card of the stock or the stacks may come to a pile at any time, and go back once it is
 * bare. Every real game is a game here too, so what is lost here is lost. It has few positions, since `tableKey` alone
 * describes one, and it sees at once the blocked pile that a search of the real game would find after millions of
 * moves elsewhere.
 */
export class EasierGame {
  private readonly verdicts = new Map<number, boolean>();
  private readonly part = new Int32Array(CARDS);
  /** At `pair * 4 + part`, how many cards of the pair have that part. */
  private readonly counts = new Int32Array(EMPTY_PILES * 4);
  private readonly bases = new Int32Array(7);
  private readonly wanted = new Int32Array(4);
  private readonly real: Position;

  constructor(real: Position) {
    this.real = real;
  }

  /** Whether the real game's present position can be won with the favours. */
  isWinnable(): boolean {
    const { where, stockBit, bases, wanted, tableKey } = this.real;
    const known = this.verdicts.get(tableKey);
    if (known !== undefined) return known;
    for (let card = 0; card < CARDS; card++) {
      const place = at(where, card);
      this.give(card, place <= BASE || (place === MOVED && at(stockBit, card) === 0) ? place : LOOSE);
    }
    this.bases.set(bases);
    this.wanted.set(wanted);
    return this.wins(tableKey);
  }

  private give(card: number, part: number): void {
    add(this.counts, (card >> 1) * 4 + at(this.part, card), -1);
    add(this.counts, (card >> 1) * 4 + part, 1);
    this.part[card] = part;
  }

  /** How many piles the held cards need, each on a parent and so on up to a base or a king. Too many if one has none. */
  private pilesNeeded(): number {
    const { counts } = this;
    let kings = 0;
    for (let ace = 0; ace < 2; ace++) {
      let unplaced = 0;
      for (let pair = ace; pair < EMPTY_PILES; pair = (pair + 2) ^ 1) {
        const held = at(counts, pair * 4 + HELD);
        unplaced = Math.max(held, unplaced - at(counts, pair * 4 + BASE));
        if (unplaced > held + at(counts, pair * 4 + LOOSE)) return CARDS;
      }
      kings += unplaced;
    }
    return kings;
  }

  private wins(key: number): boolean {
    let verdict = (key & 0xffff) === 0 || this.verdicts.get(key);
    if (verdict === undefined) {
      verdict = this.tryMoves(key);
      this.verdicts.set(key, verdict);
    }
    return verdict;
  }

  private tryMoves(key: number): boolean {
    let empty = 0;
    for (let pile = 0; pile < 7; pile++) if (at(this.bases, pile) === NONE) empty++;

    // Stacking a card that is no base costs nothing, since it stays at hand.
    for (let suit = 0; suit < 4; suit++) {
      const card = at(this.wanted, suit);
      if (card < CARDS && at(this.part, card) >= HELD && this.fits(card, ABSENT, empty))
        return this.stack(card, key);
    }
    for (let pile = 6; pile >= 0; pile--) {
      const card = at(this.bases, pile);
      if (card === NONE) continue;
      if (card === at(this.wanted, card & 3) && this.fits(card, ABSENT, empty)) {
        if (this.uncover(pile, true, key)) return true;
      } else if (this.fits(card, HELD, empty) && this.uncover(pile, false, key)) return true;
    }
    return false;
  }

  /** Whether all cards find a place when this one has another part. */
  private fits(card: number, part: number, emptyPiles: number): boolean {
    const before = at(this.part, card);
    this.give(card, part);
    const needed = this.pilesNeeded();
    this.give(card, before);
    return needed <= emptyPiles;
  }

  private stack(card: number, key: number): boolean {
    const before = at(this.part, card);
    this.give(card, LOOSE);
    this.wanted[card & 3] = card + 4;
    const verdict = this.wins((key + stackWeight(card)) | 0);
    this.wanted[card & 3] = card;
    this.give(card, before);
    return verdict;
  }

  private uncover(pile: number, isStacked: boolean, key: number): boolean {
    const card = at(this.bases, pile);
    const below = at(this.real.below, card);
    const next = key - at(this.real.weight, card);
    this.bases[pile] = below;
    if (below !== NONE) this.give(below, BASE);
    this.give(card, HELD);
    const verdict = isStacked ? this.stack(card, next) : this.wins(next);
    this.give(card, BASE);
    if (below !== NONE) this.give(below, FACE_DOWN);
    this.bases[pile] = card;
    return verdict;
  }
}
