// How each kind moves, and so what it asks of the player.
import { must } from "#kernel/must.ts";
import { lengthOf } from "#kernel/numbers.ts";
import { dragonAttacks, kingAttacks, land } from "./bosses.ts";
import { throwOrb, warnOfBlast, warnOfCharge } from "./dangers.ts";
import { wayAlong } from "./geometry.ts";
import { type Ground, groundOf, obstacleAt, walk, withinField } from "./ground.ts";
import { distantSpot, isBoss, rush } from "./spawning.ts";
import type { Monster, Survival } from "./state.ts";
import { FIELD, GAITS, SURVIVAL } from "./tuning.ts";
import { versionOf } from "./versions.ts";

/** A walking monster chooses its way once in so many ticks. */
const THINKS_EVERY = 4;
const NEVER = 1e9;

function useTrick(run: Survival, monster: Monster, away: number): void {
  const { boar, spider, eye, imp } = GAITS;
  const way = wayAlong(run.player.x - monster.x, run.player.y - monster.y);
  if (monster.kind === "king") kingAttacks(run, monster);
  else if (monster.kind === "dragon") dragonAttacks(run, monster);
  else if (monster.kind === "boar" && away < boar.from) {
    warnOfCharge(run, monster, way, boar.charge * boar.speed, boar.warning);
    monster.still = boar.warning;
    rush(monster, way, boar.speed, boar.charge);
    monster.readyAt = run.tick + boar.warning + boar.charge + boar.rest;
  } else if (monster.kind === "spider") {
    if (away < spider.websWithin && (monster.id + monster.tricks++) % spider.webOneIn === 0)
      run.webs.push({
        x: monster.x,
        y: monster.y,
        radius: spider.web.radius,
        until: run.tick + spider.web.lasts,
      });
    rush(monster, way, monster.speed, spider.hop);
    monster.readyAt = run.tick + spider.every;
  } else if (monster.kind === "eye" && away < eye.keeps * 1.4) {
    throwOrb(run, monster, way);
    monster.readyAt = run.tick + eye.every;
  } else if (monster.kind === "imp" && away < imp.from) {
    warnOfBlast(run, monster, monster, imp.blast, imp.fuse);
    monster.still = imp.fuse;
    monster.tricks = 1;
  } else if (monster.kind !== "boar" && monster.kind !== "eye" && monster.kind !== "imp")
    monster.readyAt = NEVER;
}

function chooseWay(run: Survival, monster: Monster): void {
  const { player } = run;
  let x = player.x - monster.x;
  let y = player.y - monster.y;
  let speed = monster.speed * (monster.slowedUntil > run.tick ? SURVIVAL.slowed : 1);
  const away = lengthOf(x, y);
  if (away > SURVIVAL.spawn.lostAt) {
    ({ x: monster.x, y: monster.y } = distantSpot(run, "rest"));
    monster.emerging = SURVIVAL.spawn.emerge;
    speed = 0;
  } else if (run.tick >= monster.readyAt) useTrick(run, monster, away);

  if (monster.kind === "bat") {
    const swerve = Math.abs(((run.tick + monster.id * 17) % 80) - 40) / 20 - 1;
    const aside = x * swerve;
    x -= y * swerve;
    y += aside;
  } else if (monster.kind === "crab") {
    const lead = Math.min(GAITS.crab.mostLead, away / 3.5);
    x += player.dx * lead;
    y += player.dy * lead;
  } else if (monster.kind === "eye" && away < GAITS.eye.keeps) {
    const turn = monster.id % 2 ? 1 : -1;
    const aside = x * turn;
    x = -y * turn;
    y = aside;
  } else if (monster.kind === "ghost" && x * player.dx + y * player.dy < -away) speed *= GAITS.ghost.shy;
  else if (monster.kind === "spider") speed = 0;
  const scale = speed / (lengthOf(x, y) || 1);
  monster.dx = x * scale;
  monster.dy = y * scale;
}

function move(ground: Ground, monster: Monster): void {
  const x = withinField(monster.x + monster.dx, FIELD.width, monster.radius);
  const y = withinField(monster.y + monster.dy, FIELD.height, monster.radius);
  if (monster.flies || !obstacleAt(ground, x, y, monster.radius)) {
    monster.x = x;
    monster.y = y;
  } else
    ({ x: monster.x, y: monster.y } = walk(
      ground,
      monster.x,
      monster.y,
      monster.dx,
      monster.dy,
      monster.radius,
    ));
}

export function moveMonsters(run: Survival): void {
  const ground = groundOf(run.arena);
  const { monsters } = run;
  for (let place = 0; place < monsters.length; place++) {
    const monster = must(monsters[place]);
    if (monster.emerging > 0) {
      if (--monster.emerging === 0 && isBoss(monster) && versionOf(run).hasEntrances) land(run, monster);
    } else if (monster.still > 0) {
      monster.dx = 0;
      monster.dy = 0;
      // An imp goes up with its blast, and earns nothing.
      if (--monster.still === 0 && monster.kind === "imp" && monster.tricks > 0) monster.health = 0;
    } else {
      if (monster.rushing > 0) {
        monster.dx = monster.rushX;
        monster.dy = monster.rushY;
        monster.rushing--;
      } else if ((monster.id + run.tick) % THINKS_EVERY === 0) chooseWay(run, monster);
      if (monster.still === 0) move(ground, monster);
    }
  }
}
