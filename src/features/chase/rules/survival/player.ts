import { lengthOf } from "#kernel/numbers.ts";
import { ATTACKS } from "./arsenal.ts";
import { bonusOf, dashEveryOf, heal, speedOf } from "./build.ts";
import { ARENAS, type Circle } from "./cast.ts";
import { monstersAt } from "./crowd.ts";
import { isShorter, type Point } from "./geometry.ts";
import { groundOf, walk } from "./ground.ts";
import type { Survival } from "./state.ts";
import { KEYS, SECOND, SURVIVAL } from "./tuning.ts";
import { knockBack, wound } from "./wounds.ts";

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

export function movePlayer(run: Survival, keys: number): void {
  const { player } = run;
  const { dash, player: PLAYER } = SURVIVAL;
  const way = wayOf(keys);
  if (player.safe > 0) player.safe--;
  if (player.dashIn > 0) player.dashIn--;
  if (player.dashing > 0) player.dashing--;
  if ((way.x || way.y) && player.dashing === 0) player.facing = way;
  if (keys & KEYS.dash && player.dashIn === 0) {
    player.dashing = dash.ticks;
    player.dashIn = dashEveryOf(run);
    run.news?.push({ what: "dash" });
  }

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
export function ram(run: Survival): void {
  const { player, passives } = run;
  if (!passives.spring || player.dashing % 5 !== 1) return;
  for (const monster of monstersAt(run, player.x, player.y, ATTACKS.dash.radius)) {
    wound(run, monster, ATTACKS.dash.damagePerLevel * passives.spring, "dash");
    knockBack(monster, player, ATTACKS.dash.push);
  }
}
