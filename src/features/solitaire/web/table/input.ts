// Clicks, drags and keys all end here, as the same `Move`. Whether it is legal is the server's to say.
import { faceOf, isFaceUp } from "../../rules/cards.ts";
import { drawMove, stackMove, validMoves } from "../../rules/klondike/moves.ts";
import { PILES, STACKS } from "../../rules/klondike/state.ts";
import { isPile, isStack, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import { type Box, type Layout, overlap } from "./layout.ts";
import type { Spot } from "./sprites.ts";

export function topOf(table: WholeTable, place: Place): Spot {
  return { place, index: table[place].length - 1 };
}

/** What a hand at this spot would pick up: in a pile, that card and all on it; elsewhere, the top card. */
export function grab(table: WholeTable, spot: Spot): Spot | undefined {
  const held = isPile(spot.place) ? spot : topOf(table, spot.place);
  return isFaceUp(table[held.place][held.index]) ? held : undefined;
}

export function moveOf(table: WholeTable, { place, index }: Spot, dst: Place): Move {
  return { cards: table[place].slice(index).filter(isFaceUp).map(faceOf), src: place, dst };
}

export interface Intent {
  select?: Spot;
  move?: Move;
}

/** What a click or Enter at a spot means, given what is selected. */
export function press(table: WholeTable, selected: Spot | undefined, spot: Spot): Intent {
  if (spot.place === "draw") return { move: drawMove(table) };
  const held = grab(table, spot);
  const isFaceDown = !held && table[spot.place].length > 0;
  if (!selected || isFaceDown) return { select: held };
  if (spot.place === selected.place) return { select: held?.index === selected.index ? undefined : held };
  if (spot.place === "discard" || (isStack(spot.place) && isStack(selected.place))) return { select: held };
  return { move: moveOf(table, selected, spot.place) };
}

/** The move of a double click. A card that no stack takes yet tries its suit's, so that the player hears why not. */
export function toStack(table: WholeTable, place: Place): Move | undefined {
  const card = table[place].at(-1);
  if (!isFaceUp(card) || isStack(place)) return undefined;
  const suitOf = (stack: Place): string | undefined => table[stack].find(isFaceUp)?.suit;
  const dst = STACKS.find((stack) => suitOf(stack) === card.suit) ?? STACKS.find((stack) => !suitOf(stack));
  return stackMove(table, place) ?? (dst && moveOf(table, topOf(table, place), dst));
}

/** Where a dragged card lands: of the places that it touches, one that takes it, else the one it covers most. */
export function dropTarget(table: WholeTable, layout: Layout, held: Spot, card: Box): Place | undefined {
  const count = table[held.place].length - held.index;
  const takers = validMoves(table)
    .filter(({ src, cards }) => src === held.place && cards.length === count)
    .map(({ dst }) => dst);
  function cover(place: Place): number {
    const { box } = layout.places[place];
    return overlap(card, isPile(place) ? { ...box, height: Number.POSITIVE_INFINITY } : box);
  }
  const touched = [...PILES, ...STACKS, "discard" as const].filter(cover).sort((a, b) => cover(b) - cover(a));
  const [most] = touched;
  if (most === held.place) return undefined;
  // Anywhere on the row of stacks will do for the right one.
  const target =
    touched.find((place) => takers.includes(place)) ?? (most && isStack(most) && takers.find(isStack));
  return target || (most === "discard" ? undefined : most);
}
