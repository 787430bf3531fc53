import { isFaceUp } from "../../rules/cards.ts";
import { PILES, STACKS } from "../../rules/klondike/state.ts";
import {
  ALL_PLACES,
  byPlace,
  type DrawCount,
  isPile,
  isStack,
  type Place,
  type WholeTable,
} from "../../rules/state.ts";

const CARD_SHAPE = 1.4;
const WIDEST_CARD = 132;
/** Below this width, cards get the larger index. */
const PLAIN_BELOW = 76;
/** Below this height, a wide table has no top row. */
const SIDEWAYS_BELOW = 480;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export interface Layout {
  card: Size;
  isPlain: boolean;
  /** Where each place is when empty, what it covers now, and where each of its cards lies. */
  places: Record<Place, { home: Point; box: Box; cards: Point[] }>;
}

export function columnOf(place: Place): number {
  const topRow: (Place | undefined)[] = ["draw", "discard", undefined, ...STACKS];
  const row: readonly (Place | undefined)[] = isPile(place) ? PILES : topRow;
  return row.indexOf(place);
}

/** How far down each card of a pile lies. A tall pile squeezes its face-down cards first, then the rest. */
function pileOffsets(cards: WholeTable[Place], steps: { down: number; up: number }, room: number): number[] {
  const covered = cards.slice(0, -1);
  const ups = covered.filter(isFaceUp).length;
  const downs = covered.length - ups;
  const down = Math.max(steps.down / 3, Math.min(steps.down, (room - ups * steps.up) / Math.max(downs, 1)));
  const up = Math.min(steps.up, (room - downs * down) / Math.max(ups, 1));
  return cards.map((_, at) => Math.min(at, downs) * down + Math.max(at - downs, 0) * up);
}

/** How large the cards are, and where each place is when empty. */
interface Plan {
  width: number;
  homeOf(place: Place): Point;
  /** How far down the last card of a pile may begin. */
  lowest: number;
}

function planUpright(space: Size): Plan {
  const gapShare = space.width < 600 ? 0.08 : 0.2;
  const width = Math.min(space.width / (7 + 8 * gapShare), space.height / CARD_SHAPE / 4.3, WIDEST_CARD);
  const gap = width * gapShare;
  const margin = Math.max(gap * 0.6, 8);
  const left = (space.width - 7 * width - 6 * gap) / 2;
  const pileTop = width * CARD_SHAPE + margin * 2.4;
  return {
    width,
    homeOf: (place) => ({ x: left + columnOf(place) * (width + gap), y: isPile(place) ? pileTop : margin }),
    lowest: space.height - width * CARD_SHAPE - margin,
  };
}

/**
 * The piles get the whole height, and a tall one may end with half a card. The other places stand beside them in two
 * columns: the draw pile, under it the discard with room for its fan, and then the stacks.
 */
function planSideways(space: Size): Plan {
  const margin = 6;
  const width = Math.min(space.width / 10.3, (space.height - 5 * margin) / 4 / CARD_SHAPE);
  const height = width * CARD_SHAPE;
  const step = Math.min((space.width - width - 2 * margin) / 8.25, width * 1.2);
  const left = (space.width - width - 8.25 * step) / 2;
  const at = (column: number, row: number): Point => ({
    x: left + column * step,
    y: margin + row * (height + margin),
  });
  function homeOf(place: Place): Point {
    if (isPile(place)) return at(2.25 + columnOf(place), 0);
    if (!isStack(place)) return at(0, columnOf(place));
    const stack = columnOf(place) - columnOf("stack1");
    return at(stack % 2, 2 + Math.floor(stack / 2));
  }
  return { width, homeOf, lowest: space.height - height / 2 };
}

export function layOutTable(table: WholeTable, drawCount: DrawCount, space: Size): Layout {
  const isSideways = space.height < SIDEWAYS_BELOW && space.width > space.height * 1.1;
  const { width, homeOf, lowest } = isSideways ? planSideways(space) : planUpright(space);
  const card = { width, height: width * CARD_SHAPE };
  const isPlain = width < PLAIN_BELOW;
  // An upright phone has height to spare, and a finger needs it.
  const spread = isPlain && space.height > space.width ? 1.3 : 1;
  const steps = { down: width * 0.15 * spread, up: width * (isPlain ? 0.52 : 0.35) * spread };

  function offsets(place: Place): Point[] {
    const cards = table[place];
    if (isPile(place))
      return pileOffsets(cards, steps, lowest - homeOf(place).y).map((y) => ({
        x: 0,
        y,
      }));
    if (place === "draw") return cards.map((_, at) => ({ x: 0, y: -Math.floor(at / 6) * width * 0.015 }));
    const firstFanned = Math.max(cards.length - (place === "discard" ? drawCount : 1), 0);
    return cards.map((_, at) => ({ x: Math.max(at - firstFanned, 0) * width * (isPlain ? 0.5 : 0.4), y: 0 }));
  }

  const places = byPlace(ALL_PLACES, (place) => {
    const home = homeOf(place);
    const cards = offsets(place).map(({ x, y }) => ({ x: home.x + x, y: home.y + y }));
    const top = cards.at(-1) ?? home;
    return {
      home,
      cards,
      box: { ...home, width: top.x - home.x + width, height: Math.max(top.y - home.y, 0) + card.height },
    };
  });
  return { card, isPlain, places };
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}
