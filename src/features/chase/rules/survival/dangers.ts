// All that hurts the player.
import { EVOLVED } from "./arsenal.ts";
import { bonusOf, fullHealthOf, statsOf } from "./build.ts";
import { foundMonster, search } from "./crowd.ts";
import { DANGER_TUNING, hasRule } from "./danger-levels.ts";
import { ahead, distanceToLine, isShorter, isWithin, keepOnly, type Point, wayTo } from "./geometry.ts";
import { holds, RELIC_TUNING } from "./relics.ts";
import type { Monster, Survival, Warning } from "./state.ts";
import { GAITS, SURVIVAL } from "./tuning.ts";
import { fistsOf } from "./weapons.ts";
import { explode } from "./wounds.ts";

const { radius: BODY } = SURVIVAL.player;
const SWAT = 26;

export function hasBubble(run: Survival): boolean {
  return holds(run, "bubble") && run.tick >= run.player.bubbleAt;
}

function hurt(run: Survival, bite: number): void {
  const { player } = run;
  const { bubble, brambles, phoenix } = RELIC_TUNING;
  if (player.safe > 0 || player.dashing > 0) return;
  player.safe = SURVIVAL.player.safety;
  if (hasBubble(run)) {
    player.bubbleAt = run.tick + bubble.returnsAfter;
    run.news?.push({ what: "bubble" });
    return;
  }
  const damage = Math.round(bite * (1 - bonusOf(run, "shell")));
  player.health = Math.max(0, player.health - damage);
  player.hurtAt = run.tick;
  run.news?.push({ what: "hurt", damage });
  if (player.health === 0 && holds(run, "phoenix") && !player.hasRisen) {
    player.hasRisen = true;
    player.health = fullHealthOf(run) * phoenix.health;
    player.safe = phoenix.safe;
    explode(run, "phoenix", player, phoenix);
  } else if (holds(run, "brambles")) explode(run, "brambles", player, brambles);
}

export function warnOfBlast(
  run: Survival,
  by: Pick<Monster, "id" | "bite">,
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
  const landing = run.warnings.filter((warning) => --warning.left <= 0);
  // First, since a relic may answer a hit by felling a monster, which calls off its warnings.
  if (landing.length > 0) keepOnly(run.warnings, ({ left }) => left > 0);
  for (const warning of landing) {
    if (warning.damage === 0) continue;
    if (isInWarning(run.player, warning)) hurt(run, warning.damage);
    run.news?.push({ what: "blast", x: warning.x, y: warning.y, radius: warning.radius });
  }
}

function dropMeteor(run: Survival): void {
  const { player } = run;
  const { warning, lead, radius, bite } = DANGER_TUNING.meteors;
  warnOfBlast(
    run,
    { id: 0, bite },
    ahead(player, { x: player.dx, y: player.dy }, player.dashing > 0 ? 0 : lead),
    radius,
    warning,
  );
}

/** One that falls close by would leave no time to dodge. */
function shootFromSpite(run: Survival): void {
  const { oneIn, beyond } = DANGER_TUNING.spite;
  for (const monster of run.monsters)
    if (monster.health <= 0 && monster.id % oneIn === 0 && !isWithin(monster, run.player, beyond))
      throwOrb(run, monster, wayTo(monster, run.player));
}

function flyOrbs(run: Survival): void {
  const guard = run.weapons.find(({ id, level }) => id === "fist" && level === EVOLVED);
  const fists = guard ? fistsOf(run, statsOf(run, guard)) : [];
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
  if (run.tick % DANGER_TUNING.meteors.every === 0 && hasRule(run, "meteors")) dropMeteor(run);
  if (hasRule(run, "spite")) shootFromSpite(run);
}
