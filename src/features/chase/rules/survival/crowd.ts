// Finds monsters by place. Its tables are filled anew in every tick, so they carry nothing from one call of `step` to the next.
import { must } from "#kernel/must.ts";
import { lengthOf } from "#kernel/numbers.ts";
import { isShorter, type Point } from "./geometry.ts";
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

/** What the last search found, as places in `run.monsters`; and for `nearestTo`, how far off they are. */
const found = new Uint16Array(next.length);
const aways = new Float64Array(next.length);

function indexOf(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, (value / CELL) | 0));
}

export function sortCrowd({ monsters }: Survival): void {
  first.fill(0);
  for (let place = 1; place <= monsters.length; place++) {
    const monster = monsters[place - 1];
    if (!monster || monster.emerging > 0) continue;
    const cell =
      monster.radius > USUAL_RADIUS
        ? LARGE
        : indexOf(monster.y, ROWS) * COLUMNS + indexOf(monster.x, COLUMNS);
    next[place] = first[cell] ?? 0;
    first[cell] = place;
  }
}

/** How many living monsters touch the circle. `foundMonster` gives them, until the next search. */
export function search({ monsters }: Survival, x: number, y: number, reach: number): number {
  const span = reach + USUAL_RADIUS;
  const firstColumn = indexOf(x - span, COLUMNS);
  const width = indexOf(x + span, COLUMNS) - firstColumn;
  const lastCell = indexOf(y + span, ROWS) * COLUMNS + firstColumn + width;
  let cell = indexOf(y - span, ROWS) * COLUMNS + firstColumn;
  let rowEnd = cell + width;
  let count = 0;
  for (;;) {
    for (let place = first[cell] ?? 0; place > 0; place = next[place] ?? 0) {
      const monster = monsters[place - 1];
      if (!monster || monster.health <= 0) continue;
      found[count] = place - 1;
      count += +isShorter(monster.x - x, monster.y - y, reach + monster.radius);
    }
    if (cell < rowEnd) cell++;
    else if (cell < lastCell) {
      rowEnd += COLUMNS;
      cell = rowEnd - width;
    } else if (cell < LARGE) cell = LARGE;
    else return count;
  }
}

export function foundMonster({ monsters }: Survival, at: number): Monster {
  return must(monsters[found[at] ?? 0]);
}

function firstFound(run: Survival, count: number): Monster[] {
  const monsters: Monster[] = [];
  for (let at = 0; at < count; at++) monsters.push(foundMonster(run, at));
  return monsters;
}

/** The living monsters that touch the circle. */
export function monstersAt(run: Survival, x: number, y: number, reach: number): Monster[] {
  return firstFound(run, search(run, x, y, reach));
}

/** At most so many of them, the nearest first. Equals keep their order. */
export function nearestTo(run: Survival, { x, y }: Point, reach: number, most = found.length): Monster[] {
  const count = search(run, x, y, reach);
  for (let at = 0; at < count; at++) {
    const place = found[at] ?? 0;
    const monster = foundMonster(run, at);
    const away = lengthOf(monster.x - x, monster.y - y);
    let to = Math.min(at, most);
    for (; to > 0 && (aways[to - 1] ?? 0) > away; to--) {
      aways[to] = aways[to - 1] ?? 0;
      found[to] = found[to - 1] ?? 0;
    }
    aways[to] = away;
    found[to] = place;
  }
  return firstFound(run, Math.min(count, most));
}

/** Keeps a horde from becoming one heap. */
export function jostle(run: Survival): void {
  const { monsters, tick } = run;
  for (let place = 0; place < monsters.length; place++) {
    const monster = monsters[place];
    if (!monster || (monster.id + tick) % JOSTLE_EVERY !== 0 || monster.rushing > 0 || monster.still > 0)
      continue;
    const count = search(run, monster.x, monster.y, monster.radius * 0.8);
    for (let at = 0; at < count; at++) {
      const other = foundMonster(run, at);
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

export function removeDead({ monsters }: Survival): void {
  let kept = 0;
  for (let place = 0; place < monsters.length; place++) {
    const monster = monsters[place];
    if (!monster || monster.health <= 0) continue;
    if (kept < place) monsters[kept] = monster;
    kept++;
  }
  if (kept < monsters.length) monsters.length = kept;
}
