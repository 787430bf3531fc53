// How large the cards are, and where each place is when empty.
import type { ByPlace, Place } from "../../rules/state.ts";
import type { Row, Wing } from "./arrangements.ts";

export const CARD_SHAPE = 1.4;
/** Ten piles leave a phone's cards too narrow for a finger, so where there is room they are taller instead. */
const TALL_CARD = { shape: 2, fromPiles: 10, cardsHigh: 7 };
const WIDEST_CARD = 132;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface AnimationPlan {
  width: number;
  height: number;
  homes: ByPlace<Point>;
  /** How far down the last card of a pile may begin. */
  lowest: number;
}

export function planUpright(
  space: Size,
  piles: Row,
  others: Row,
  cardsHigh: number,
  isRowBelow: boolean,
): AnimationPlan {
  const count = Math.max(piles.length, others.length);
  const gapShare = space.width >= 600 ? 0.2 : count > 8 ? 0.04 : 0.08;
  const width = Math.min(
    space.width / (count + (count + 1) * gapShare),
    space.height / CARD_SHAPE / cardsHigh,
    WIDEST_CARD,
  );
  const isTall =
    isRowBelow &&
    count >= TALL_CARD.fromPiles &&
    space.height >= width * TALL_CARD.shape * TALL_CARD.cardsHigh;
  const height = width * (isTall ? TALL_CARD.shape : CARD_SHAPE);
  const gap = width * gapShare;
  const margin = Math.max(gap * 0.6, 8);
  const bottom = space.height - height - margin;
  const homes: ByPlace<Point> = {};
  for (const [row, y] of [
    [others, isRowBelow ? bottom : margin],
    [piles, isRowBelow ? margin : height + margin * 2.4],
  ] as const) {
    const left = (space.width - row.length * width - (row.length - 1) * gap) / 2;
    for (const [at, place] of row.entries()) if (place) homes[place] = { x: left + at * (width + gap), y };
  }
  return { width, height, homes, lowest: isRowBelow ? bottom - height - margin * 1.4 : bottom };
}

/** The piles get the whole height, and a tall one may end with half a card. The other places stand beside them. */
export function planSideways(
  space: Size,
  piles: readonly Place[],
  [near, far]: readonly Wing[],
): AnimationPlan {
  const margin = 6;
  const spanOf = (wing: Wing | undefined): number => (wing?.columns ? wing.columns + 0.25 : 0);
  const steps = spanOf(near) + piles.length + spanOf(far) - 1;
  const width = Math.min(
    (space.width - 2 * margin) / (1 + steps * 1.07),
    (space.height - 5 * margin) / 4 / CARD_SHAPE,
  );
  const height = width * CARD_SHAPE;
  const step = Math.min((space.width - width - 2 * margin) / steps, width * 1.2);
  const left = (space.width - width - steps * step) / 2;
  const homes: ByPlace<Point> = {};
  function put(place: Place, column: number, row: number): void {
    homes[place] = { x: left + column * step, y: margin + row * (height + margin) };
  }
  for (const [place, column, row] of near?.spots ?? []) put(place, column, row);
  for (const [at, pile] of piles.entries()) put(pile, spanOf(near) + at, 0);
  for (const [place, column, row] of far?.spots ?? [])
    put(place, spanOf(near) + piles.length + 0.25 + column, row);
  return { width, height, homes, lowest: space.height - height / 2 };
}
