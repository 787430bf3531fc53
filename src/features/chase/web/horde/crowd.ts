// The monsters on the field.
import { memoize } from "es-toolkit";
import { must } from "#kernel/must.ts";
import type { Point } from "../../rules/survival/geometry.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import type { Monster, Survival } from "../../rules/survival/state.ts";
import { MONSTERS, type MonsterKind, SURVIVAL } from "../../rules/survival/tuning.ts";
import { versionOf } from "../../rules/survival/versions.ts";
import { INK, type Pen, TAU } from "../art/pen.ts";
import { CREATURES } from "./creatures.ts";
import type { Moment, Screen } from "./screen.ts";
import { beneath, COLORS, outline, type SpriteSheet, tint } from "./sprites.ts";

/** A monster's sheet has a row of `STEPS` frames for each look, facing left and then right. */
const STEPS = 6;
const LOOKS = { usual: 0, cold: 1, hit: 2, emerging: 3 };
const FLASH_TICKS = 4;
export const STAR = "M0-6 1.8-1.8 6 0 1.8 1.8 0 6-1.8 1.8-6 0-1.8-1.8Z";

function sheetOf(kind: MonsterKind, isElite: boolean): SpriteSheet {
  const { draw, radius: drawn, cycle } = CREATURES[kind];
  const radius = MONSTERS[kind].radius * (isElite ? SURVIVAL.elite.radius : 1);
  const paint = (pen: Pen, frame: number): void => {
    const [step, row] = [frame % STEPS, Math.floor(frame / STEPS)];
    const pose = { x: row % 2 ? 0.8 : -0.8, y: 0.5, time: 7 + (step * cycle) / STEPS };
    const look = Math.floor(row / 2);
    if (look === LOOKS.emerging) {
      const risen = (step + 1) / (STEPS + 1);
      pen.spot(0, radius * 0.7, radius * (0.7 + risen / 2), radius * (0.3 + risen / 5), `${INK}99`);
      pen.at({ y: radius * 0.7 * (1 - risen), size: (risen * radius) / drawn, alpha: 0.75 }, () =>
        draw(pen, { ...pose, time: 7 }),
      );
      return;
    }
    pen.at({ size: radius / drawn }, () => draw(pen, pose));
    if (look === LOOKS.cold) tint(pen, "#6fc8ff90");
    // A boss is hit all the time, and would be white for most of it.
    if (look === LOOKS.hit) tint(pen, isBoss({ kind }) || isElite ? "#ffffff55" : "#ffffffd0");
    if (isElite || isBoss({ kind })) outline(pen, COLORS.danger, 3);
    beneath(pen, () =>
      pen.spot(0, radius * (MONSTERS[kind].flies ? 1.2 : 0.9), radius * 0.9, radius * 0.3, COLORS.shadow),
    );
  };
  return { reach: radius * 2.5, paint };
}

const usualSheetOf = memoize((kind: MonsterKind) => sheetOf(kind, false));
const eliteSheetOf = memoize((kind: MonsterKind) => sheetOf(kind, true));

const DIZZY: SpriteSheet = {
  reach: 16,
  paint(pen, frame) {
    for (const at of [0, 1, 2]) {
      const turn = ((at + frame / STEPS) * TAU) / 3;
      pen.at({ x: Math.cos(turn) * 10, y: Math.sin(turn) * 3.5, size: 0.8 }, () =>
        pen.patch(STAR, "#fff7b0"),
      );
    }
  },
};

const WINDING_UP: SpriteSheet = {
  reach: 16,
  paint(pen) {
    pen.shape("M0-12 11 8H-11Z", COLORS.danger);
    pen.line("M0-4V1M0 5V5.1", COLORS.white, 2.6);
  },
};

export function drawBar(
  screen: Screen,
  x: number,
  y: number,
  width: number,
  share: number,
  color: string,
): void {
  const line = (from: number, to: number): Point[] =>
    [from, to].map((along) => ({ x: x - width / 2 + along, y: y + 2.5 }));
  screen.stroke(line(-2, width + 2), `${INK}ff`, 9);
  if (share > 0) screen.stroke(line(0, Math.max(4, width * share)), `${color}ff`, 5);
}

export function isEntering(run: Survival, monster: Monster): boolean {
  return monster.emerging > 0 && isBoss(monster) && versionOf(run).hasEntrances;
}

const SHADOW_SIZES = 8;
const BOSS_SHADOW: SpriteSheet = {
  reach: 72,
  paint(pen, frame) {
    const radius = (70 * (frame + 1)) / SHADOW_SIZES;
    pen.spot(0, 20, radius, radius * 0.55, `${INK}90`);
  },
};

