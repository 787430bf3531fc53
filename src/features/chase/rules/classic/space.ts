import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { type Body, type Point, roll, type State } from "./state.ts";
import { ARENA, PONDS, UNIT } from "./tuning.ts";

const SPAWN_MARGIN = 50;

/** Unlike a sine or a power, a square root is exactly rounded, and so the same in every engine. */
export function lengthOf(x: number, y: number): number {
  return Math.floor(Math.sqrt(x * x + y * y));
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function isWithin(a: Point, b: Point, pixels: number): boolean {
  return distance(a, b) < pixels * UNIT;
}

/** That direction at that length. No direction stays none. */
export function scaled(x: number, y: number, length: number): Point {
  const before = lengthOf(x, y) || 1;
  return { x: ((x * length) / before) | 0, y: ((y * length) / before) | 0 };
}

export function towards(from: Point, to: Point, length: number): Point {
  return scaled(to.x - from.x, to.y - from.y, length);
}

export function fly(body: Body, step: Point, radius: number): void {
  if (step.x === 0 && step.y === 0) return;
  body.dx = step.x;
  body.dy = step.y;
  body.x = clamp(body.x + step.x, radius * UNIT, (ARENA.width - radius) * UNIT);
  body.y = clamp(body.y + step.y, radius * UNIT, (ARENA.height - radius) * UNIT);
}

/** Whoever would step into a pond follows its bank instead. */
export function walk({ layout }: Pick<State, "layout">, body: Body, step: Point, radius: number): void {
  for (const pond of must(PONDS[layout])) {
    const outX = body.x - pond.x * UNIT;
    const outY = body.y - pond.y * UNIT;
    const isInward = outX * step.x + outY * step.y < 0;
    if (!isInward || lengthOf(outX + step.x, outY + step.y) >= (pond.radius + (radius >> 1)) * UNIT) continue;
    const turn = outX * step.y - outY * step.x < 0 ? -1 : 1;
    fly(body, scaled(-outY * turn, outX * turn, lengthOf(step.x, step.y)), radius);
    return;
  }
  fly(body, step, radius);
}

/** A random place on dry land, at least that many pixels from the player. */
export function freeSpot(state: State, room: number): Point {
  for (;;) {
    const x = (SPAWN_MARGIN + roll(state, ARENA.width - 2 * SPAWN_MARGIN)) * UNIT;
    const y = (SPAWN_MARGIN + roll(state, ARENA.height - 2 * SPAWN_MARGIN)) * UNIT;
    const isWet = must(PONDS[state.layout]).some((pond) =>
      isWithin({ x, y }, { x: pond.x * UNIT, y: pond.y * UNIT }, pond.radius + 30),
    );
    if (!isWet && !isWithin({ x, y }, state.player, room)) return { x, y };
  }
}
