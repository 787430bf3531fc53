// Clicks, drags and keys all end here, as the same `Move`. Whether it is legal is the server's to say.
import { faceOf, isFaceUp } from "../../rules/cards.ts";
import { isCell, isPile, isStack, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import type { Variant } from "../../rules/variant.ts";
import { type Box, type Layout, overlap } from "./layout.ts";
import type { Spot } from "./sprites.ts";

export function topOf(table: WholeTable, place: Place): Spot {
  return { place, index: table[place].length - 1 };
}

/** What a hand at this spot would pick up: in a pile, that card and all on it; elsewhere, the top card. */
export function grab(rules: Variant, table: WholeTable, spot: Spot): Spot | undefined {
  if (isStack(spot.place) && rules.liftable(table, spot.place) === 0) return undefined;
  const held = isPile(spot.place) ? spot : topOf(table, spot.place);
  return isFaceUp(table[held.place][held.index]) ? held : undefined;
}

/** There is none if the cards have left while they were held. */
export function moveOf(table: WholeTable, { place, index }: Spot, dst: Place): Move | undefined {
  const cards = table[place].slice(index).filter(isFaceUp).map(faceOf);
  return cards.length > 0 ? { cards, src: place, dst } : undefined;
}

/** The places that take these cards. */
function takersOf(rules: Variant, table: WholeTable, { place, index }: Spot): Place[] {
  return rules
    .validMoves(table)
    .filter(({ src, cards }) => src === place && cards.length === table[place].length - index)
    .map(({ dst }) => dst);
}

export interface Intent {
  select?: Spot;
  move?: Move;
}

/** What a click or Enter at a spot means, given what is selected. */
export function press(rules: Variant, table: WholeTable, selected: Spot | undefined, spot: Spot): Intent {
  if (spot.place === "draw") return { move: rules.drawMove(table) };
  const held = grab(rules, table, spot);
  const isFaceDown = !held && isPile(spot.place) && table[spot.place].length > 0;
  if (!selected || isFaceDown) return { select: held };
  if (spot.place === selected.place) return { select: held?.index === selected.index ? undefined : held };
  const areBoth = (isKind: typeof isStack): boolean => isKind(spot.place) && isKind(selected.place);
  if (spot.place === "discard" || areBoth(isStack) || (held && areBoth(isCell))) return { select: held };
  return { move: moveOf(table, selected, spot.place) };
}

/** Taking a card back from a stack costs points, so that is never done unasked. */
export function toBestPlace(rules: Variant, table: WholeTable, spot: Spot): Move | undefined {
  const held = isStack(spot.place) ? undefined : grab(rules, table, spot);
  return held && rules.bestMove(table, held.place, table[held.place].length - held.index);
}

/** The move of one tap, unless the tap is meant to put down what is selected, as a run that proves too long. */
export function tapMove(
  { rules, arrangement }: Layout,
  table: WholeTable,
  selected: Spot | undefined,
  spot: Spot,
): Move | undefined {
  const [card, top] = [selected && table[selected.place][selected.index], table[spot.place].at(-1)];
  const isPuttingDown = isPile(spot.place) && isFaceUp(card) && isFaceUp(top) && arrangement.fits(card, top);
  return isPuttingDown ? undefined : toBestPlace(rules, table, spot);
}

/** A card that no stack takes yet tries its suit's, so that the player hears why not. */
export function toStack(rules: Variant, table: WholeTable, place: Place): Move | undefined {
  const card = table[place].at(-1);
  if (!isFaceUp(card) || isStack(place)) return undefined;
  const { stacks } = rules.layout;
  const suitOf = (stack: Place): string | undefined => table[stack].find(isFaceUp)?.suit;
  const dst = stacks.find((stack) => suitOf(stack) === card.suit) ?? stacks.find((stack) => !suitOf(stack));
  return dst && moveOf(table, topOf(table, place), dst);
}

/** Likewise, with every cell taken, it tries the first. */
export function toCell({ layout: { cells } }: Variant, table: WholeTable, place: Place): Move | undefined {
  const dst = cells.find((cell) => table[cell].length === 0) ?? cells[0];
  return dst && isPile(place) ? moveOf(table, topOf(table, place), dst) : undefined;
}

/** Where a dragged card lands: of the places that it touches, one that takes it, else the one it covers most. */
export function dropTarget(table: WholeTable, layout: Layout, held: Spot, card: Box): Place | undefined {
  const takers = takersOf(layout.rules, table, held);
  // All the cloth below a pile belongs to it, down to a row that stands there.
  const floor = layout.isRowBelow ? layout.places.stack1.home.y : Number.POSITIVE_INFINITY;
  function cover(place: Place): number {
    const { box } = layout.places[place];
    return overlap(card, isPile(place) ? { ...box, height: floor - box.y } : box);
  }
  const touched = layout.rules.layout.places
    .filter((place) => place !== "draw" && cover(place))
    .sort((a, b) => cover(b) - cover(a));
  const [most] = touched;
  if (!most || most === held.place) return undefined;
  // Anywhere on the row of stacks, or of cells, will do for the right one.
  const isAlike = [isStack, isCell].find((isKind) => isKind(most));
  const target = touched.find((place) => takers.includes(place)) ?? (isAlike && takers.find(isAlike));
  return target ?? (most === "discard" ? undefined : most);
}
