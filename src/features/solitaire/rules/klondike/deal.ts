import type { Message } from "#kernel/messages.ts";
import type { Random } from "#kernel/random.ts";
import type { Result } from "#kernel/result.ts";
import { DECK, type Face } from "../cards.ts";
import { type Deal, readDeal, shuffleAndDeal } from "../deal.ts";
import type { DrawCount } from "../state.ts";
import { eachPlace, PILES, type Place, type State } from "./state.ts";

export const PILE_SIZES = PILES.map((_, at) => at + 1);

export function randomDeal(random: Random): Deal {
  return shuffleAndDeal(DECK, PILE_SIZES, random);
}

export function layOut({ piles, stock }: Deal, drawCount: DrawCount): State {
  const dealt = new Map<Place, Face[] | undefined>(PILES.map((pile, at) => [pile, piles[at]]));
  const table = eachPlace((place) => {
    if (place === "draw") return stock.map((face) => ({ ...face, up: false }));
    return (dealt.get(place) ?? []).map((face, at, pile) => ({ ...face, up: at === pile.length - 1 }));
  });
  return { ...table, drawCount, points: 0, turnovers: 0 };
}

export function parseDeal(written: Deal<string>): Result<Deal, Message> {
  return readDeal(written, DECK, PILE_SIZES);
}
