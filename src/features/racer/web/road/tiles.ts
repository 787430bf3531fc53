// The ground, painted once in squares and then only copied.
import type { Spot } from "../../rules/driving/course.ts";
import type { PaintGround } from "./ground.ts";
import type { Screen } from "./pen.ts";
import { newSheet, type Pen } from "./pen.ts";

/** In pixels. Tiles overlap by `BLEED`, or their seams would show in a turned view. */
const [SIDE, BLEED] = [256, 2];
/** 43 MB. */
const MOST_TILES = 160;

interface Tile {
  sheet: Pen;
  x: number;
  y: number;
  shownAt: number;
}

export interface Tiles {
  /** Pixels a metre. */
  detail: number;
  /** Covers the canvas, under the pen's transform from metres to pixels. */
  draw(screen: Screen): void;
}

/** The tiles of the first view are kept for good, so that a restart paints nothing. */
export function createTiles(paint: PaintGround, detail: number): Tiles {
  const tiles = new Map<number, Tile>();
  const [size, bleed] = [SIDE / detail, BLEED / detail];
  let [frame, kept] = [0, 0];

  function freeSheet(): Pen {
    const spare =
      tiles.size < MOST_TILES + kept / 2
        ? []
        : [...tiles].slice(kept).filter(([, { shownAt }]) => shownAt < frame - 1);
    const [oldest] = spare.sort(([, a], [, b]) => a.shownAt - b.shownAt);
    if (!oldest) return newSheet(SIDE + 2 * BLEED, SIDE + 2 * BLEED);
    tiles.delete(oldest[0]);
    return oldest[1].sheet;
  }

  function make(key: number, column: number, row: number): Tile {
    const tile = { sheet: freeSheet(), x: column * size - bleed, y: row * size - bleed, shownAt: frame };
    tile.sheet.setTransform(detail, 0, 0, detail, -tile.x * detail, -tile.y * detail);
    paint(tile.sheet, tile.x, tile.y, size + 2 * bleed);
    tiles.set(key, tile);
    return tile;
  }

  function draw({ pen, isSmooth }: Screen): void {
    pen.imageSmoothingEnabled = isSmooth;
    const { width, height } = pen.canvas;
    const { a, b, c, d, e, f } = pen.getTransform();
    const square = a * a + b * b;
    const toWorld = (x: number, y: number): Spot => [
      ((x - e) * a + (y - f) * b) / square,
      ((x - e) * c + (y - f) * d) / square,
    ];
    const corners = [toWorld(0, 0), toWorld(width, 0), toWorld(0, height), toWorld(width, height)];
    const span = (axis: 0 | 1): Spot => {
      const cells = corners.map((corner) => Math.floor(corner[axis] / size));
      return [Math.min(...cells) - 1, Math.max(...cells) + 1];
    };
    const [[firstColumn, lastColumn], [firstRow, lastRow]] = [span(0), span(1)];
    const half = ((Math.abs(a) + Math.abs(b)) * size) / 2;
    // One tile a frame is painted before it comes into view, so that no frame has a whole row to paint.
    let mayPrepare = true;
    for (let column = firstColumn; column <= lastColumn; column++)
      for (let row = firstRow; row <= lastRow; row++) {
        const [x, y, key] = [(column + 0.5) * size, (row + 0.5) * size, column * 4096 + row];
        const beyond =
          Math.max(
            Math.abs(a * x + c * y + e - width / 2) - width / 2,
            Math.abs(b * x + d * y + f - height / 2) - height / 2,
          ) - half;
        if (beyond < 0) {
          const tile = tiles.get(key) ?? make(key, column, row);
          tile.shownAt = frame;
          pen.drawImage(tile.sheet.canvas, tile.x, tile.y, size + 2 * bleed, size + 2 * bleed);
        } else if (mayPrepare && beyond < half && !tiles.has(key)) {
          // A canvas puts off its painting until it is first copied.
          pen.drawImage(make(key, column, row).sheet.canvas, x, y, bleed, bleed);
          mayPrepare = false;
        }
      }
    pen.imageSmoothingEnabled = true;
    if (frame++ === 0) kept = tiles.size;
  }

  return { detail, draw };
}
