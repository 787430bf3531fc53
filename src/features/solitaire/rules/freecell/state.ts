import { must } from "#kernel/must.ts";
import type { Card } from "../cards.ts";
import { decodePlace, encodePlace } from "../encoding.ts";
import { byPlace, countOnStacks, NO_CARDS, type Table } from "../state.ts";

export const PILES = ["pile1", "pile2", "pile3", "pile4", "pile5", "pile6", "pile7", "pile8"] as const;
export const CELLS = ["cell1", "cell2", "cell3", "cell4"] as const;
export const STACKS = ["stack1", "stack2", "stack3", "stack4"] as const;
export const PLACES = [...PILES, ...CELLS, ...STACKS] as const;

export const POINTS = { toStack: 10 };

export type Place = (typeof PLACES)[number];

/** Every card is face up. */
export interface State extends Readonly<Record<Place, readonly Card[]>> {
  readonly points: number;
}

/** A state that may be changed, since it shares nothing with another. */
export interface Draft extends Record<Place, Card[]> {
  points: number;
}

/** Spelled out, since a spread or a loop over the places takes several times as long. */
export function copyOf<Cards>(
  table: Table,
  points: number,
  copy: (cards: readonly Card[]) => Cards,
): Record<Place, Cards> & { points: number } {
  return {
    pile1: copy(table.pile1 ?? NO_CARDS),
    pile2: copy(table.pile2 ?? NO_CARDS),
    pile3: copy(table.pile3 ?? NO_CARDS),
    pile4: copy(table.pile4 ?? NO_CARDS),
    pile5: copy(table.pile5 ?? NO_CARDS),
    pile6: copy(table.pile6 ?? NO_CARDS),
    pile7: copy(table.pile7 ?? NO_CARDS),
    pile8: copy(table.pile8 ?? NO_CARDS),
    cell1: copy(table.cell1 ?? NO_CARDS),
    cell2: copy(table.cell2 ?? NO_CARDS),
    cell3: copy(table.cell3 ?? NO_CARDS),
    cell4: copy(table.cell4 ?? NO_CARDS),
    stack1: copy(table.stack1 ?? NO_CARDS),
    stack2: copy(table.stack2 ?? NO_CARDS),
    stack3: copy(table.stack3 ?? NO_CARDS),
    stack4: copy(table.stack4 ?? NO_CARDS),
    points,
  };
}

export function stateOf(table: Table): State {
  return copyOf(table, countOnStacks(table) * POINTS.toStack, (cards) => cards);
}

export function draftOf(state: State): Draft {
  return copyOf(state, state.points, (cards) => cards.slice());
}

/** The places in the order of `PLACES`, parted by `/`. The points follow from them. */
export function encodeState(state: State): string {
  return PLACES.map((place) => encodePlace(state[place])).join("/");
}

export function decodeState(text: string): State {
  const parts = text.split("/");
  return stateOf(byPlace(PLACES, (_, at) => decodePlace(must(parts[at]))));
}
