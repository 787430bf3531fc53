import { must } from "#kernel/must.ts";
import type { Card } from "../cards.ts";
import { decodePlace, encodePlace } from "../encoding.ts";
import { byPlace, cardsAt, countOnStacks, type Table } from "../state.ts";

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

export function stateOf(table: Table): State {
  return {
    ...byPlace(PLACES, (place) => cardsAt(table, place)),
    points: countOnStacks(table) * POINTS.toStack,
  };
}

/** The places in the order of `PLACES`, parted by `/`. The points follow from them. */
export function encodeState(state: State): string {
  return PLACES.map((place) => encodePlace(state[place])).join("/");
}

export function decodeState(text: string): State {
  const parts = text.split("/");
  return stateOf(byPlace(PLACES, (_, at) => decodePlace(must(parts[at]))));
}
