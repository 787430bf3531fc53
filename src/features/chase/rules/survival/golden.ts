// The golden monster. Catching it is the only way to a level.
import { lengthOf } from "#kernel/numbers.ts";
import { bonusOf } from "./build.ts";
import { DANGER_TUNING, hasRule } from "./danger-levels.ts";
import { ahead, isShorter, type Point, wayAlong } from "./geometry.ts";
import { groundOf, walk } from "./ground.ts";
import { makeOffer } from "./picks.ts";
import { holds } from "./relics.ts";
import { openWay } from "./spawning.ts";
import { earn, type Golden, paceOf, type Survival } from "./state.ts";
import { FIELD, SURVIVAL } from "./tuning.ts";

const { golden: GOLDEN } = SURVIVAL;
/** The share of a turn that it makes in a tick. */
const AGILITY = 0.12;
const [PANTING, STROLLING] = [0.35, 0.25];

/** The ticks for which it stays away after the catch that gave this level. */
export function awayFor(run: Survival): number {
  const { first, perLevel, most } = GOLDEN.away;
  return Math.round(Math.min(most, first + perLevel * run.level) / (paceOf(run) * paceOf(run)));
}

/** From 1 at the low edge to -1 at the high one, and 0 away from both. */
function edgePush(value: number, size: number): number {
  return (
    (Math.max(0, GOLDEN.wallRoom - value) - Math.max(0, value - size + GOLDEN.wallRoom)) / GOLDEN.wallRoom
  );
}

/** Away from the player, in a long curve, and along an edge rather than into it. */
function wayToFlee(run: Survival, golden: Golden): Point {
  const away = wayAlong(golden.x - run.player.x, golden.y - run.player.y);
  const curve = run.level % 2 ? 0.35 : -0.35;
  return {
    x: away.x - away.y * curve + 1.6 * edgePush(golden.x, FIELD.width),
    y: away.y + away.x * curve + 1.6 * edgePush(golden.y, FIELD.height),
  };
}

function flee(run: Survival, golden: Golden): void {
  const isAlarmed = isShorter(golden.x - run.player.x, golden.y - run.player.y, GOLDEN.alarmAt);
  if (isAlarmed || golden.breath < 0)
    golden.breath = golden.breath <= -GOLDEN.pants ? GOLDEN.breath : golden.breath - 1;
  const effort = golden.breath < 0 ? PANTING : isAlarmed || holds(run, "carrot") ? 1 : STROLLING;
  const way = holds(run, "carrot")
    ? wayAlong(run.player.x - golden.x, run.player.y - golden.y)
    : wayToFlee(run, golden);
  const speed =
    (GOLDEN.speed * effort * (golden.slowedUntil > run.tick ? SURVIVAL.slowed : 1)) /
    (lengthOf(way.x, way.y) || 1);
  golden.dx += (way.x * speed - golden.dx) * AGILITY;
  golden.dy += (way.y * speed - golden.dy) * AGILITY;
  const { x, y } = walk(groundOf(run.arena), golden.x, golden.y, golden.dx, golden.dy, GOLDEN.radius);
  golden.x = x;
  golden.y = y;
}

/** The ticks until it leaves uncaught, if it ever does. */
export function staysFor(run: Survival, { cameAt }: Golden): number {
  return hasRule(run, "escape") ? cameAt + DANGER_TUNING.escape.after - run.tick : Number.POSITIVE_INFINITY;
}

export function chaseGolden(run: Survival): void {
  const { golden, player } = run;
  if (!golden) {
    if (--run.goldenIn > 0) return;
    const { x, y } = ahead(player, openWay(run, "rest", GOLDEN.appearsAt), GOLDEN.appearsAt);
    run.golden = { x, y, dx: 0, dy: 0, breath: GOLDEN.breath, cameAt: run.tick, slowedUntil: 0 };
    run.news?.push({ what: "golden" });
    return;
  }
  if (staysFor(run, golden) <= 0) {
    run.golden = undefined;
    run.goldenIn = Math.min(awayFor(run), DANGER_TUNING.escape.returnsIn);
    run.news?.push({ what: "escape" });
    return;
  }
  flee(run, golden);
  const reach = GOLDEN.radius + SURVIVAL.player.radius * (1.3 + 2 * bonusOf(run, "magnet"));
  if (run.offer || !isShorter(golden.x - player.x, golden.y - player.y, reach)) return;
  run.golden = undefined;
  run.level++;
  run.goldenIn = awayFor(run);
  earn(run, SURVIVAL.points.catch);
  run.offers++;
  run.offer = makeOffer(run);
  run.news?.push({ what: "catch" });
}
