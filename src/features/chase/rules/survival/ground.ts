// The arena's edge and its obstacles.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf } from "#kernel/numbers.ts";
import { ARENA_IDS, ARENAS, type ArenaId, type Circle } from "./cast.ts";
import { isShorter, type Point } from "./geometry.ts";
import { FIELD } from "./tuning.ts";

const CELL = 60;
const COLUMNS = FIELD.width / CELL + 1;
const LARGEST_BODY = 50;

/** For each cell, the obstacles that a body there can touch, if any. */
export type Ground = readonly (Nearby | undefined)[];
interface Nearby {
  obstacle: Circle;
  others: Nearby | undefined;
}

function mapOf(arena: ArenaId): Ground {
  const ground = new Array<Nearby | undefined>(COLUMNS * (FIELD.height / CELL + 1)).fill(undefined);
  for (const obstacle of ARENAS[arena].obstacles.toReversed()) {
    const { x, y } = obstacle;
    const reach = obstacle.radius + LARGEST_BODY;
    for (let row = Math.floor((y - reach) / CELL); row * CELL < y + reach; row++)
      for (let column = Math.floor((x - reach) / CELL); column * CELL < x + reach; column++)
        ground[row * COLUMNS + column] = { obstacle, others: ground[row * COLUMNS + column] };
  }
  return ground;
}

const GROUNDS = new Map(ARENA_IDS.map((arena) => [arena, mapOf(arena)]));

export function groundOf(arena: ArenaId): Ground {
  return must(GROUNDS.get(arena));
}

export function obstacleAt(ground: Ground, x: number, y: number, radius: number): Circle | undefined {
  const cell = ((y / CELL) | 0) * COLUMNS + ((x / CELL) | 0);
  if (cell < 0 || cell >= ground.length) return undefined;
  for (let near = ground[cell]; near; near = near.others) {
    const { obstacle } = near;
    if (isShorter(x - obstacle.x, y - obstacle.y, obstacle.radius + radius)) return obstacle;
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
