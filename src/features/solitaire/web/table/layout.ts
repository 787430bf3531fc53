import { isFaceUp } from "../../rules/cards.ts";
import {
  type DrawCount,
  eachPlace,
  isPile,
  PILES,
  type Place,
  STACKS,
  type Table,
} from "../../rules/state.ts";

const CARD_SHAPE = 1.4;
const WIDEST_CARD = 132;
/** Below this width, cards get the larger index. */
const PLAIN_BELOW = 76;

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
function pileOffsets(cards: Table[Place], steps: { down: number; up: number }, room: number): number[] {
  const covered = cards.slice(0, -1);
  const ups = covered.filter(isFaceUp).length;
  const downs = covered.length - ups;
  const down = Math.max(steps.down / 3, Math.min(steps.down, (room - ups * steps.up) / Math.max(downs, 1)));
  const up = Math.min(steps.up, (room - downs * down) / Math.max(ups, 1));
  return cards.map((_, at) => Math.min(at, downs) * down + Math.max(at - downs, 0) * up);
}

export function layOutTable(table: Table, drawCount: DrawCount, space: Size): Layout {
  const gapShare = space.width < 600 ? 0.08 : 0.2;
  const width = Math.min(space.width / (7 + 8 * gapShare), space.height / CARD_SHAPE / 4.3, WIDEST_CARD);
  const card = { width, height: width * CARD_SHAPE };
  const isPlain = width < PLAIN_BELOW;
  const gap = width * gapShare;
  const margin = Math.max(gap * 0.6, 8);
  const left = (space.width - 7 * width - 6 * gap) / 2;
  const pileTop = card.height + margin * 2.4;
  // An upright phone has height to spare, and a finger needs it.
  const spread = isPlain && space.height > space.width ? 1.3 : 1;
  const steps = { down: width * 0.15 * spread, up: width * (isPlain ? 0.52 : 0.35) * spread };

  function offsets(place: Place): Point[] {
    const cards = table[place];
    if (isPile(place))
      return pileOffsets(cards, steps, space.height - pileTop - card.height - margin).map((y) => ({
        x: 0,
        y,
      }));
    if (place === "draw") return cards.map((_, at) => ({ x: 0, y: -Math.floor(at / 6) * width * 0.015 }));
    const firstFanned = Math.max(cards.length - (place === "discard" ? drawCount : 1), 0);
    return cards.map((_, at) => ({ x: Math.max(at - firstFanned, 0) * width * (isPlain ? 0.5 : 0.4), y: 0 }));
  }

  const places = eachPlace((place) => {
    const home = { x: left + columnOf(place) * (width + gap), y: isPile(place) ? pileTop : margin };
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
