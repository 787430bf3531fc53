import { must } from "#kernel/must.ts";
import type { Card } from "../cards.ts";
import { decodePlace, encodePlace } from "../encoding.ts";
import { byPlace, cardsAt, countOnStacks, type SuitCount, type Table } from "../state.ts";

export const PILES = [
  "pile1",
  "pile2",
  "pile3",
  "pile4",
  "pile5",
  "pile6",
  "pile7",
  "pile8",
  "pile9",
  "pile10",
] as const;
export const STACKS = [
  "stack1",
  "stack2",
  "stack3",
  "stack4",
  "stack5",
  "stack6",
  "stack7",
  "stack8",
] as const;
export const PLACES = [...PILES, ...STACKS, "draw"] as const;

export const SUIT_COUNTS = [1, 2, 4] as const;
export const CARD_COUNT = 104;
export const POINTS = { start: 500, move: -1, run: 100 };

export type Place = (typeof PLACES)[number];

/** A stack is empty, or holds a whole run as it lay: the king first, and the ace on top. */
export interface State extends Readonly<Record<Place, readonly Card[]>> {
  readonly suits: SuitCount;
  readonly points: number;
}

export function stateOf(table: Table, suits: SuitCount, points = POINTS.start): State {
  return { ...byPlace(PLACES, (place) => cardsAt(table, place)), suits, points };
}

export function isWon(table: Table): boolean {
  return countOnStacks(table) === CARD_COUNT;
}

/** The places in the order of `PLACES`, then the number of suits and the points, all parted by `/`. */
export function encodeState(state: State): string {
  return [...PLACES.map((place) => encodePlace(state[place])), state.suits, state.points].join("/");
}

export function decodeState(text: string): State {
  const parts = text.split("/");
  const [suits, points] = parts.slice(PLACES.length).map(Number);
  const table = byPlace(PLACES, (_, at) => decodePlace(must(parts[at])));
  return stateOf(table, must(SUIT_COUNTS.find((count) => count === suits)), points);
}
