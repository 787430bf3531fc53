// Weapons fire by themselves. One that finds nothing to hit tries again soon.
import { ATTACKS, EVOLVED, type WeaponId, type WeaponStats } from "./arsenal.ts";
import { statsOf } from "./build.ts";
import { ARENAS } from "./cast.ts";
import { foundMonster, monstersAt, nearestTo, search } from "./crowd.ts";
import {
  ahead,
  distanceToLine,
  HEADINGS,
  heading,
  isShorter,
  isWithin,
  keepOnly,
  type Point,
  wayTo,
} from "./geometry.ts";
import { groundOf, obstacleAt } from "./ground.ts";
import { holds, RELIC_TUNING } from "./relics.ts";
import { stun } from "./spawning.ts";
import type { Monster, Survival, Weapon } from "./state.ts";
import { grownDamage, knockBack, wound } from "./wounds.ts";

const TRIES_AGAIN_IN = 6;
/** Fists and mines look for monsters once in so many ticks. */
const FEELS_EVERY = 2;

/** Gives the ticks until the next attack. */
type Attack = (run: Survival, stats: WeaponStats, weapon: Weapon) => number;

const blaster: Attack = (run, { damage, every, count, size }, { level }) => {
  const { player } = run;
  const { speed, pierceEvolved } = ATTACKS.shot;
  const targets = nearestTo(run, player, size, count);
  for (let at = 0; at < count; at++) {
    const target = targets[at] ?? targets[0];
    if (!target) return TRIES_AGAIN_IN;
    const way = wayTo(player, ahead(target, { x: target.dx, y: target.dy }, 10));
    const { x, y } = ahead(player, way, -at * 10);
    const hits = level === EVOLVED ? 1 + pierceEvolved : 1;
    run.shots.push({
      x,
      y,
      dx: way.x * speed,
      dy: way.y * speed,
      left: Math.ceil(size / speed),
      damage,
      hits,
      lastHit: 0,
    });
  }
  run.news?.push({ what: "shot" });
  return every;
};

const firegun: Attack = (run, { damage, every, count, size }) => {
  const { x, y, facing } = run.player;
  for (const way of [facing, { x: -facing.x, y: -facing.y }].slice(0, count)) {
    run.news?.push({ what: "flame", x, y, way, length: size });
    for (const monster of monstersAt(run, x, y, size)) {
      const to = wayTo(run.player, monster);
      if (to.x * way.x + to.y * way.y < ATTACKS.flame.cone) continue;
      wound(run, monster, damage, "firegun");
      knockBack(monster, run.player, ATTACKS.flame.push);
    }
  }
  return every;
};

export function fistsOf(run: Survival, { count, size }: WeaponStats): Point[] {
  const fists: Point[] = [];
  for (let at = 0; at < count; at++)
    fists.push(ahead(run.player, heading(run.tick * ATTACKS.fist.turn + (at * HEADINGS) / count), size));
  return fists;
}

const fist: Attack = (run, stats) => {
  const { damage, every } = stats;
  for (const { x, y } of fistsOf(run, stats))
    for (const monster of monstersAt(run, x, y, ATTACKS.fist.radius)) {
      if (run.tick - monster.punchedAt < every) continue;
      monster.punchedAt = run.tick;
      wound(run, monster, damage, "fist");
      knockBack(monster, run.player, ATTACKS.fist.push);
    }
  return FEELS_EVERY;
};

const laser: Attack = (run, { damage, every, count, size }) => {
  const { player } = run;
  const near = nearestTo(run, player, size);
  if (near.length === 0) return TRIES_AGAIN_IN;
  let way = wayTo(
    player,
    near.reduce((toughest, each) => (each.fullHealth > toughest.fullHealth ? each : toughest)),
  );
  for (let beam = 0; beam < count; beam++, way = { x: -way.y, y: way.x }) {
    run.news?.push({ what: "beam", x: player.x, y: player.y, way, length: size });
    for (const monster of near)
      if (distanceToLine(monster, player, way, size) < monster.radius + ATTACKS.beam.radius)
        wound(run, monster, damage, "laser");
  }
  return every;
};

const mines: Attack = (run, { every }) => {
  run.mines.push({ x: run.player.x, y: run.player.y, laidAt: run.tick });
  return every;
};

