// A monster is hit, and perhaps dies.
import { heal } from "./build.ts";
import { monstersAt } from "./crowd.ts";
import { keepOnly, type Point, wayAlong } from "./geometry.ts";
import { dropLoot } from "./pickups.ts";
import { holds, RELIC_TUNING } from "./relics.ts";
import { isBoss, spawnRing } from "./spawning.ts";
import { type DamageSource, earn, lastTickOf, type Monster, type Survival, toughnessOf } from "./state.ts";
import { GAITS, MONSTERS, SECOND, SURVIVAL } from "./tuning.ts";

function kill(run: Survival, monster: Monster): void {
  const { x, y, radius, kind, isElite, id } = monster;
  const { points, elite } = SURVIVAL;
  const kills = ++run.kills;
  earn(run, MONSTERS[kind].points * (isElite ? elite.points : 1));
  if (run.warnings.length > 0) keepOnly(run.warnings, ({ by }) => by !== id);
  dropLoot(run, monster);
  if (kind === "golem") spawnRing(run, "slime", monster, radius, GAITS.golem.crumblesInto);
  if (isBoss(monster)) run.bosses++;
  if (kind === "dragon") {
    run.ending = "won";
    earn(run, points.win + Math.floor((lastTickOf(run) - run.tick) / SECOND) * points.secondToSpare);
  }
  run.news?.push({ what: "kill", x, y, radius, kind, isElite });
  const { fang, keg } = RELIC_TUNING;
  if (holds(run, "fang") && kills % fang.killsForOne === 0 && run.player.health > 0) heal(run, 1);
  if (holds(run, "keg") && kills % keg.oneIn === 0) explode(run, "keg", { x, y }, keg);
}

export function wound(run: Survival, monster: Monster, damage: number, by: DamageSource): void {
  if (monster.health <= 0) return;
  run.damage[by] = (run.damage[by] ?? 0) + Math.min(damage, monster.health);
  monster.health -= damage;
  monster.hitAt = run.tick;
  run.news?.push({ what: "hit", x: monster.x, y: monster.y, damage, by });
  if (monster.health <= 0) kill(run, monster);
  else if (
    holds(run, "scythe") &&
    monster.health <= monster.fullHealth * RELIC_TUNING.scythe.share &&
    !isBoss(monster)
  )
    wound(run, monster, monster.health, "relics");
}

/** What has no levels of its own keeps pace with the monsters' health. */
export function grownDamage(run: Survival, damage: number): number {
  return Math.round(damage * toughnessOf(run));
}

/** One that has announced an attack stays where it said it would be. */
export function knockBack(monster: Monster, from: Point, push: number): void {
  if (monster.still > 0) return;
  const way = wayAlong(monster.x - from.x, monster.y - from.y);
  const length = push * MONSTERS[monster.kind].push * (monster.isElite ? 0.3 : 1);
  monster.x += way.x * length;
  monster.y += way.y * length;
}

/** Hurts and throws back all that is near, and gives them. */
export function explode(
  run: Survival,
  what: "slam" | "keg" | "brambles" | "phoenix",
  { x, y }: Point,
  { radius, damage, push }: { radius: number; damage: number; push: number },
): Monster[] {
  run.news?.push({ what, x, y, radius });
  const near = monstersAt(run, x, y, radius);
  for (const monster of near) {
    wound(run, monster, grownDamage(run, damage), what === "slam" ? "dash" : "relics");
    knockBack(monster, { x, y }, push);
  }
  return near;
}
