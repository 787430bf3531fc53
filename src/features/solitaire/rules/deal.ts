import { type Message, msg } from "#kernel/messages.ts";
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
): Result<Deal, Message> {
  if (piles.length !== pileSizes.length)
    return refuse(
      msg("A deal has {wanted} piles, not {given}.", { wanted: pileSizes.length, given: piles.length }),
    );
  const odd = piles.findIndex((pile, at) => pile.length !== pileSizes[at]);
  if (odd !== -1)
    return refuse(
      msg("Pile {pile} must have {wanted, plural, one {# card} other {# cards}}, not {given}.", {
        pile: odd + 1,
        wanted: pileSizes[odd],
        given: piles[odd]?.length,
      }),
    );
  const stockSize = deck.length - piles.flat().length;
  if (stock.length !== stockSize)
    return refuse(
      msg("The stock must have {wanted} cards, not {given}.", { wanted: stockSize, given: stock.length }),
    );

  const left = [...deck];
  for (const text of [...piles.flat(), ...stock]) {
    const face = fromNotation(text);
    if (!face)
      return refuse(
        msg("{text} is not a card. Write a rank of A23456789TJQK and a suit of CDHS.", {
          text: JSON.stringify(text),
        }),
      );
    const at = left.findIndex((other) => isSameFace(face, other));
    if (at === -1) return refuse(oneTooMany(face, deck));
    left.splice(at, 1);
  }
  const read = (texts: string[]): Face[] => texts.flatMap((text) => fromNotation(text) ?? []);
  return ok({ piles: piles.map(read), stock: read(stock) });
}

function oneTooMany(face: Face, deck: readonly Face[]): Message {
  const copies = deck.filter((other) => isSameFace(face, other)).length;
  const card = toNotation(face);
  if (copies === 0) return msg("{card} is not of this game's suits.", { card });
  return msg("{card} is in the deal {copies, plural, one {twice} other {more than # times}}.", {
    card,
    copies,
  });
}

/** The deal, in notation, of a table on which no move has been made. Unknown cards are left out. */
export function writeDeal(table: Table): Deal<string> {
  const write = (place: Place): string[] => revealed(cardsAt(table, place)).map(toNotation);
  const piles = ALL_PLACES.filter((place) => isPile(place) && cardsAt(table, place).length > 0);
  return { piles: piles.map(write), stock: write("draw") };
}
