// What the monsters throw, spin and announce.
import type { Survival, Warning } from "../../rules/survival/state.ts";
import { GAITS, SECOND } from "../../rules/survival/tuning.ts";
import { INK, type Pen, TAU } from "../art/pen.ts";
import { around, type Film } from "./film.ts";
import { COLORS } from "./palette.ts";
import type { Moment, Screen } from "./screen.ts";

const ORB: Film = {
  reach: 18,
  paint(pen) {
    const { radius } = GAITS.eye.orb;
    pen.spot(0, 0, radius + 8, radius + 8, `${COLORS.danger}50`);
    pen.ball(0, 0, radius + 3, radius + 3, COLORS.white);
    pen.spot(0, 0, radius - 0.5, radius - 0.5, COLORS.danger);
  },
};

const WEB: Film = {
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
  const turn = Math.atan2(way.y, way.x);
  canvas.beginPath();
  if (length === 0) canvas.arc(x, y, radius * share, 0, TAU);
  else {
    canvas.arc(x, y, radius, turn + TAU / 4, turn - TAU / 4);
    canvas.arc(
      x + way.x * length * share,
      y + way.y * length * share,
      radius,
      turn - TAU / 4,
      turn + TAU / 4,
    );
  }
  canvas.closePath();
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
    pen.canvas.fillStyle = `${COLORS.danger}58`;
    for (const share of [1, Math.max(0, 1 - (warning.left + lag) / warning.ticks)]) {
      outline(pen, warning, share);
      pen.canvas.fill();
    }
  });
}

/** Over the monsters, so that no crowd hides them. */
export function drawThreats(screen: Screen, run: Survival, { lag }: Moment): void {
  eachWarning(screen, run, (pen, warning) => {
    outline(pen, warning, 1);
    for (const [strokeStyle, lineWidth] of [
      [COLORS.white, 6],
      [COLORS.danger, 3.5],
    ]) {
      Object.assign(pen.canvas, { strokeStyle, lineWidth });
      pen.canvas.stroke();
    }
  });
  for (const { x, y, dx, dy } of run.orbs) screen.stamp(ORB, 0, x - dx * lag, y - dy * lag);
}
