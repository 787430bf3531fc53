import { type Face, isFaceUp, isSameFace } from "../../rules/cards.ts";
import { ALL_PLACES, type Place, type WholeTable } from "../../rules/state.ts";

/** A position among a place's cards. In an empty place the index is -1. */
export interface Spot {
  place: Place;
  index: number;
}

/** One of the pieces of card on the screen. It keeps its id as it moves, and so it glides. */
export interface Sprite extends Spot {
  id: number;
  face: Face | undefined;
  /** Cards that moved later lie, and fly, above those that moved earlier. */
  layer: number;
  /** Where it lay before, if it has just moved. */
  from?: Place;
}

/**
 * Works out which sprite is which card on the new table. Face-down cards have no name, and Spider's have twins, so:
 * a spot keeps its sprite unless the faces differ; then a card that was showing keeps its sprite; then a spot does;
 * and those left over have moved with their face hidden.
 */
export function placeSprites(before: readonly Sprite[], table: WholeTable): Sprite[] {
  const cards = ALL_PLACES.flatMap((place) =>
    table[place].map((card, index) => ({ place, index, face: isFaceUp(card) ? card : undefined })),
  );
  const free = new Set(before.toSorted((a, b) => b.layer - a.layer));
  const claimed: (Sprite | undefined)[] = [];
  const isAt = (sprite: Spot, { place, index }: Spot): boolean =>
    sprite.place === place && sprite.index === index;
  const tests: ((sprite: Sprite, card: (typeof cards)[number]) => boolean)[] = [
    (sprite, card) =>
      isAt(sprite, card) && (!sprite.face || !card.face || isSameFace(card.face, sprite.face)),
    (sprite, { face }) => face !== undefined && isSameFace(face, sprite.face),
    isAt,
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
    return { ...card, id: old?.id ?? at, layer: layerBelow, from: stays ? undefined : old?.place };
  });
  return sprites.sort((a, b) => a.id - b.id);
}
