import { type Card, isFaceUp } from "../../rules/cards.ts";
import { puzzleRules } from "../../rules/puzzles.ts";
import { followsSuit } from "../../rules/spider/moves.ts";
import { ALL_PLACES, byPlace, isPile, type Place, type WholeTable } from "../../rules/state.ts";
import type { TableSettings } from "../../rules/table-settings.ts";
import type { Options, Variant } from "../../rules/variant.ts";
import { VARIANTS, type VariantId } from "../../rules/variants.ts";
import type { FaceStyle } from "../cards/face.tsx";
import { ARRANGEMENTS, type Arrangement, PUZZLE_ARRANGEMENT, type Row } from "./arrangements.ts";
import { type Point, planSideways, planUpright, type Size } from "./plan.ts";

/** Below this width, cards get the larger index. */
const PLAIN_BELOW = 76;
/** Below this height, a wide table has no top row. */
const SIDEWAYS_BELOW = 480;
/** Below this width, an upright table is a phone's. The style sheet has it too. */
const PHONE_BELOW = 600;
/** On a phone, how much of a covered card shows while its pile has room, in card heights. */
const PHONE_STEPS = { upright: { down: 0.5, up: 0.62 }, sideways: { down: 0.35, up: 0.5 } };
/** How much of a covered card shows, in card widths. */
const STEPS = { down: 0.15, up: { full: 0.35, plain: 0.52, large: 0.58 } };
/** The least that shows the whole index. */
const LEGIBLE = { full: 0.32, plain: 0.4, large: 0.49 };

export type Box = Point & Size;
export type Kind = Options & { variant: VariantId; isPuzzle?: boolean };

export interface Layout {
  rules: Variant;
  arrangement: Arrangement;
  /** The places that are not piles, as they stand over the piles. */
  top: Row;
  isSideways: boolean;
  /** On an upright phone, `top` stands below the piles, where the thumb is. */
  isRowBelow: boolean;
  card: Size;
  faces: FaceStyle;
  /** Where each place is when empty, what it covers now, and where each of its cards lies. */
  places: Record<Place, { home: Point; box: Box; cards: Point[] }>;
}

/**
 * How far down each card of a pile lies. A tall pile squeezes first its face-down cards, and then all others as far as
 * they stay legible. Only then does it squeeze those inside a run of one suit, which can be told from its ends.
 */
function pileOffsets(
  cards: readonly Card[],
  { legible, ...steps }: { down: number; up: number; legible: number },
  room: number,
): number[] {
  const kinds = cards.slice(0, -1).map((card, at) => {
    const [under, over] = [cards[at - 1], cards[at + 1]];
    // A card that was just dealt is face down only until the server names it.
    if (!isFaceUp(card)) return cards.slice(0, at).some(isFaceUp) ? "up" : "down";
    const isInside = isFaceUp(under) && isFaceUp(over) && followsSuit(card, under) && followsSuit(over, card);
    return isInside ? "inside" : "up";
  });
  const step = { ...steps, inside: steps.up };
  const excess = (): number => Math.max(0, kinds.reduce((sum, kind) => sum + step[kind], 0) - room);
  function squeeze(least: number, ...squeezed: (keyof typeof step)[]): void {
    const count = kinds.filter((kind) => squeezed.includes(kind)).length;
    const cut = count > 0 ? excess() / count : 0;
    for (const kind of squeezed) step[kind] = Math.max(least, step[kind] - cut);
  }
  squeeze(legible / 6, "down");
  squeeze(legible, "up", "inside");
  squeeze(legible / 3, "inside");
  const scale = excess() > 0 ? room / (room + excess()) : 1;
  let y = 0;
  return cards.map((_, at) => {
    const kind = kinds[at - 1];
    if (kind) y += step[kind] * scale;
    return y;
  });
}

export function layOutTable(
  table: WholeTable,
  { variant, drawCount, isPuzzle }: Kind,
  space: Size,
  { leftHanded, largeFaces }: Pick<TableSettings, "leftHanded" | "largeFaces">,
  /** How much of the table's bottom something lies over. The piles close up above it. */
  covered = 0,
): Layout {
  const [rules, arrangement] = isPuzzle
    ? [puzzleRules, PUZZLE_ARRANGEMENT]
    : [VARIANTS[variant], ARRANGEMENTS[variant]];
  const { piles } = rules.layout;
  const isSideways = space.height < SIDEWAYS_BELOW && space.width > space.height * 1.1;
  const isRowBelow = !isSideways && space.width < PHONE_BELOW;
  const top = (isRowBelow ? arrangement.phoneRows : ([arrangement.top, arrangement.leftHandedTop] as const))[
    leftHanded ? 1 : 0
  ];
  const { width, height, homes, lowest } = isSideways
    ? planSideways(space, piles, leftHanded ? arrangement.wings.toReversed() : arrangement.wings)
    : planUpright(space, piles, top, arrangement.cardsHigh, isRowBelow);
  const card = { width, height };
  const faces = largeFaces ? "large" : width < PLAIN_BELOW ? "plain" : "full";
  // A phone has height to spare, and a finger needs it.
  const phone = isRowBelow ? PHONE_STEPS.upright : isSideways && PHONE_STEPS.sideways;
  const steps = {
    down: phone ? height * phone.down : width * STEPS.down,
    up: phone ? height * phone.up : width * STEPS.up[faces],
    legible: width * LEGIBLE[faces],
  };
  const lowestClear = covered > 0 ? Math.min(lowest, space.height - covered - height) : lowest;

  /** A packet shows for each row that is left to deal. */
  function packetAt(at: number): Point {
    const shift = Math.floor(at / piles.length) * width;
    return isSideways ? { x: 0, y: -shift * 0.06 } : { x: shift * (leftHanded ? 0.2 : -0.2), y: 0 };
  }

  function offsets(place: Place, home: Point): Point[] {
    const cards = table[place];
    if (isPile(place))
      return pileOffsets(cards, steps, Math.max(0, lowestClear - home.y)).map((y) => ({ x: 0, y }));
    if (place === "draw" && arrangement.playsInRuns) return cards.map((_, at) => packetAt(at));
    if (place === "draw") return cards.map((_, at) => ({ x: 0, y: -Math.floor(at / 6) * width * 0.015 }));
    const firstFanned = Math.max(cards.length - (place === "discard" ? (drawCount ?? 1) : 1), 0);
    const fan = width * (faces === "full" ? 0.4 : 0.5);
    return cards.map((_, at) => ({ x: Math.max(at - firstFanned, 0) * fan, y: 0 }));
  }

  const places = byPlace(ALL_PLACES, (place) => {
    const home = homes[place] ?? { x: 0, y: 0 };
    const cards = offsets(place, home).map(({ x, y }) => ({ x: home.x + x, y: home.y + y }));
    const last = cards.at(-1) ?? home;
    const box = {
      x: Math.min(home.x, last.x),
      y: home.y,
      width: Math.abs(last.x - home.x) + width,
      height: Math.max(last.y - home.y, 0) + card.height,
    };
    return { home, cards, box };
  });
  return { rules, arrangement, top, isSideways, isRowBelow, card, faces, places };
}

export function columnOf({ rules, top }: Layout, place: Place): number {
  return (isPile(place) ? rules.layout.piles : top).indexOf(place);
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}
