import { type Random, shuffled } from "#kernel/random.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { DECK, type Face, fromNotation, isKnown, toNotation } from "./cards.ts";
import { type DrawCount, eachPlace, PILES, type Place, type State, type Table } from "./state.ts";

const STOCK_SIZE = 24;

/** The last card of a pile is face up; the last of the stock is drawn first. */
export interface Deal<Card = Face> {
  piles: Card[][];
  stock: Card[];
}

export function randomDeal(random: Random): Deal {
  const deck = shuffled(DECK, random);
  return { piles: PILES.map((_, at) => deck.splice(0, at + 1)), stock: deck };
}

export function layOut({ piles, stock }: Deal, drawCount: DrawCount): State {
  const dealt = new Map<Place, Face[] | undefined>(PILES.map((pile, at) => [pile, piles[at]]));
  const table = eachPlace((place) => {
    if (place === "draw") return stock.map((face) => ({ ...face, up: false }));
    return (dealt.get(place) ?? []).map((face, at, pile) => ({ ...face, up: at === pile.length - 1 }));
  });
  return { ...table, drawCount, points: 0, turnovers: 0 };
}

/** Reads a deal in notation, or says in a sentence what is wrong with it. */
export function parseDeal({ piles, stock }: Deal<string>): Result<Deal, string> {
  if (piles.length !== PILES.length) return refuse(`A deal has 7 piles, not ${piles.length}.`);
  const odd = piles.findIndex((pile, at) => pile.length !== at + 1);
  if (odd !== -1) return refuse(`Pile ${odd + 1} must have ${odd + 1} cards, not ${piles[odd]?.length}.`);
  if (stock.length !== STOCK_SIZE)
    return refuse(`The stock must have ${STOCK_SIZE} cards, not ${stock.length}.`);

  const seen = new Set<Face>();
  for (const text of [...piles.flat(), ...stock]) {
    const face = fromNotation(text);
    if (!face) {
      return refuse(
        `${JSON.stringify(text)} is not a card. Write a rank of A23456789TJQK and a suit of CDHS.`,
      );
    }
    if (seen.has(face)) return refuse(`${toNotation(face)} is in the deal twice.`);
    seen.add(face);
  }
  const read = (texts: string[]): Face[] => texts.flatMap((text) => fromNotation(text) ?? []);
  return ok({ piles: piles.map(read), stock: read(stock) });
}

/** The deal, in notation, of a table on which no move has been made. Unknown cards are left out. */
export function writeDeal(table: Table): Deal<string> {
  const write = (place: Place): string[] => table[place].filter(isKnown).map(toNotation);
  return { piles: PILES.map(write), stock: write("draw") };
}
