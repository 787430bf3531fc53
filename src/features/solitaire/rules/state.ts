import {
  type Card,
  type Face,
  type FaceUpCard,
  HIDDEN,
  type HiddenCard,
  isFaceUp,
  isKnown,
  type KnownCard,
  VALUES,
} from "./cards.ts";

export const PILES = ["pile1", "pile2", "pile3", "pile4", "pile5", "pile6", "pile7"] as const;
export const STACKS = ["stack1", "stack2", "stack3", "stack4"] as const;
export const PLACES = [...PILES, ...STACKS, "draw", "discard"] as const;

export type Place = (typeof PLACES)[number];
export type DrawCount = 1 | 3;

/** The cards in each place, top card last. */
export type Table = Readonly<Record<Place, readonly Card[]>>;

export interface State extends Table {
  readonly drawCount: DrawCount;
  /** The running total, which may be negative. */
  readonly points: number;
  /** How often the discard has been turned over. */
  readonly turnovers: number;
}

/** `cards` lists the deepest card first. It is empty for the two moves of the draw pile. */
export interface Move {
  cards: Face[];
  src: Place;
  dst: Place;
}

export function isPile(place: Place): boolean {
  return place.startsWith("pile");
}

export function isStack(place: Place): boolean {
  return place.startsWith("stack");
}

/** Drawing, or turning the discard over. */
export function isDrawMove({ src, dst }: Move): boolean {
  return (src === "draw" && dst === "discard") || (src === "discard" && dst === "draw");
}

/** Spelled out, since this runs several times for every move and a literal is the fastest way to build it. */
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

/** The table as a player sees it. */
export function conceal(table: Table): Record<Place, (FaceUpCard | HiddenCard)[]> {
  return eachPlace((place) => table[place].map((card) => (isFaceUp(card) ? card : HIDDEN)));
}

/** The table with the faces of its face-down cards, which only the server has. */
export function reveal(table: Table): Record<Place, KnownCard[]> {
  return eachPlace((place) => table[place].filter(isKnown));
}

export function countOnStacks(table: Table): number {
  return STACKS.reduce((count, stack) => count + table[stack].length, 0);
}

export function isWon(table: Table): boolean {
  return countOnStacks(table) === STACKS.length * VALUES.length;
}

/** Only what is shown and ranked stops at 0. If the total did, a loop of moves could gain points there. */
export function scoreOf(state: State): number {
  return Math.max(0, state.points);
}
