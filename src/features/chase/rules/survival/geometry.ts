// Only + - * / and square roots, which every engine rounds alike.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";

export interface Point {
  x: number;
  y: number;
}

export const HEADINGS = 64;
const [COSINE, SINE] = [0.9951847266721969, 0.0980171403295606];

const CIRCLE: Point[] = [];
for (let [x, y] = [1, 0]; CIRCLE.length < HEADINGS; [x, y] = [x * COSINE - y * SINE, x * SINE + y * COSINE])
  CIRCLE.push({ x, y });

/** The unit vector at so many 64ths of a circle, clockwise from the right. */
export function heading(turn: number): Point {
  return must(CIRCLE[Math.floor(turn) & (HEADINGS - 1)]);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function isWithin(a: Point, b: Point, reach: number): boolean {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;
}

/** The unit vector from one to the other; to the right if they are at one place. */
export function wayTo(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

export function ahead(from: Point, way: Point, length: number): Point {
  return { x: from.x + way.x * length, y: from.y + way.y * length };
}

/** From a point to the line that leaves `from` along the unit vector `way`. */
export function distanceToLine(point: Point, from: Point, way: Point, length: number): number {
  const along = clamp((point.x - from.x) * way.x + (point.y - from.y) * way.y, 0, length);
  return lengthOf(point.x - from.x - way.x * along, point.y - from.y - way.y * along);
}

/** Takes out, in place, all that fail the test. */
export function keepOnly<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (isKept(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
