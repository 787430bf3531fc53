// Survival's monsters: classic's, a mite and a dragon.
import { HOP } from "../../rules/classic/gaits.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";
import { MONSTER_COLORS, MONSTER_SPRITES } from "../art/monsters.ts";
import { INK, type Pen, type Pose, TAU } from "../art/pen.ts";

export interface Creature {
  draw(pen: Pen, pose: Pose): void;
  color: string;
  /** The radius of its body as drawn, and the ticks in which its movements come round. */
  radius: number;
  cycle: number;
}

const [SCALES, MITE] = ["#2d8f86", "#f76fc0"];

function drawDragon(pen: Pen, { x, time }: Pose): void {
  const beat = Math.sin(time / 7);
  pen.at({ y: -6 + beat * 3 }, () => {
    pen.at({ y: 24, wide: x > 0 ? -1 : 1, turn: beat / 7 }, () => {
      pen.shape("M54 2 70-16 72 10Z", "#ffb347");
      pen.shape("M0-10Q30 22 60-2 46 38-4 16Z", SCALES);
    });
    pen.both(() => {
      pen.at({ x: 20, y: -8, turn: beat * 0.3 }, () => {
        pen.shape("M0-6 26-46 68-28Q55-20 58-2 44-9 38 9 26 0 16 18L0 12Z", "#7b3fb8");
        pen.line("M26-46 58-2M26-46 38 9M26-46 16 18", "#4a2380");
        pen.line("M0-6 26-46 68-28", INK, 8);
        pen.line("M0-6 26-46 68-28", SCALES, 4);
      });
      pen.ball(22, 38, 12, 9, "#1f6c69");
      pen.line("M17 41V46M24 42V47", "#fff6dc", 3);
    });
    pen.ball(0, 10, 33, 33, SCALES);
    pen.ball(0, 19, 20, 22, "#ffd98a");
    pen.line("M-18 18H18M-17 27H17M-10 35H10", "#d9a04f");
    pen.at({ x: x * 8, y: -22 - beat * 2 }, () => {
      pen.both(() => {
        pen.shape("M8-17Q20-24 19-44 34-26 21-9Z", "#fff6dc");
        pen.shape("M22-8 38-10 31-1 36 7 21 8Z", "#ffb347");
      });
      pen.shape("M-6-19 0-32 6-19Z", "#ffb347");
      pen.ball(0, 0, 26, 22, "#38a89a");
      pen.at({ x: x * 5 }, () => {
        pen.shape("M-16 14Q0 42 16 14Z", "#ff8a3d");
        pen.ball(0, 11, 18, 10, "#5cc4ae");
        pen.both(() => {
          pen.shape("M4-3 19-11Q20 2 10 1Z", "#ffe45c");
          pen.spot(12, -3, 1.6, 3.6, INK);
          pen.line("M2-3 21-13", INK, 3.5);
          pen.spot(6, 9, 2, 2.8, INK);
          pen.shape("M7 20 11 28 14 17Z", "#fff");
        });
      });
    });
  });
}

function drawMite(pen: Pen, { x, time }: Pose): void {
  const stride = Math.sin(time / 3);
  pen.both((side) => pen.ball(5, 10 + stride * side * 1.5, 3.4, 2.4, "#a3267a"));
  pen.at({ y: -Math.abs(stride) * 1.5, turn: stride / 9 }, () => {
    pen.shape("M0 10C-14 10-14-1-10-6L-11-12-5-9-2-15 2-10 8-14 9-7C15-1 14 10 0 10Z", MITE);
    pen.at({ x: x * 2.5 }, () =>
      pen.both(() => {
        pen.spot(3.8, 0, 3, 3.4, "#fff");
        pen.spot(3.4, 0.6, 1.5, 1.8, INK);
        pen.line("M1-2.5 7-5", INK, 1.6);
      }),
    );
  });
}

function classic(kind: keyof typeof MONSTER_SPRITES, radius: number, cycle: number): Creature {
  return { draw: MONSTER_SPRITES[kind], color: MONSTER_COLORS[kind], radius, cycle };
}

export const CREATURES: Record<MonsterKind, Creature> = {
  mite: { draw: drawMite, color: MITE, radius: 11, cycle: 3 * TAU },
  slime: classic("slime", 20, HOP.cycle),
  bat: classic("bat", 16, 2.5 * TAU),
  crab: classic("crab", 20, 6 * TAU),
  boar: classic("boar", 22, 3.5 * TAU),
  ghost: classic("ghost", 19, 12 * TAU),
  spider: classic("spider", 19, 2.2 * TAU),
  eye: classic("eye", 18, 10 * TAU),
  imp: classic("imp", 16, 7 * TAU),
  golem: classic("golem", 28, 7 * TAU),
  king: classic("boss", 41, 9 * TAU),
  dragon: { draw: drawDragon, color: SCALES, radius: 42, cycle: 7 * TAU },
};
