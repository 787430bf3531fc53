// All that hurts the player.
import { EVOLVED } from "./arsenal.ts";
import { bonusOf } from "./build.ts";
import { foundMonster, search } from "./crowd.ts";
import { distanceToLine, isShorter, keepOnly, type Point } from "./geometry.ts";
import type { Monster, Survival, Warning } from "./state.ts";
import { GAITS, SURVIVAL } from "./tuning.ts";
import { fistsOf } from "./weapons.ts";

const { radius: BODY } = SURVIVAL.player;
const SWAT = 26;

function hurt(run: Survival, bite: number): void {
  const { player } = run;
  if (player.safe > 0 || player.dashing > 0) return;
  const damage = Math.round(bite * (1 - bonusOf(run, "shell")));
  player.health = Math.max(0, player.health - damage);
  player.safe = SURVIVAL.player.safety;
  run.news?.push({ what: "hurt", damage });
}

export function warnOfBlast(
  run: Survival,
  by: Monster,
  { x, y }: Point,
  radius: number,
  ticks: number,
): void {
  run.warnings.push({
    x,
    y,
    radius,
    way: { x: 1, y: 0 },
    length: 0,
    left: ticks,
    ticks,
    damage: by.bite,
    by: by.id,
  });
  run.news?.push({ what: "warning" });
}

export function warnOfCharge(run: Survival, by: Monster, way: Point, length: number, ticks: number): void {
  run.warnings.push({
    x: by.x,
    y: by.y,
    radius: by.radius,
    way,
    length,
    left: ticks,
    ticks,
    damage: 0,
    by: by.id,
  });
  run.news?.push({ what: "warning" });
}

export function throwOrb(run: Survival, { x, y, bite }: Monster, way: Point): void {
  const { speed, lasts } = GAITS.eye.orb;
  run.orbs.push({ x, y, dx: way.x * speed, dy: way.y * speed, left: lasts, damage: bite });
}

export function isInWarning(point: Point, warning: Warning, margin = 0): boolean {
  return distanceToLine(point, warning, warning.way, warning.length) < warning.radius + margin;
}

function landWarnings(run: Survival): void {
  keepOnly(run.warnings, (warning) => {
    if (--warning.left > 0) return true;
    if (warning.damage === 0) return false;
    if (isInWarning(run.player, warning)) hurt(run, warning.damage);
    run.news?.push({ what: "blast", x: warning.x, y: warning.y, radius: warning.radius });
    return false;
  });
}

function flyOrbs(run: Survival): void {
  const guard = run.weapons.find(({ id, level }) => id === "fist" && level === EVOLVED);
  const fists = guard ? fistsOf(run, guard) : [];
  keepOnly(run.orbs, (orb) => {
    orb.x += orb.dx;
    orb.y += orb.dy;
    const isHit =
      run.player.dashing === 0 &&
      isShorter(orb.x - run.player.x, orb.y - run.player.y, BODY + GAITS.eye.orb.radius / 2);
    if (isHit) hurt(run, orb.damage);
    return --orb.left > 0 && !isHit && !fists.some((fist) => isShorter(fist.x - orb.x, fist.y - orb.y, SWAT));
  });
}

export function meetDangers(run: Survival): void {
  if (run.warnings.length > 0) landWarnings(run);
  if (run.orbs.length > 0) flyOrbs(run);
  if (run.webs[0] && run.webs[0].until <= run.tick) run.webs.shift();
  // A graze is forgiven.
  let bite = 0;
  for (let left = search(run, run.player.x, run.player.y, BODY / 2); left > 0; left--) {
    const monster = foundMonster(run, left - 1);
    if (monster.kind !== "imp") bite = Math.max(bite, monster.bite);
  }
  if (bite > 0) hurt(run, bite);
}
