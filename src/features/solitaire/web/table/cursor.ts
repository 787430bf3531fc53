import { isFaceUp } from "../../rules/cards.ts";
import { PILES, STACKS } from "../../rules/klondike/state.ts";
import { isPile, type Place, type WholeTable } from "../../rules/state.ts";
import { topOf } from "./input.ts";
import { columnOf } from "./layout.ts";
import type { Spot } from "./sprites.ts";

const TOP_ROW = ["draw", "discard", ...STACKS] as const;

/** The places as they are read: left to right, top row first. */
export const READING_ORDER: readonly Place[] = [...TOP_ROW, ...PILES];

/** Where an arrow key takes the keyboard's cursor. Up and down go through a pile's face-up cards, then change row. */
export function stepCursor(table: WholeTable, { place, index }: Spot, key: string): Spot | undefined {
  const at = READING_ORDER.indexOf(place);
  const go = (to: Place | undefined): Spot => topOf(table, to ?? place);
  switch (key) {
    case "ArrowLeft":
      return go(READING_ORDER.at(at - 1));
    case "ArrowRight":
      return go(READING_ORDER[(at + 1) % READING_ORDER.length]);
    case "ArrowUp":
      if (isPile(place) && isFaceUp(table[place][index - 1])) return { place, index: index - 1 };
      return go(TOP_ROW.findLast((above) => columnOf(above) <= columnOf(place)));
    case "ArrowDown":
      if (!isPile(place)) return go(PILES[columnOf(place)]);
      return { place, index: Math.min(index + 1, table[place].length - 1) };
    default:
      return /^[1-7]$/.test(key) ? go(PILES[Number(key) - 1]) : undefined;
  }
}
