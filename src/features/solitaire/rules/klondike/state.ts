import { type Card, DECK } from "../cards.ts";
import { type Table as AnyTable, countOnStacks, type DrawCount } from "../state.ts";

export const PILES = ["pile1", "pile2", "pile3", "pile4", "pile5", "pile6", "pile7"] as const;
export const STACKS = ["stack1", "stack2", "stack3", "stack4"] as const;
export const PLACES = [...PILES, ...STACKS, "draw", "discard"] as const;

export type Place = (typeof PLACES)[number];

export interface State extends Omit<AnyTable, Place>, Readonly<Record<Place, readonly Card[]>> {
  readonly drawCount: DrawCount;
  /** The running total, which may be negative. */
  readonly points: number;
  /** How often the discard has been turned over. */
  readonly turnovers: number;
}

/** In the order of `PLACES`. Spelled out, since this runs several times for every move and a literal is the fastest way to build it. */
export function eachPlace<Item>(make: (place: Place) => Item): Record<Place, Item> {
  return {
    pile1: make("pile1"),
    pile2: make("pile2"),
    pile3: make("pile3"),
    pile4: make("pile4"),
    pile5: make("pile5"),
    pile6: make("pile6"),
    pile7: make("pile7"),
    stack1: make("stack1"),
    stack2: make("stack2"),
    stack3: make("stack3"),
    stack4: make("stack4"),
    draw: make("draw"),
    discard: make("discard"),
  };
}

export function isWon(table: AnyTable): boolean {
  return countOnStacks(table) === DECK.length;
}
