// The golden monster. Catching it is the only way to a level.
import { lengthOf } from "#kernel/numbers.ts";
import { bonusOf } from "./build.ts";
import { ahead, isShorter, type Point, wayAlong } from "./geometry.ts";
import { groundOf, walk } from "./ground.ts";
import { makeOffer } from "./picks.ts";
import { openWay } from "./spawning.ts";
import { type Golden, paceOf, type Survival } from "./state.ts";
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
  const effort = golden.breath < 0 ? PANTING : isAlarmed ? 1 : STROLLING;
  const way = wayToFlee(run, golden);
  const speed =
    (GOLDEN.speed * effort * (golden.slowedUntil > run.tick ? SURVIVAL.slowed : 1)) /
    (lengthOf(way.x, way.y) || 1);
  golden.dx += (way.x * speed - golden.dx) * AGILITY;
  golden.dy += (way.y * speed - golden.dy) * AGILITY;
  const { x, y } = walk(groundOf(run.arena), golden.x, golden.y, golden.dx, golden.dy, GOLDEN.radius);
  golden.x = x;
  golden.y = y;
}

export function chaseGolden(run: Survival): void {
  const { golden, player } = run;
  if (!golden) {
    if (--run.goldenIn > 0) return;
    const { x, y } = ahead(player, openWay(run, "rest", GOLDEN.appearsAt), GOLDEN.appearsAt);
    run.golden = { x, y, dx: 0, dy: 0, breath: GOLDEN.breath, slowedUntil: 0 };
    run.news?.push({ what: "golden" });
    return;
  }
  flee(run, golden);
  if (
    !isShorter(
      golden.x - player.x,
      golden.y - player.y,
      GOLDEN.radius + SURVIVAL.player.radius * (1.3 + 2 * bonusOf(run, "magnet")),
    )
  )
    return;
  run.golden = undefined;
  run.level++;
  run.goldenIn = awayFor(run);
  run.score += SURVIVAL.points.catch;
  run.offer = makeOffer(run);
  run.news?.push({ what: "catch" });
}
