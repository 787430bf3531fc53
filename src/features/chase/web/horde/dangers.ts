// What the monsters throw, spin and announce.
import { memoize } from "es-toolkit";
import { clamp, range } from "#kernel/numbers.ts";
import { ahead, HEADINGS, heading, type Point } from "../../rules/survival/geometry.ts";
import type { Survival, Warning } from "../../rules/survival/state.ts";
import { GAITS, SECOND } from "../../rules/survival/tuning.ts";
import { INK } from "../art/pen.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, COLORS, type SpriteSheet } from "./sprites.ts";

const NARROW = 24;
/** In so many steps, over its last second. */
const WEB_FADES = 3;
const ROCK_FALLS = { ticks: 24, speed: 22 };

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
  paint(pen, fading) {
    pen.at({ size: GAITS.spider.web.radius / 46, alpha: 1 - fading / (WEB_FADES + 1) }, () => {
      pen.spot(0, 0, 45, 45, `${INK}40`);
      around(pen, 8, () => {
        pen.line("M0 0H46M15 0Q11 5 10.6 10.6M29 0Q22 9 20.5 20.5", "#ffffffc8", 1.5);
        pen.line("M43 0Q34 14 30.4 30.4", COLORS.danger, 2);
      });
    });
  },
};

const ROCK: SpriteSheet = {
  reach: 80,
  paint(pen) {
    pen.patch("M-19 4 36-76 18 8Z", "#ff8a1fb0");
    pen.patch("M-12 0 22-48 12 4Z", "#ffe45c");
    pen.shape("M-19-4-9-17 9-17 19-3 13 15-9 17Z", "#6b5560");
    pen.spot(-4, 3, 5, 4, "#463844");
  },
};

const ringOf = memoize(
  (radius: number): SpriteSheet => ({
    reach: radius + 4,
    paint(pen) {
      pen.ring(0, 0, radius, COLORS.white, 6);
      pen.ring(0, 0, radius, COLORS.danger, 3.5);
    },
  }),
);

export function drawWebs(screen: Screen, { webs, tick }: Survival): void {
  for (const { x, y, until } of webs)
    screen.stamp(WEB, Math.round(WEB_FADES * clamp(1 - (until - tick) / SECOND, 0, 1)), x, y);
}

/** A circle grows from its middle, and a lane along its length, to a point where the charge ends. */
function outlineOf(warning: Warning, share: number): Point[] {
  const { x, y, radius, way, length } = warning;
  if (length === 0) return range(HEADINGS / 2).map((at) => ahead(warning, heading(at * 2), radius * share));
  const corner = (along: number, across: number): Point => ({
    x: x + way.x * along - way.y * across,
    y: y + way.y * along + way.x * across,
  });
  const end = length * share;
  return [
    corner(-radius, -radius),
    corner(end, -radius),
    corner(end + radius, 0),
    corner(end, radius),
    corner(-radius, radius),
  ];
}

function warningsInSight(screen: Screen, { warnings }: Survival): Warning[] {
  return warnings.filter(({ x, y, radius, length }) => screen.sees(x, y, radius + length));
}

/** On the ground, under the monsters. */
export function fillWarnings(screen: Screen, run: Survival, { lag }: Moment): void {
  for (const warning of warningsInSight(screen, run)) {
    // Thin red on grass is brown, so the part that is not yet filled is paler instead.
    screen.fill(outlineOf(warning, 1), "#ff9db290");
    screen.fill(
      outlineOf(warning, Math.max(0, 1 - (warning.left + lag) / warning.ticks)),
      `${COLORS.danger}a0`,
    );
  }
}

/** Over the monsters, so that no crowd hides them. */
export function drawThreats(screen: Screen, run: Survival, { lag }: Moment): void {
  for (const warning of warningsInSight(screen, run)) {
    const { x, y, radius, length, left, by } = warning;
    if (length === 0) screen.stamp(ringOf(radius), 0, x, y);
    else {
      const corners = outlineOf(warning, 1);
      const path = [...corners, ...corners.slice(0, 1)];
      // Boars charge in herds, and bold lanes would be a tangle.
      if (radius > NARROW) screen.stroke(path, `${COLORS.white}ff`, 6);
      screen.stroke(path, `${COLORS.danger}ff`, radius > NARROW ? 3.5 : 2.5);
    }
    const height = (left + lag) * ROCK_FALLS.speed;
    if (by === 0 && left < ROCK_FALLS.ticks) screen.stamp(ROCK, 0, x + height * 0.45, y - height);
  }
  for (const { x, y, dx, dy } of run.orbs) screen.stamp(ORB, 0, x - dx * lag, y - dy * lag);
}
