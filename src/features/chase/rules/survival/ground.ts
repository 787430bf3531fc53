// The arena's edge and its obstacles.
import { clamp, lengthOf, range } from "#kernel/numbers.ts";
import { ARENAS, type ArenaId, type Circle } from "./cast.ts";
import { isWithin, type Point } from "./geometry.ts";
import { FIELD } from "./tuning.ts";

const CELL = 60;
const COLUMNS = FIELD.width / CELL + 1;
const LARGEST_BODY = 50;

/** For each cell, the obstacles that a body there can touch. */
export type Ground = readonly (readonly Circle[])[];

function mapOf(arena: ArenaId): Ground {
  return range(COLUMNS * (FIELD.height / CELL + 1)).map((cell) => {
    const middle = { x: ((cell % COLUMNS) + 0.5) * CELL, y: (Math.floor(cell / COLUMNS) + 0.5) * CELL };
    return ARENAS[arena].obstacles.filter((each) =>
      isWithin(each, middle, each.radius + LARGEST_BODY + CELL),
    );
  });
}

const grounds: Partial<Record<ArenaId, Ground>> = {};

export function groundOf(arena: ArenaId): Ground {
  grounds[arena] ??= mapOf(arena);
  return grounds[arena];
}

export function obstacleAt(ground: Ground, x: number, y: number, radius: number): Circle | undefined {
  const near = ground[Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL)];
  if (near)
    for (const each of near) {
      const reach = each.radius + radius;
      if ((x - each.x) * (x - each.x) + (y - each.y) * (y - each.y) < reach * reach) return each;
    }
  return undefined;
}

export function withinField(value: number, size: number, radius: number): number {
  return clamp(value, radius, size - radius);
}

/** Where a step from there ends. One into an obstacle follows its edge instead, at full speed. */
export function walk(
  ground: Ground,
  fromX: number,
  fromY: number,
  dx: number,
  dy: number,
  radius: number,
): Point {
  let x = withinField(fromX + dx, FIELD.width, radius);
  let y = withinField(fromY + dy, FIELD.height, radius);
  const obstacle = obstacleAt(ground, x, y, radius);
  if (obstacle) {
    const outX = fromX - obstacle.x || 1;
    const outY = fromY - obstacle.y;
    const along = ((outX * dy - outY * dx < 0 ? -1 : 1) * lengthOf(dx, dy)) / lengthOf(outX, outY);
    const scale = (obstacle.radius + radius) / (lengthOf(outX, outY) * lengthOf(1, along));
    x = obstacle.x + (outX - outY * along) * scale;
    y = obstacle.y + (outY + outX * along) * scale;
  }
  return { x, y };
}

export function isInField({ x, y }: Point, margin: number): boolean {
  return x >= margin && y >= margin && x <= FIELD.width - margin && y <= FIELD.height - margin;
}
