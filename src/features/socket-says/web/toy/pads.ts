// Where each set's pads lie on the toy, which is 100 units wide with its centre at the origin.
import { range } from "#kernel/numbers.ts";
import { SETS, type SetName } from "../../rules/symbols.ts";

const RADIUS = { inner: 23, outer: 44.5 };
/** The stroke that rounds a pad's corners. */
export const ROUNDING = 4;
const HALF_GAP = 3.1;

/** Clockwise. The first pad is centred on `turn`, in degrees from the top. */
const RINGS: Record<SetName, { symbols: readonly string[]; turn: number }> = {
  classic: { symbols: ["green", "red", "blue", "yellow"], turn: -45 },
  alternative: { symbols: SETS.alternative, turn: 0 },
  numbers: { symbols: SETS.numbers, turn: 0 },
  arrows: { symbols: ["up", "right", "down", "left"], turn: 0 },
};

type Point = [x: number, y: number];

export interface PadShape {
  symbol: string;
  outline: string;
  centre: Point;
  box: [x: number, y: number, width: number, height: number];
}

function pointAt(radius: number, angle: number): Point {
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Its ends are set in by a distance, not by an angle, so that the gaps between pads are of even width. */
function arc(radius: number, middle: number, span: number): Point[] {
  const reach = span / 2 - Math.asin(HALF_GAP / radius);
  return range(25).map((step) => pointAt(radius, middle + reach * (step / 12 - 1)));
}

function extent(values: number[]): [from: number, size: number] {
  const from = Math.min(...values) - ROUNDING / 2;
  return [from, Math.max(...values) + ROUNDING / 2 - from];
}

export function padsOf(set: SetName): PadShape[] {
  const { symbols, turn } = RINGS[set];
  const span = (2 * Math.PI) / symbols.length;
  return symbols.map((symbol, at) => {
    const middle = (turn * Math.PI) / 180 + at * span;
    const points = [...arc(RADIUS.outer, middle, span), ...arc(RADIUS.inner, middle, span).reverse()];
    const [x, width] = extent(points.map((point) => point[0]));
    const [y, height] = extent(points.map((point) => point[1]));
    return {
      symbol,
      outline: `M${points.map((point) => point.map((value) => value.toFixed(2))).join(" ")}z`,
      centre: pointAt((RADIUS.inner + RADIUS.outer) / 2 + 0.5, middle),
      box: [x, y, width, height],
    };
  });
}

/** As `KeyboardEvent.key` has it, in lower case. */
export function keyOf(set: SetName, symbol: string): string {
  return set === "arrows" ? `arrow${symbol}` : symbol.charAt(0);
}
