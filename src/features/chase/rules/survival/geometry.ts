// Only + - * / and square roots, which every engine rounds alike.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";

export interface Point {
  x: number;
  y: number;
}

export const HEADINGS = 64;
const [COSINE, SINE] = [0.9951847266721969, 0.0980171403295606];

/**
 * Changes nothing. V8 keeps a field as an integer until it first holds a fraction, and then drops all the code that it has
 * compiled for objects of that shape. This gets that over with before there is any.
 */
export function expectFractions<Field extends string>(item: Record<Field, number>, fields: Field[]): void {
  for (const field of fields) {
    const value = item[field];
    item[field] = 0.5;
    item[field] = value;
  }
}

const CIRCLE: Point[] = [];
for (let [x, y] = [1, 0]; CIRCLE.length < HEADINGS; [x, y] = [x * COSINE - y * SINE, x * SINE + y * COSINE])
  CIRCLE.push({ x, y });
for (const point of CIRCLE) expectFractions(point, ["x", "y"]);

/** The unit vector at so many 64ths of a circle, clockwise from the right. */
export function heading(turn: number): Point {
  return must(CIRCLE[Math.floor(turn) & (HEADINGS - 1)]);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** For the loops of every tick. A function that takes points of many shapes reads each far more slowly. */
export function isShorter(x: number, y: number, than: number): boolean {
  return x * x + y * y < than * than;
}

export function isWithin(a: Point, b: Point, reach: number): boolean {
  return isShorter(a.x - b.x, a.y - b.y, reach);
}

/** The unit vector along that one; to the right if it has no length. */
export function wayAlong(x: number, y: number): Point {
  const length = lengthOf(x, y);
  return length > 0 ? { x: x / length, y: y / length } : { x: 1, y: 0 };
}

export function wayTo(from: Point, to: Point): Point {
  return wayAlong(to.x - from.x, to.y - from.y);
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
