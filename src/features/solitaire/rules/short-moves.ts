// A move as three numbers: the indexes of `src` and `dst` in `ALL_PLACES`, and how many cards, parted by spaces.
import { must } from "#kernel/must.ts";
import { faceOf } from "./cards.ts";
import { ALL_PLACES, cardsAt, type Move, revealed, type State } from "./state.ts";

/** The most moves that a game played with no network can send. */
export const MOST_OFFLINE_MOVES = 2000;

export function shortMove({ src, dst, cards }: Move): string {
  return `${ALL_PLACES.indexOf(src)} ${ALL_PLACES.indexOf(dst)} ${cards.length}`;
}

export function isShortMove(text: string): boolean {
  const [from, to] = text.split(" ").map((at) => ALL_PLACES[Number(at)]);
  return /^\d{1,2} \d{1,2} \d{1,2}$/.test(text) && from !== undefined && to !== undefined;
}

export function fullMove(short: string, before: State): Move {
  const [from = 0, to = 0, count = 0] = short.split(" ").map(Number);
  const [src, dst] = [must(ALL_PLACES[from]), must(ALL_PLACES[to])];
  return { cards: count > 0 ? revealed(cardsAt(before, src).slice(-count)).map(faceOf) : [], src, dst };
}
