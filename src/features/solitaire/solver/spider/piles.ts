// Spider as its solver sees it. A pile is a string with a character for each card, the deepest first.
import { sum } from "#kernel/numbers.ts";

const [FIRST, DOWN, KING] = [64, 64, 12];

/** What each thing is worth. */
const WORTH = {
  faceDown: -9,
  inSuit: 10,
  inRank: 2,
  misfit: -4,
  lowOnHigh: 1,
  emptyPile: 14,
  finishedRun: 170,
};

/** A suit from 0 to 3, and a rank from 0 for the ace. */
export function letterOf(suit: number, rank: number, isUp: boolean): string {
  return String.fromCharCode(FIRST + suit * 16 + rank + (isUp ? 0 : DOWN));
}

function isUp(code: number): boolean {
  return code < FIRST + DOWN;
}

export function rankAt(pile: string, at: number): number {
  return pile.charCodeAt(at) & 15;
}

/** How many cards at the top can move together. */
export function runOf(pile: string): number {
  let at = pile.length - 1;
  while (at > 0 && pile.charCodeAt(at - 1) === pile.charCodeAt(at) + 1) at--;
  return pile.length - Math.max(at, 0);
}

/** Without its top cards, and with the next turned up. */
export function lifted(pile: string, count: number): string {
  const bared = pile.charCodeAt(pile.length - count - 1);
  if (count === pile.length) return "";
  return isUp(bared) ? pile.slice(0, -count) : pile.slice(0, -count - 1) + String.fromCharCode(bared - DOWN);
}

/** With those cards on top, less a run that they finish. */
export function laid(pile: string, cards: string): string {
  const joined = pile + cards;
  return rankAt(cards, cards.length - 1) === 0 && runOf(joined) > KING ? lifted(joined, KING + 1) : joined;
}

/** Each card that is still there counts against it, so that a finished run gains. */
export function worthOf(pile: string): number {
  let worth = pile === "" ? WORTH.emptyPile : (-pile.length * WORTH.finishedRun) / (KING + 1);
  for (let at = 0; at < pile.length; at++) {
    const [code, below] = [pile.charCodeAt(at), at > 0 ? pile.charCodeAt(at - 1) : FIRST + DOWN];
    const drop = (below & 15) - (code & 15);
    if (!isUp(code)) worth += WORTH.faceDown;
    else if (below === code + 1) worth += WORTH.inSuit;
    else if (isUp(below))
      worth += drop === 1 ? WORTH.inRank : WORTH.misfit + (drop > 0 ? WORTH.lowOnHigh : 0);
  }
  return worth;
}

export function totalWorthOf(piles: readonly string[]): number {
  return sum(piles.map(worthOf));
}
