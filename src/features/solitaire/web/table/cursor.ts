import { isFaceUp } from "../../rules/cards.ts";
import { isPile, isStack, type Place, type WholeTable } from "../../rules/state.ts";
import { topOf } from "./input.ts";
import { columnOf, type Layout } from "./layout.ts";
import type { Spot } from "./sprites.ts";

function topRow({ top, arrangement }: Layout): Place[] {
  return top.flatMap((place) => (!place || (arrangement.playsInRuns && isStack(place)) ? [] : place));
}

/** The places that a player can use, as they are read: left to right, top row first. */
export function readingOrder(layout: Layout): Place[] {
  return [...topRow(layout), ...layout.rules.layout.piles];
}

/** Where an arrow key takes the keyboard's cursor. Up and down go through a pile's face-up cards, then change row. */
export function stepCursor(
  table: WholeTable,
  layout: Layout,
  { place, index }: Spot,
  key: string,
): Spot | undefined {
  const { piles } = layout.rules.layout;
  const order = readingOrder(layout);
  const at = order.indexOf(place);
  const column = columnOf(layout, place);
  const go = (to: Place | undefined): Spot => topOf(table, to ?? place);
  const inRow = (): Spot =>
    go(topRow(layout).findLast((other) => columnOf(layout, other) <= column) ?? order[0]);
  const inPiles = (): Spot => go(piles[column] ?? piles.at(-1));
  const here = { place, index };
  switch (key) {
    case "ArrowLeft":
      return go(order.at(at - 1));
    case "ArrowRight":
      return go(order[(at + 1) % order.length]);
    case "ArrowUp":
      if (isPile(place) && isFaceUp(table[place][index - 1])) return { place, index: index - 1 };
      if (layout.isRowBelow) return isPile(place) ? here : inPiles();
      return inRow();
    case "ArrowDown":
      if (!isPile(place)) return layout.isRowBelow ? here : inPiles();
      if (layout.isRowBelow && index >= table[place].length - 1) return inRow();
      return { place, index: Math.min(index + 1, table[place].length - 1) };
    default: {
      const pile = /^\d$/.test(key) ? piles[(Number(key) || 10) - 1] : undefined;
      return pile && go(pile);
    }
  }
}
