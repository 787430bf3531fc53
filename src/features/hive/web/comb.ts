// The cells of a honeycomb, each one unit wide.
import { range } from "#kernel/numbers.ts";

export const CELL = "M0-.54.47-.27v.54L0 .54-.47.27v-.54z";
export const MOST_CELLS = 91;

const ROW_HEIGHT = Math.sqrt(3) / 2;
const REACH = 12;

export interface Cell {
  x: number;
  y: number;
}

/** From the middle outwards, so that the first few of any number make a clump that is `stretch` times as wide as high. */
function clump(stretch: number): Cell[] {
  const away = ({ x, y }: Cell): number => Math.hypot((x - 0.3) / stretch, y - 0.15);
  return range(2 * REACH)
    .flatMap((row) =>
      range(2 * REACH).map((at) => ({ x: at - REACH + (row % 2) / 2, y: (row - REACH) * ROW_HEIGHT })),
    )
    .sort((a, b) => away(a) - away(b))
    .slice(0, MOST_CELLS);
}

export const ROUND = clump(1.3);
/** For a low box. */
export const FLAT = clump(2.4);

export function boundsOf(cells: readonly Cell[]): Cell & { width: number; height: number } {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.6];
  return { x, y, width: Math.max(...xs) + 0.6 - x, height: Math.max(...ys) + 0.6 - y };
}
