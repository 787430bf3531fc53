import { must } from "#kernel/must.ts";
import { type Face, SUITS, VALUES } from "../cards.ts";
import type { Deal } from "../deal.ts";
import { byPlace } from "../state.ts";
import { PILES, type State, stateOf } from "./state.ts";

export const PILE_SIZES = [7, 7, 7, 7, 6, 6, 6, 6];

/** The generator has 31 bits, so higher numbers would repeat these deals. */
export const LAST_DEAL_NUMBER = 2 ** 31 - 1;

export const BY_RANK: readonly Face[] = VALUES.flatMap((value) => SUITS.map((suit) => ({ suit, value })));

/** Microsoft's deal of this number: its C library's `rand` picks each card, and they are dealt across the piles. */
export function numberedDeal(number: number): Deal {
  const deck = [...BY_RANK];
  const piles = PILES.map((): Face[] => []);
  let seed = number;
  for (let dealt = 0; deck.length > 0; dealt++) {
    seed = (Math.imul(seed, 214013) + 2531011) & LAST_DEAL_NUMBER;
    const at = (seed >> 16) % deck.length;
    must(piles[dealt % piles.length]).push(must(deck[at]));
    deck[at] = must(deck.at(-1));
    deck.pop();
  }
  return { piles, stock: [] };
}

export function layOut({ piles }: Deal): State {
  return stateOf(
    byPlace(PILES, (_, at) => must(piles[at]).map(({ suit, value }) => ({ suit, value, up: true }))),
  );
}
