import { lengthOf } from "#kernel/numbers.ts";
import { ATTACKS } from "./arsenal.ts";
import { bonusOf, dashEveryOf, dashOf, dashWaitOf, heal, speedOf } from "./build.ts";
import { ARENAS, type Circle } from "./cast.ts";
import { monstersAt } from "./crowd.ts";
import { ahead, distanceToLine, isShorter, type Point } from "./geometry.ts";
import { groundOf, walk } from "./ground.ts";
import { holds } from "./relics.ts";
import { stun } from "./spawning.ts";
import type { Survival } from "./state.ts";
import { DASH_EFFECTS, DASHES, KEYS, SECOND, SURVIVAL } from "./tuning.ts";
import { explode, grownDamage, knockBack, wound } from "./wounds.ts";

/** A unit vector, or none for no keys or opposite ones. */
export function wayOf(keys: number): Point {
  const x = (keys & KEYS.right ? 1 : 0) - (keys & KEYS.left ? 1 : 0);
  const y = (keys & KEYS.down ? 1 : 0) - (keys & KEYS.up ? 1 : 0);
  const length = lengthOf(x, y) || 1;
  return { x: x / length, y: y / length };
}

function isOn({ x, y }: Point, patches: readonly Circle[]): boolean {
  return patches.some((patch) => isShorter(patch.x - x, patch.y - y, patch.radius));
}

/** It stops at the golden monster, if that is in the way. */
function blink(run: Survival): void {
  const { player, golden } = run;
  const { length, width, stuns } = DASH_EFFECTS.blink;
  const from = { x: player.x, y: player.y };
  const isBetween = (body: Point): boolean => distanceToLine(body, from, player.facing, length) < width;
  for (const monster of run.monsters) if (isBetween(monster)) stun(monster, stuns);
  const to = golden && isBetween(golden) ? golden : ahead(from, player.facing, length);
  ({ x: player.x, y: player.y } = walk(groundOf(run.arena), to.x, to.y, 0, 0, SURVIVAL.player.radius));
  run.news?.push({ what: "blink", path: [from, { x: player.x, y: player.y }] });
}

function beginDash(run: Survival): void {
  const { player } = run;
  player.dashing = DASHES[dashOf(run)].ticks;
  player.dashIn += dashEveryOf(run);
  run.dashes++;
  run.news?.push({ what: "dash" });
  if (dashOf(run) === "blink") blink(run);
  if (holds(run, "drum")) for (const weapon of run.weapons) weapon.readyIn = 0;
}

export function movePlayer(run: Survival, keys: number): void {
  const { player } = run;
  const { player: PLAYER } = SURVIVAL;
  const dash = DASHES[dashOf(run)];
  const way = wayOf(keys);
  if (player.safe > 0) player.safe--;
  if (player.dashIn > 0) player.dashIn--;
  if (player.dashing > 0) player.dashing--;
  if ((way.x || way.y) && player.dashing === 0) player.facing = way;
  if (keys & KEYS.dash && dashWaitOf(run) === 0) beginDash(run);

  const speed = speedOf(run) * (isOn(player, run.webs) ? PLAYER.inWeb : 1);
  const grip = isOn(player, ARENAS[run.arena].ice) ? PLAYER.gripOnIce : 1;
  player.dx =
    player.dashing > 0 ? player.facing.x * dash.speed : player.dx + (way.x * speed - player.dx) * grip;
  player.dy =
    player.dashing > 0 ? player.facing.y * dash.speed : player.dy + (way.y * speed - player.dy) * grip;
  ({ x: player.x, y: player.y } = walk(
    groundOf(run.arena),
    player.x,
    player.y,
    player.dx,
    player.dy,
    PLAYER.radius,
  ));
  if (run.tick % SECOND === 0) heal(run, bonusOf(run, "herb"));
}

/** With the spring, a dash hurts what it passes. */
function ram(run: Survival): void {
  const { player, passives } = run;
  if (!passives.spring || player.dashing % 5 !== 1) return;
  for (const monster of monstersAt(run, player.x, player.y, ATTACKS.dash.radius)) {
    wound(run, monster, ATTACKS.dash.damagePerLevel * passives.spring, "dash");
    knockBack(monster, player, ATTACKS.dash.push);
  }
}

function burn(run: Survival): void {
  const { fires, tick } = run;
  const { radius, burnsEvery, damage } = DASH_EFFECTS.blaze;
  while (fires[0] && fires[0].until <= tick) fires.shift();
  if (tick % burnsEvery !== 0) return;
  for (const monster of new Set(fires.flatMap(({ x, y }) => monstersAt(run, x, y, radius))))
    wound(run, monster, grownDamage(run, damage), "dash");
}

/** What a dash does to the monsters. */
export function strikeWithDash(run: Survival): void {
  const { player } = run;
  const { blaze, slam } = DASH_EFFECTS;
  if (run.fires.length > 0) burn(run);
  if (player.dashing === 0) return;
  ram(run);
  if (dashOf(run) === "blaze" && player.dashing % blaze.dropsEvery === 0)
    run.fires.push({ x: player.x, y: player.y, until: run.tick + blaze.lasts });
  if (dashOf(run) === "slam" && player.dashing === 1)
    for (const monster of explode(run, "slam", player, slam)) stun(monster, slam.stuns);
}
