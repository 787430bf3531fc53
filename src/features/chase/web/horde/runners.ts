// The two who must never be lost in the crowd: the player, and the golden monster.
import { memoize } from "es-toolkit";
import { dashChargesOf, fullHealthOf } from "../../rules/survival/build.ts";
import type { CharacterId } from "../../rules/survival/cast.ts";
import { hasBubble } from "../../rules/survival/dangers.ts";
import type { Survival } from "../../rules/survival/state.ts";
import { INK, TAU } from "../art/pen.ts";
import { drawCatchable } from "../art/runners.ts";
import { CHARACTER_ART } from "./characters.ts";
import { drawBar } from "./crowd.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, beneath, COLORS, frameFacing, outline, type SpriteSheet, tint } from "./sprites.ts";

const [WAYS, STRIDES] = [8, 6];
/** After the strides of each way. A trail has three frames, each fainter. */
const [STANDING, TRAIL, FRAMES_A_WAY] = [STRIDES, STRIDES + 1, STRIDES + 4];
const RING = 27;
const CHARGES = 32;
const CROWDED = 60;
const LOW_HEALTH = 0.3;
const DROP = "M0-6Q6 2 3 4 0 6-3 4-6 2 0-6Z";

const heroSheetOf = memoize(
  (id: CharacterId): SpriteSheet => ({
    reach: 44,
    paint(pen, frame) {
      const [turn, stride] = [(Math.floor(frame / FRAMES_A_WAY) * TAU) / WAYS, frame % FRAMES_A_WAY];
      const pose = { x: Math.cos(turn), y: Math.sin(turn), time: (stride * 2.4 * TAU) / STRIDES };
      const alpha = stride < TRAIL ? 1 : 0.36 - (stride - TRAIL) * 0.12;
      pen.at({ size: 0.95, alpha }, () => CHARACTER_ART[id](pen, pose, stride !== STANDING));
      if (stride >= TRAIL) tint(pen, COLORS.own);
      else outline(pen, COLORS.white, 2);
    },
  }),
);

/** A frame for each step of the first charge, and one more for a second. */
const DASH_RING: SpriteSheet = {
  reach: RING + 7,
  paint(pen, frame) {
    const [charge, isReady] = [Math.min(frame, CHARGES), frame >= CHARGES];
    if (frame > CHARGES) pen.ring(0, 0, RING + 4.5, COLORS.own, 2);
    pen.spot(0, 0, RING, RING, `${INK}b0`);
    pen.ring(0, 0, RING, INK, 6);
    pen.canvas.beginPath();
    pen.canvas.arc(0, 0, RING, TAU / 4, TAU * (0.25 + charge / CHARGES));
    pen.canvas.strokeStyle = isReady ? COLORS.own : COLORS.white;
    pen.canvas.lineWidth = isReady ? 3.5 : 2;
    pen.canvas.stroke();
  },
};
const SAFETY: SpriteSheet = { reach: RING + 8, paint: (pen) => pen.ring(0, 0, RING + 6, COLORS.white, 2.5) };

const BUBBLE: SpriteSheet = {
  reach: RING + 16,
  paint(pen) {
    pen.spot(0, 0, RING + 12, RING + 12, "#d8c8ff30");
    pen.ring(0, 0, RING + 12, "#f0e0ffc0", 2);
    pen.line("M-28-16Q-22-28-10-31", COLORS.white, 3.5);
  },
};

/** Over the player's head, once there is a crowd to be lost in. */
const MARKER: SpriteSheet = {
  reach: 16,
  paint(pen) {
    pen.shape("M-11-8 0-4 11-8 0 9Z", COLORS.own);
    outline(pen, COLORS.white, 1.5);
  },
};

/** Its ring closes as the dash comes back, and is doubled while nothing can hurt it. */
export function drawHero(screen: Screen, run: Survival, { hero: { x, y }, time }: Moment): void {
  const { facing, dx, dy, dashing, safe, health } = run.player;
  const [sheet, way] = [heroSheetOf(run.character), frameFacing(facing.x, facing.y, WAYS) * FRAMES_A_WAY];
  if (dashing > 0)
    for (const back of [3, 2, 1])
      screen.stamp(sheet, way + TRAIL + back - 1, x - dx * back * 1.8, y - dy * back * 1.8);
  const charges = dashChargesOf(run);
  screen.stamp(DASH_RING, charges >= 2 ? CHARGES + 1 : Math.floor(CHARGES * Math.min(1, charges)), x, y);
  if (safe > 0) screen.stamp(SAFETY, 0, x, y);
  const isRunning = Math.abs(dx) + Math.abs(dy) > 0.5 && !run.ending;
  screen.stamp(sheet, way + (isRunning ? Math.floor(time / 3) % STRIDES : STANDING), x, y);
  if (hasBubble(run)) screen.stamp(BUBBLE, 0, x, y);
  if (run.monsters.length > CROWDED) screen.stamp(MARKER, 0, x, y - RING - 18);
  const share = health / fullHealthOf(run);
  drawBar(screen, x, y + RING + 7, 48, share, share > LOW_HEALTH ? COLORS.health : COLORS.low);
}

/** A row of strides for each of: fleeing left, fleeing right, panting left, panting right. */
const GOLDEN: SpriteSheet = {
  reach: 48,
  paint(pen, frame) {
    const [row, beat] = [Math.floor(frame / STRIDES), (frame % STRIDES) / STRIDES];
    const pose = { x: row % 2 ? 0.9 : -0.9, y: 0.3, time: beat * 4 * Math.PI };
    if (row < 2) drawCatchable(pen, pose, true);
    else {
      const heave = Math.sin(beat * TAU) * 0.07;
      pen.at({ y: 3, wide: 1.1 + heave, tall: 0.86 - heave }, () => {
        drawCatchable(pen, { ...pose, time: 0 }, false);
        pen.ball(pose.x * 5, 10, 3, 4.5, "#ff7e9d");
      });
      pen.both(() =>
        pen.at({ x: 19 + beat * 9, y: -14 + beat * beat * 10 }, () => pen.shape(DROP, COLORS.frost)),
      );
    }
    outline(pen, COLORS.white, 2);
    beneath(pen, () => {
      pen.spot(0, -2, 30, 30, `${COLORS.gold}55`);
      if (row < 2)
        pen.at({ y: -2, turn: (beat * TAU) / 10 }, () =>
          around(pen, 10, () => pen.patch("M0 0 45-6V6Z", "#fff2a870")),
        );
    });
  },
};

export function drawGolden(screen: Screen, { golden, tick }: Survival, { time, lag }: Moment): void {
  if (!golden) return;
  const [x, y] = [golden.x - golden.dx * lag, golden.y - golden.dy * lag];
  const row = (golden.breath < 0 ? 2 : 0) + (golden.dx > 0 ? 1 : 0);
  screen.stamp(GOLDEN, row * STRIDES + (Math.floor(time / 3) % STRIDES), x, y);
  if (golden.slowedUntil > tick) screen.ring({ x, y: y - 2 }, 31, `${COLORS.frost}ff`, 4);
}