const spark: Attack = (run, { damage, every, count, size }, { level }) => {
  const { forks, jump } = level === EVOLVED ? ATTACKS.spark.evolved : { forks: 1, jump: ATTACKS.spark.jump };
  const struck: Monster[] = [];
  for (let fork = 0; fork < forks; fork++) {
    const path: Point[] = [run.player];
    for (let from: Point = run.player; path.length <= count / forks; path.push(from)) {
      const near = nearestTo(run, from, path.length > 1 ? jump : size, struck.length + 1);
      const target = near.find((each) => !struck.includes(each));
      if (!target) break;
      struck.push(target);
      wound(run, target, damage, "spark");
      stun(target, ATTACKS.spark.stuns);
      from = target;
    }
    if (path.length > 1) run.news?.push({ what: "spark", path: path.map(({ x, y }) => ({ x, y })) });
  }
  return struck.length > 0 ? every : TRIES_AGAIN_IN;
};

const frost: Attack = (run, { damage, every, size }, { level }) => {
  const { x, y } = run.player;
  const until = run.tick + ATTACKS.frost.slows;
  run.news?.push({ what: "frost", x, y, radius: size });
  for (const monster of monstersAt(run, x, y, size)) {
    monster.slowedUntil = until;
    wound(run, monster, damage, "frost");
    if (level === EVOLVED) stun(monster, ATTACKS.frost.freezesEvolved);
  }
  if (run.golden && isWithin(run.golden, run.player, size)) run.golden.slowedUntil = until;
  return every;
};

const ATTACK_OF: Record<WeaponId, Attack> = { blaster, firegun, fist, laser, mines, spark, frost };

function flyShots(run: Survival): void {
  const cover = ARENAS[run.arena].isCover && groundOf(run.arena);
  keepOnly(run.shots, (shot) => {
    shot.x += shot.dx;
    shot.y += shot.dy;
    const monster = search(run, shot.x, shot.y, ATTACKS.shot.radius) > 0 && foundMonster(run, 0);
    if (monster && monster.id !== shot.lastHit) {
      shot.lastHit = monster.id;
      // A mite is too small to stop one.
      if (monster.kind !== "mite") shot.hits--;
      wound(run, monster, shot.damage, "blaster");
      knockBack(monster, run.player, ATTACKS.shot.push);
    }
    return --shot.left > 0 && shot.hits > 0 && !(cover && obstacleAt(cover, shot.x, shot.y, 0));
  });
}

function burstMines(run: Survival, weapon: Weapon): void {
  const { arms, trigger, lasts, push, slows } = ATTACKS.mine;
  keepOnly(run.mines, (mine) => {
    const { x, y, laidAt } = mine;
    if (run.tick - laidAt < arms || search(run, x, y, trigger) === 0) return run.tick - laidAt < lasts;
    const { damage, size } = statsOf(run, weapon);
    run.news?.push({ what: "burst", x, y, radius: size });
    for (const monster of monstersAt(run, x, y, size)) {
      wound(run, monster, damage, "mines");
      knockBack(monster, mine, push);
      if (weapon.level === EVOLVED) monster.slowedUntil = run.tick + slows;
    }
    return false;
  });
}

/** With the Midas glove, for the coins that were just gathered. */
function strikeWithCoins(run: Survival, coins: number): void {
  const { player } = run;
  const { reach, damage } = RELIC_TUNING.glove;
  for (const monster of nearestTo(run, player, reach, coins)) {
    run.news?.push({ what: "glove", path: [player, monster].map(({ x, y }) => ({ x, y })) });
    wound(run, monster, grownDamage(run, damage), "relics");
  }
}

export function isAnchored(run: Survival): boolean {
  return holds(run, "anchor") && isShorter(run.player.dx, run.player.dy, 0.5);
}

export function fireWeapons(run: Survival): void {
  if (run.coinsToStrike > 0) strikeWithCoins(run, run.coinsToStrike);
  run.coinsToStrike = 0;
  const pace = isAnchored(run) ? RELIC_TUNING.anchor.pace : 1;
  for (const weapon of run.weapons) {
    weapon.readyIn -= pace;
    if (weapon.readyIn <= 0) weapon.readyIn = ATTACK_OF[weapon.id](run, statsOf(run, weapon), weapon);
    if (weapon.id === "mines" && run.tick % FEELS_EVERY === 0) burstMines(run, weapon);
  }
  if (run.shots.length > 0) flyShots(run);
}
