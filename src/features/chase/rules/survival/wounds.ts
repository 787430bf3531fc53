// A monster is hit, and perhaps dies.
import { keepOnly, type Point, wayAlong } from "./geometry.ts";
import { dropLoot } from "./pickups.ts";
import { isBoss, spawnRing } from "./spawning.ts";
import { type DamageSource, lastTickOf, type Monster, type Survival } from "./state.ts";
import { GAITS, MONSTERS, SECOND, SURVIVAL } from "./tuning.ts";

function kill(run: Survival, monster: Monster): void {
  const { x, y, radius, kind, isElite, id } = monster;
  const { points, elite } = SURVIVAL;
  run.kills++;
  run.score += MONSTERS[kind].points * (isElite ? elite.points : 1);
  if (run.warnings.length > 0) keepOnly(run.warnings, ({ by }) => by !== id);
  dropLoot(run, monster);
  if (kind === "golem") spawnRing(run, "slime", monster, radius, GAITS.golem.crumblesInto);
  if (isBoss(monster)) run.bosses++;
  if (kind === "dragon") {
    run.ending = "won";
    run.score += points.win + Math.floor((lastTickOf(run) - run.tick) / SECOND) * points.secondToSpare;
  }
  run.news?.push({ what: "kill", x, y, radius, kind, isElite });
}

export function wound(run: Survival, monster: Monster, damage: number, by: DamageSource): void {
  if (monster.health <= 0) return;
  run.damage[by] = (run.damage[by] ?? 0) + Math.min(damage, monster.health);
  monster.health -= damage;
  monster.hitAt = run.tick;
  run.news?.push({ what: "hit", x: monster.x, y: monster.y, damage, by });
  if (monster.health <= 0) kill(run, monster);
}

/** One that has announced an attack stays where it said it would be. */
export function knockBack(monster: Monster, from: Point, push: number): void {
  if (monster.still > 0) return;
  const way = wayAlong(monster.x - from.x, monster.y - from.y);
  const length = push * MONSTERS[monster.kind].push * (monster.isElite ? 0.3 : 1);
  monster.x += way.x * length;
  monster.y += way.y * length;
}

/** A boss, and a monster whose attack is announced, cannot be stopped. */
export function stun(monster: Monster, ticks: number): void {
  if (!isBoss(monster) && monster.still === 0) monster.still = ticks;
}
