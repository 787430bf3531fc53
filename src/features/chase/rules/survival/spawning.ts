import { ahead, expectFractions, HEADINGS, heading, isWithin, keepOnly, type Point } from "./geometry.ts";
import { groundOf, isInField, walk } from "./ground.ts";
import { type Die, type Monster, roll, type Survival, stageOf, toughnessOf } from "./state.ts";
import { MONSTERS, type MonsterKind, SURVIVAL } from "./tuning.ts";

export function isBoss({ kind }: { kind: MonsterKind }): boolean {
  return kind === "king" || kind === "dragon";
}

/** A way from the player in which there is that much of the field. */
export function openWay(run: Survival, die: Die, length: number): Point {
  let turn = roll(run, die, HEADINGS);
  // An odd stride tries every heading.
  while (!isInField(ahead(run.player, heading(turn), length), 60)) turn += 23;
  return heading(turn);
}

/** Out of reach, and mostly out of sight. */
export function distantSpot(run: Survival, die: Die): Point {
  const length = SURVIVAL.spawn.nearest + roll(run, die, SURVIVAL.spawn.spread);
  return ahead(run.player, openWay(run, die, length), length);
}

/** Gives nothing when the field is full, which keeps out neither an elite nor a boss. */
export function spawn(run: Survival, kind: MonsterKind, at: Point, isElite = false): Monster | undefined {
  if (run.monsters.length >= SURVIVAL.mostMonsters && !isElite && !isBoss({ kind })) return undefined;
  const { growth, elite } = SURVIVAL;
  const spec = MONSTERS[kind];
  const stage = stageOf(run);
  const radius = spec.radius * (isElite ? elite.radius : 1);
  const health = Math.round(spec.health * toughnessOf(run) * (isElite ? elite.health : 1));
  const { x, y } = walk(groundOf(run.arena), at.x, at.y, 0, 0, radius);
  const monster = {
    id: run.nextId++,
    kind,
    isElite,
    hasChest: false,
    flies: spec.flies,
    x,
    y,
    radius,
    dx: 0,
    dy: 0,
    speed: spec.speed * (1 + stage * growth.speed),
    bite: spec.bite * (1 + stage * growth.bite) * (isElite ? elite.bite : 1),
    health,
    fullHealth: health,
    emerging: SURVIVAL.spawn.emerge,
    still: 0,
    rushing: 0,
    rushX: 0,
    rushY: 0,
    readyAt: run.tick + 90 + (run.nextId % 60),
    tricks: 0,
    slowedUntil: 0,
    hitAt: -100,
    punchedAt: -100,
  };
  if (monster.id === 1)
    expectFractions(monster, ["x", "y", "radius", "dx", "dy", "speed", "bite", "rushX", "rushY"]);
  run.monsters.push(monster);
  return monster;
}

/** On a full field the oldest stragglers give way, or a player could lead them round and meet nothing new. */
export function makeRoom(run: Survival, count: number): void {
  let surplus = run.monsters.length + count - SURVIVAL.mostMonsters;
  if (surplus <= 0) return;
  const isStraggler = (each: Monster): boolean =>
    !each.isElite && !isBoss(each) && !isWithin(each, run.player, SURVIVAL.spawn.stragglerAt);
  keepOnly(run.monsters, (each) => !(surplus > 0 && isStraggler(each) && surplus-- > 0));
}

/** A boss, and a monster whose attack is announced, cannot be stopped. */
export function stun(monster: Monster, ticks: number): void {
  if (!isBoss(monster) && monster.still === 0) monster.still = ticks;
}

export function stunAll({ monsters }: Survival, ticks: number): void {
  for (const monster of monsters) stun(monster, ticks);
}

export function rush(monster: Monster, way: Point, speed: number, ticks: number): void {
  monster.rushX = way.x * speed;
  monster.rushY = way.y * speed;
  monster.rushing = ticks;
}

export function spawnRing(
  run: Survival,
  kind: MonsterKind,
  middle: Point,
  radius: number,
  count: number,
): void {
  for (let at = 0; at < count; at++) {
    const spot = ahead(middle, heading((at * HEADINGS) / count), radius);
    if (isInField(spot, 0)) spawn(run, kind, spot);
  }
}
