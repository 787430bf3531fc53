// The monsters on the field.
import { isBoss } from "../../rules/survival/spawning.ts";
import type { Monster, Survival } from "../../rules/survival/state.ts";
import { MONSTERS, type MonsterKind, SURVIVAL } from "../../rules/survival/tuning.ts";
import { INK, type Pen, TAU } from "../art/pen.ts";
import { CREATURES } from "./creatures.ts";
import type { Moment, Screen } from "./screen.ts";
import { beneath, COLORS, memoize, outline, type SpriteSheet, tint } from "./sprites.ts";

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

export function drawBar(pen: Pen, x: number, y: number, width: number, share: number, color: string): void {
  pen.bar(x - width / 2 - 2, y - 2, width + 4, 9, INK);
  if (share > 0) pen.bar(x - width / 2, y, Math.max(4, width * share), 5, color);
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

/** Elites and bosses stand in front of the rest. */
export function drawCrowd(screen: Screen, run: Survival, moment: Moment): void {
  const { lag, time, reducesMotion } = moment;
  const depthOf = (monster: Monster): number => monster.y + (monster.isElite || isBoss(monster) ? 1e4 : 0);
  const seen = run.monsters.filter(({ x, y, radius }) => screen.sees(x, y, radius * 2.3));
  for (const monster of seen.sort((a, b) => depthOf(a) - depthOf(b))) {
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
      screen.trace((pen) =>
        drawBar(pen, x, y + radius * 1.3 + 4, radius * 2, monster.health / monster.fullHealth, COLORS.danger),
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
