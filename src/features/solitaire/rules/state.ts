// What the tables of all variants have in common.
import {
  type Card,
  type Face,
  type FaceUpCard,
  HIDDEN,
  type HiddenCard,
  isFaceUp,
  isKnown,
  type KnownCard,
} from "./cards.ts";

/** The places of all variants. A variant's `layout` says which of them it has. Stored moves name them by index, so add at the end. */
export const ALL_PLACES = [
  ...(["pile1", "pile2", "pile3", "pile4", "pile5", "pile6", "pile7", "pile8", "pile9", "pile10"] as const),
  ...(["stack1", "stack2", "stack3", "stack4", "stack5", "stack6", "stack7", "stack8"] as const),
  ...(["cell1", "cell2", "cell3", "cell4", "draw", "discard"] as const),
] as const;

export type Place = (typeof ALL_PLACES)[number];
export type DrawCount = 1 | 3;
export type SuitCount = 1 | 2 | 4;

export type ByPlace<Item> = Partial<Record<Place, Item>>;

/** The cards in each place that the variant has, top card last. */
export type Table = Readonly<ByPlace<readonly Card[]>>;

/** A table on which the places of other variants are there, and empty. */
export type WholeTable = Readonly<Record<Place, readonly Card[]>>;

export interface State extends Table {
  /** The running total, which may be negative. */
  readonly points: number;
  readonly drawCount?: DrawCount;
  readonly suits?: SuitCount;
}

/** `cards` lists the deepest card first. It is empty for the moves of the draw pile. */
export interface Move {
  cards: Face[];
  src: Place;
  dst: Place;
}

export const NO_CARDS: readonly Card[] = [];

export function cardsAt(table: Table, place: Place): readonly Card[] {
  return table[place] ?? NO_CARDS;
}

// The first letter tells the kinds apart, and is much quicker to test than the word.
export function isPile(place: Place): boolean {
  return place[0] === "p";
}

export function isStack(place: Place): boolean {
  return place[0] === "s";
}

export function isCell(place: Place): boolean {
  return place[0] === "c";
}

/** Drawing, dealing a row, or turning the discard over. */
export function isDrawMove({ src, dst }: Move): boolean {
  return src === "draw" || dst === "draw";
}

function hasAll<Key extends Place, Item>(
  found: ByPlace<Item>,
  places: readonly Key[],
): found is Record<Key, Item> {
  return places.every((place) => place in found);
}

export function byPlace<Key extends Place, Item>(
  places: readonly Key[],
  make: (place: Key, at: number) => Item,
): Record<Key, Item> {
  const made: ByPlace<Item> = {};
  let at = 0;
  for (const place of places) made[place] = make(place, at++);
  if (!hasAll(made, places)) throw new Error("A place was left out.");
  return made;
}

export function wholeTable(table: Table): WholeTable {
  return byPlace(ALL_PLACES, (place) => cardsAt(table, place));
}

/** The cards as a player sees them. */
export function concealed(cards: readonly Card[]): (FaceUpCard | HiddenCard)[] {
  return cards.map((card) => (isFaceUp(card) ? card : HIDDEN));
}

/** The cards with the faces of those that lie face down, which only the server has. */
export function revealed(cards: readonly Card[]): KnownCard[] {
  return cards.filter(isKnown);
}

const ALL_STACKS = ALL_PLACES.filter(isStack);

export function countOnStacks(table: Table): number {
  return ALL_STACKS.reduce((count, stack) => count + cardsAt(table, stack).length, 0);
}

/** Only what is shown and ranked stops at 0. If the total did, a loop of moves could gain points there. */
export function scoreOf(state: State): number {
  return Math.max(0, state.points);
}