/** Over its growing shadow, the king drops from the sky, and the dragon circles down. */
function drawEntrance(
  screen: Screen,
  { kind, x, y, emerging }: Monster,
  { lag, time, reducesMotion }: Moment,
): void {
  const left = Math.min(1, (emerging + lag) / SURVIVAL.entrance.ticks);
  const turn = left * TAU * 1.25;
  const [aside, height] = reducesMotion
    ? [0, 40]
    : kind === "dragon"
      ? [Math.sin(turn) * left * 520, left * (330 - Math.cos(turn) * 200)]
      : [0, 440 * Math.sqrt(left)];
  const side = kind === "dragon" && Math.cos(turn) < 0 ? 1 : 0;
  screen.stamp(BOSS_SHADOW, Math.floor((1 - left) * (SHADOW_SIZES - 1)), x, y);
  screen.stamp(usualSheetOf(kind), side * STEPS + (Math.floor(time / 4) % STEPS), x + aside, y - height);
}

function frameOf(monster: Monster, run: Survival, { time, reducesMotion }: Moment): number {
  const { emerging, still, dx, kind } = monster;
  const side = (Math.abs(dx) > 0.3 ? dx : run.player.x - monster.x) > 0 ? 1 : 0;
  if (emerging > 0)
    return (
      LOOKS.emerging * 2 * STEPS + Math.max(0, Math.floor((1 - emerging / SURVIVAL.spawn.emerge) * STEPS))
    );
  const isLeader = monster.isElite || isBoss(monster);
  const isHit = !reducesMotion && run.tick - monster.hitAt < FLASH_TICKS;
  const look = isHit ? LOOKS.hit : monster.slowedUntil > run.tick ? LOOKS.cold : LOOKS.usual;
  const isPosed = !isLeader && (still > 0 || isHit);
  const step = isPosed ? 0 : Math.floor((time / CREATURES[kind].cycle) * STEPS + monster.id * 0.37) % STEPS;
  return (look * 2 + side) * STEPS + step;
}

const order = new Int32Array(1024);

/** Elites and bosses stand in front of the rest. */
export function drawCrowd(screen: Screen, run: Survival, moment: Moment): void {
  const { lag, time, reducesMotion } = moment;
  // One number for each, its depth and then its place, sorts far quicker than a function compares.
  let count = 0;
  run.monsters.forEach((monster, place) => {
    const { x, y, radius, isElite } = monster;
    const isLeader = isElite || isBoss(monster);
    if (isLeader || screen.sees(x, y, radius * 2.3))
      order[count++] = (Math.max(0, y | 0) + (isLeader ? 1e4 : 0)) * order.length + place;
  });
  for (const key of order.subarray(0, count).sort()) {
    const monster = must(run.monsters[key % order.length]);
    if (isEntering(run, monster)) {
      drawEntrance(screen, monster, moment);
      continue;
    }
    const { kind, isElite, radius, id } = monster;
    const back = monster.emerging > 0 ? 0 : lag;
    const x = monster.x - monster.dx * back;
    const y = monster.y - monster.dy * back;
    screen.stamp((isElite ? eliteSheetOf : usualSheetOf)(kind), frameOf(monster, run, moment), x, y);
    if (monster.still > 0 && monster.emerging === 0) {
      if (run.warnings.some(({ by }) => by === id)) screen.stamp(WINDING_UP, 0, x, y - radius * 1.5 - 10);
      else if (!isBoss(monster))
        screen.stamp(DIZZY, reducesMotion ? 0 : Math.floor(time / 4) % STEPS, x, y - radius * 1.35);
    }
    if (isElite || isBoss(monster))
      drawBar(
        screen,
        x,
        y + radius * 1.3 + 4,
        radius * 2,
        monster.health / monster.fullHealth,
        COLORS.danger,
      );
  }
}

/** The frames that a wave of any kind needs at once, to be drawn ahead of it. */
export const CROWD_FRAMES: [SpriteSheet, number][] = Object.keys(CREATURES)
  .filter((kind): kind is MonsterKind => kind in CREATURES)
  .flatMap((kind) =>
    Array.from({ length: (LOOKS.hit * 2 + 2) * STEPS }, (_, frame): [SpriteSheet, number] => [
      usualSheetOf(kind),
      frame,
    ]).filter(([, frame]) => !isBoss({ kind }) && (frame < LOOKS.hit * 2 * STEPS || frame % STEPS === 0)),
  );
