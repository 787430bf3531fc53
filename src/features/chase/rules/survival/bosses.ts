// Each boss goes through its attacks in turn, and announces every one.
import { DANGER_TUNING, hasRule } from "./danger-levels.ts";
import { throwOrb, warnOfBlast, warnOfCharge } from "./dangers.ts";
import { ahead, distance, HEADINGS, heading, isWithin, wayTo } from "./geometry.ts";
import { isBoss, openWay, rush, spawn, spawnRing, stunAll } from "./spawning.ts";
import { type Monster, roll, type Survival } from "./state.ts";
import { GAITS, type MonsterKind, SURVIVAL } from "./tuning.ts";

/** The horde stands still, while a circle shows where the boss will land. */
export function makeEntrance(run: Survival, kind: MonsterKind): Monster | undefined {
  const { ticks, away, crushes } = SURVIVAL.entrance;
  stunAll(run, ticks);
  const boss = spawn(run, kind, ahead(run.player, openWay(run, "waves", away), away));
  if (!boss) return undefined;
  boss.emerging = ticks;
  boss.readyAt += ticks;
  warnOfBlast(run, boss, boss, crushes, ticks);
  return boss;
}

/** Those that it crushes earn nothing. */
export function land(run: Survival, boss: Monster): void {
  const { crushes: radius } = SURVIVAL.entrance;
  for (const monster of run.monsters)
    if (!monster.isElite && !isBoss(monster) && isWithin(monster, boss, radius)) monster.health = 0;
  run.news?.push({ what: "landing", x: boss.x, y: boss.y, radius });
}

/** Below half its health it attacks more often. */
function rest(run: Survival, boss: Monster, usual: number): void {
  const every = hasRule(run, "revenge") ? usual / DANGER_TUNING.revenge.pace : usual;
  boss.readyAt = run.tick + (boss.health * 2 < boss.fullHealth ? Math.round(every * 0.75) : every);
}

/** It leaps onto the player, sends a quake towards them, and calls its guards round them. */
export function kingAttacks(run: Survival, king: Monster): void {
  const { every, warning, slam, stomp, guards } = GAITS.king;
  const way = wayTo(king, run.player);
  const attack = king.tricks++ % 3;
  if (attack === 0) {
    warnOfBlast(run, king, run.player, slam, warning);
    king.still = warning - 15;
    rush(king, way, distance(king, run.player) / 15, 15);
  } else if (attack === 1) {
    for (let at = 1; at <= 5; at++)
      warnOfBlast(run, king, ahead(king, way, at * stomp * 1.5), stomp, warning - 20 + at * 8);
    king.still = warning;
  } else spawnRing(run, "slime", run.player, 220, guards);
  rest(run, king, every);
}

/** It swoops along a lane, rains fire round the player, and roars before a ring of shots. */
export function dragonAttacks(run: Survival, dragon: Monster): void {
  const { every, warning, lane, speed, orbs, meteors, meteor } = GAITS.dragon;
  const attack = dragon.tricks++ % 4;
  rest(run, dragon, every);
  if (attack === 0) {
    const way = wayTo(dragon, run.player);
    warnOfCharge(run, dragon, way, lane, warning);
    dragon.still = warning;
    rush(dragon, way, speed, Math.round(lane / speed));
  } else if (attack === 1) {
    for (let at = 0; at < meteors; at++) {
      const spot = ahead(run.player, heading(roll(run, "rest", HEADINGS)), at * 45);
      warnOfBlast(run, dragon, spot, meteor, warning + at * 9);
    }
  } else if (attack === 2) {
    warnOfBlast(run, dragon, dragon, dragon.radius * 2.5, warning);
    dragon.still = warning;
    dragon.readyAt = run.tick + warning;
  } else
    for (let at = 0; at < orbs; at++)
      throwOrb(run, dragon, heading((at * HEADINGS) / orbs + dragon.tricks / 2));
}
