import { type Face, isFaceUp, isSameFace } from "../../rules/cards.ts";
import { PLACES } from "../../rules/klondike/state.ts";
import type { Place, WholeTable } from "../../rules/state.ts";

/** A position among a place's cards. In an empty place the index is -1. */
export interface Spot {
  place: Place;
  index: number;
}

/** One of the 52 pieces of card on the screen. It keeps its id as it moves, and so it glides. */
export interface Sprite extends Spot {
  id: number;
  face: Face | undefined;
  /** Cards that moved later lie, and fly, above those that moved earlier. */
  layer: number;
}

/**
 * Works out which sprite is which card on the new table. Face-down cards have no name, so: a card that was
 * showing keeps its sprite; then a spot keeps its sprite; and those left over have moved with their face hidden.
 */
export function placeSprites(before: readonly Sprite[], table: WholeTable): Sprite[] {
  const cards = PLACES.flatMap((place) =>
    table[place].map((card, index) => ({ place, index, face: isFaceUp(card) ? card : undefined })),
  );
  const free = new Set(before.toSorted((a, b) => b.layer - a.layer));
  const claimed: (Sprite | undefined)[] = [];
  const tests: ((sprite: Sprite, card: (typeof cards)[number]) => boolean)[] = [
    (sprite, { face }) => face !== undefined && isSameFace(face, sprite.face),
    (sprite, { place, index }) => sprite.place === place && sprite.index === index,
    () => true,
  ];
  for (const matches of tests) {
    for (const [at, card] of cards.entries()) {
      const sprite = claimed[at] ?? [...free].find((candidate) => matches(candidate, card));
      if (sprite) free.delete(sprite);
      claimed[at] = sprite;
    }
  }

  let topLayer = Math.max(0, ...before.map(({ layer }) => layer));
  let layerBelow = 0;
  const sprites = cards.map((card, at) => {
    const old = claimed[at];
    const stays =
      old?.place === card.place && old.index === card.index && (card.index === 0 || old.layer > layerBelow);
    layerBelow = stays ? old.layer : ++topLayer;
    return { ...card, id: old?.id ?? at, layer: layerBelow };
  });
  return sprites.sort((a, b) => a.id - b.id);
}
