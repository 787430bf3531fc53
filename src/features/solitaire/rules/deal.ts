import { type Random, shuffled } from "#kernel/random.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { type Face, fromNotation, isSameFace, toNotation } from "./cards.ts";
import { ALL_PLACES, cardsAt, isPile, type Place, revealed, type Table } from "./state.ts";

/** The last card of a pile lies on top; the last of the stock is drawn first. */
export interface Deal<Card = Face> {
  piles: Card[][];
  stock: Card[];
}

export function shuffleAndDeal(deck: readonly Face[], pileSizes: readonly number[], random: Random): Deal {
  const stock = shuffled(deck, random);
  return { piles: pileSizes.map((size) => stock.splice(0, size)), stock };
}

/** Reads a deal of this deck in notation, or says in a sentence what is wrong with it. */
export function readDeal(
  { piles, stock }: Deal<string>,
  deck: readonly Face[],
  pileSizes: readonly number[],
): Result<Deal, string> {
  if (piles.length !== pileSizes.length)
    return refuse(`A deal has ${pileSizes.length} piles, not ${piles.length}.`);
  const odd = piles.findIndex((pile, at) => pile.length !== pileSizes[at]);
  if (odd !== -1)
    return refuse(`Pile ${odd + 1} must have ${pileSizes[odd]} cards, not ${piles[odd]?.length}.`);
  const stockSize = deck.length - piles.flat().length;
  if (stock.length !== stockSize)
    return refuse(`The stock must have ${stockSize} cards, not ${stock.length}.`);

  const left = [...deck];
  for (const text of [...piles.flat(), ...stock]) {
    const face = fromNotation(text);
    if (!face)
      return refuse(
        `${JSON.stringify(text)} is not a card. Write a rank of A23456789TJQK and a suit of CDHS.`,
      );
    const at = left.findIndex((other) => isSameFace(face, other));
    if (at === -1) return refuse(oneTooMany(face, deck));
    left.splice(at, 1);
  }
  const read = (texts: string[]): Face[] => texts.flatMap((text) => fromNotation(text) ?? []);
  return ok({ piles: piles.map(read), stock: read(stock) });
}

function oneTooMany(face: Face, deck: readonly Face[]): string {
  const copies = deck.filter((other) => isSameFace(face, other)).length;
  if (copies === 0) return `${toNotation(face)} is not of this game's suits.`;
  return `${toNotation(face)} is in the deal ${copies === 1 ? "twice" : `more than ${copies} times`}.`;
}

/** The deal, in notation, of a table on which no move has been made. Unknown cards are left out. */
export function writeDeal(table: Table): Deal<string> {
  const write = (place: Place): string[] => revealed(cardsAt(table, place)).map(toNotation);
  const piles = ALL_PLACES.filter((place) => isPile(place) && cardsAt(table, place).length > 0);
  return { piles: piles.map(write), stock: write("draw") };
}
