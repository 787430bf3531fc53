// Finds monsters by place. Its tables are filled anew in every tick, so they carry nothing from one call of `step` to the next.
import { lengthOf } from "#kernel/numbers.ts";
import type { Point } from "./geometry.ts";
import type { Monster, Survival } from "./state.ts";
import { FIELD } from "./tuning.ts";

const CELL = 64;
const [COLUMNS, ROWS] = [Math.ceil(FIELD.width / CELL) + 1, Math.ceil(FIELD.height / CELL) + 1];
/** A larger monster is looked at in every search. */
const USUAL_RADIUS = 26;
/** Each monster makes room for its neighbours once in so many ticks. */
const JOSTLE_EVERY = 6;

/** Linked lists of places in `run.monsters`, counted from 1. The last cell has the large ones. */
const first = new Uint16Array(COLUMNS * ROWS + 1);
const next = new Uint16Array(1024);
const LARGE = COLUMNS * ROWS;

function indexOf(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, (value / CELL) | 0));
}

export function sortCrowd({ monsters }: Survival): void {
  first.fill(0);
  let place = 0;
  for (const { x, y, radius, emerging } of monsters) {
    place++;
    if (emerging > 0) continue;
    const cell = radius > USUAL_RADIUS ? LARGE : indexOf(y, ROWS) * COLUMNS + indexOf(x, COLUMNS);
    next[place] = first[cell] ?? 0;
    first[cell] = place;
  }
}

function gather(
  monsters: Monster[],
  cell: number,
  x: number,
  y: number,
  reach: number,
  found: Monster[],
): void {
  for (let place = first[cell] ?? 0; place > 0; place = next[place] ?? 0) {
    const monster = monsters[place - 1];
    if (!monster || monster.health <= 0) continue;
    const dx = monster.x - x;
    const dy = monster.y - y;
    if (dx * dx + dy * dy < (reach + monster.radius) * (reach + monster.radius)) found.push(monster);
  }
}

/** The living monsters that touch the circle. */
export function monstersAt({ monsters }: Survival, x: number, y: number, reach: number): Monster[] {
  const found: Monster[] = [];
  const span = reach + USUAL_RADIUS;
  const lastColumn = indexOf(x + span, COLUMNS);
  const lastRow = indexOf(y + span, ROWS);
  for (let row = indexOf(y - span, ROWS); row <= lastRow; row++)
    for (let column = indexOf(x - span, COLUMNS); column <= lastColumn; column++)
      gather(monsters, row * COLUMNS + column, x, y, reach, found);
  gather(monsters, LARGE, x, y, reach, found);
  return found;
}

/** The nearest first. */
export function nearestTo(run: Survival, { x, y }: Point, reach: number): Monster[] {
  return monstersAt(run, x, y, reach)
    .map((monster) => ({ monster, away: lengthOf(monster.x - x, monster.y - y) }))
    .sort((a, b) => a.away - b.away)
    .map(({ monster }) => monster);
}

/** Keeps a horde from becoming one heap. */
export function jostle(run: Survival): void {
  for (const monster of run.monsters) {
    if ((monster.id + run.tick) % JOSTLE_EVERY !== 0 || monster.rushing > 0 || monster.still > 0) continue;
    for (const other of monstersAt(run, monster.x, monster.y, monster.radius * 0.8)) {
      if (other === monster || other.flies !== monster.flies || other.radius < monster.radius) continue;
      const dx = monster.x - other.x || 1;
      const dy = monster.y - other.y;
      const away = lengthOf(dx, dy);
      const shove = Math.min(5, (monster.radius + other.radius - away) / 2) / away;
      monster.x += dx * shove;
      monster.y += dy * shove;
    }
  }
}
