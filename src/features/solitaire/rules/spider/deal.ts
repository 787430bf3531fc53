import { must } from "#kernel/must.ts";
import { type Face, VALUES } from "../cards.ts";
import type { Deal } from "../deal.ts";
import { byPlace, type SuitCount } from "../state.ts";
import { PILES, STACKS, type State, stateOf } from "./state.ts";

export const PILE_SIZES = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];

const SUITS_IN_USE = ["spades", "hearts", "clubs", "diamonds"] as const;

/** Eight runs from ace to king, shared evenly among the suits. */
export function deckOf(suits: SuitCount): Face[] {
  return STACKS.flatMap((_, run) =>
    VALUES.map((value) => ({ suit: must(SUITS_IN_USE[run % suits]), value })),
  );
}

export function layOut({ piles, stock }: Deal, suits: SuitCount): State {
  const table = byPlace(PILES, (_, pile) =>
    must(piles[pile]).map((face, at, all) => ({ ...face, up: at === all.length - 1 })),
  );
  return stateOf({ ...table, draw: stock.map((face) => ({ ...face, up: false })) }, suits);
}
