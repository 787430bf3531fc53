// What the monsters throw, spin and announce.
import type { Survival, Warning } from "../../rules/survival/state.ts";
import { GAITS, SECOND } from "../../rules/survival/tuning.ts";
import { INK, type Pen, TAU } from "../art/pen.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, COLORS, type SpriteSheet } from "./sprites.ts";

const NARROW = 24;

const ORB: SpriteSheet = {
  reach: 18,
  paint(pen) {
    const { radius } = GAITS.eye.orb;
    pen.spot(0, 0, radius + 8, radius + 8, `${COLORS.danger}50`);
    pen.ball(0, 0, radius + 3, radius + 3, COLORS.white);
    pen.spot(0, 0, radius - 0.5, radius - 0.5, COLORS.danger);
  },
};

const WEB: SpriteSheet = {
  reach: GAITS.spider.web.radius + 4,
  paint(pen) {
    pen.at({ size: GAITS.spider.web.radius / 46 }, () => {
      pen.spot(0, 0, 45, 45, `${INK}40`);
      around(pen, 8, () => {
        pen.line("M0 0H46M15 0Q11 5 10.6 10.6M29 0Q22 9 20.5 20.5", "#ffffffc8", 1.5);
        pen.line("M43 0Q34 14 30.4 30.4", COLORS.danger, 2);
      });
    });
  },
};

export function drawWebs(screen: Screen, { webs, tick }: Survival): void {
  for (const { x, y, until } of webs) {
    screen.pen.canvas.globalAlpha = Math.min(1, 0.3 + Math.max(0, until - tick) / SECOND);
    screen.stamp(WEB, 0, x, y);
  }
  screen.pen.canvas.globalAlpha = 1;
}

/** A circle grows from its middle, and a lane along its length. */
function outline({ canvas }: Pen, { x, y, radius, way, length }: Warning, share: number): void {
  canvas.beginPath();
  if (length === 0) canvas.arc(x, y, radius * share, 0, TAU);
  else {
    // Straight sides, which cost a fraction of what curves do, to a point where the charge ends.
    const [start, end] = [-radius, length * share];
    for (const [along, across] of [
      [start, -radius],
      [end, -radius],
      [end + radius, 0],
      [end, radius],
      [start, radius],
    ] as const)
      canvas.lineTo(x + way.x * along - way.y * across, y + way.y * along + way.x * across);
  }
  canvas.closePath();
}

function stroke({ canvas }: Pen, color: string, width: number): void {
  canvas.strokeStyle = color;
  canvas.lineWidth = width;
  canvas.stroke();
}

function eachWarning(
  screen: Screen,
  { warnings }: Survival,
  draw: (pen: Pen, warning: Warning) => void,
): void {
  screen.trace((pen) => {
    for (const each of warnings) if (screen.sees(each.x, each.y, each.radius + each.length)) draw(pen, each);
  });
}

/** On the ground, under the monsters. */
export function fillWarnings(screen: Screen, run: Survival, { lag }: Moment): void {
  eachWarning(screen, run, (pen, warning) => {
    const filled = Math.max(0, 1 - (warning.left + lag) / warning.ticks);
    // Thin red on grass is brown, so the part that is not yet filled is paler instead.
    for (const [share, color] of [
      [1, "#ff9db290"],
      [filled, `${COLORS.danger}a0`],
    ] as const) {
      outline(pen, warning, share);
      pen.canvas.fillStyle = color;
      pen.canvas.fill();
    }
  });
}

/** Over the monsters, so that no crowd hides them. */
export function drawThreats(screen: Screen, run: Survival, { lag }: Moment): void {
  eachWarning(screen, run, (pen, warning) => {
    outline(pen, warning, 1);
    // Boars charge in herds, and bold lanes would be a tangle.
    const isWide = warning.radius > NARROW;
    if (isWide) stroke(pen, COLORS.white, 6);
    stroke(pen, COLORS.danger, isWide ? 3.5 : 2.5);
  });
  for (const { x, y, dx, dy } of run.orbs) screen.stamp(ORB, 0, x - dx * lag, y - dy * lag);
}
