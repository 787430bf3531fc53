// How each thing that happens in an instant is shown, as `age` goes from 0 to 1.
import { memoize } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { ATTACKS } from "../../rules/survival/arsenal.ts";
import type { Circle } from "../../rules/survival/cast.ts";
import type { Point } from "../../rules/survival/geometry.ts";
import { MONSTERS, type MonsterKind } from "../../rules/survival/tuning.ts";
import { type Pen, TAU } from "../art/pen.ts";
import { CREATURES } from "./creatures.ts";
import { STAR } from "./crowd.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, COLORS, frameFacing, type SpriteSheet } from "./sprites.ts";

export type Animation = (screen: Screen, age: number, moment: Moment) => void;
type Ray = Point & { way: Point; length: number };

const FRAMES = 7;
const [FIRE_FRAMES, FIRE_WAYS] = [4, 16];
const TONGUE = "M-16 0C-14-12-2-13 13-10L7-5Q16-5 24 1 14 2 9 5L15 10C0 13-14 12-16 0Z";
const PRISM = ["#b79bff", "#7ff3ff", "#9dffb0", "#fff27a"];

function frameAt(age: number): number {
  return Math.min(FRAMES - 1, Math.floor(age * FRAMES));
}

function eased(age: number): number {
  return 1 - (1 - age) ** 3;
}

function fading(reach: number, draw: (pen: Pen, age: number) => void): SpriteSheet {
  return { reach, paint: (pen, frame) => draw(pen, frame / FRAMES) };
}

/** A row of frames for each way that it can fly. */
function fire(outer: string, middle: string, inner: string): SpriteSheet {
  const paint = (pen: Pen, frame: number): void => {
    const [age, turn] = [
      (frame % FIRE_FRAMES) / FIRE_FRAMES,
      (Math.floor(frame / FIRE_FRAMES) * TAU) / FIRE_WAYS,
    ];
    pen.at({ turn, size: 0.75 + age * 0.75, alpha: 0.95 - age * 0.6 }, () => {
      pen.patch(TONGUE, outer);
      pen.at({ x: -3, size: 0.7 }, () => pen.patch(TONGUE, middle));
      pen.at({ x: -6, size: 0.4 }, () => pen.patch(TONGUE, inner));
    });
  };
  return { reach: 34, paint };
}

const [FIRE, BLUE_FIRE] = [fire("#ff8a1f", "#ffc933", "#fffbd0"), fire("#2f7bf0", "#6fd8ff", "#ffffff")];

function motes(color: string, size = 1): SpriteSheet {
  return fading(8 * size, (pen, age) =>
    pen.at({ size: size * (1.2 - age), turn: age * 2 }, () => pen.patch(STAR, color)),
  );
}

function cloud(color: string): SpriteSheet {
  return fading(22, (pen, age) => pen.spot(0, 0, 20 - age * 14, 18 - age * 13, color));
}

export const MOTES = {
  frost: motes("#eafaff", 1.5),
  gold: motes(COLORS.gold, 2),
  health: motes(COLORS.health, 1.4),
  own: motes(COLORS.own, 1.4),
  spores: cloud("#f5ecd0a0"),
  fairy: cloud("#a8ffe8a0"),
  fire: cloud("#ffb03090"),
  dust: cloud("#e8dcc8c0"),
  thorn: motes("#8be68b", 1.8),
  blast: cloud(`${COLORS.danger}c0`),
};

const popOf = memoize((kind: MonsterKind) => {
  const { radius } = MONSTERS[kind];
  return fading(radius * 2.3, (pen, age) => {
    const [out, size] = [radius * (0.6 + 1.3 * eased(age)), radius * 0.36 * (1 - age)];
    if (age < 0.4) pen.ring(0, 0, radius * (0.6 + age * 2), "#ffffffb0", radius * (0.45 - age));
    around(pen, 7, (at) => pen.spot(out * (at % 2 ? 1 : 0.75), 0, size * 1.3, size, CREATURES[kind].color));
  });
});

export function pop(kind: MonsterKind, { x, y }: Point): Animation {
  return (screen, age) => screen.stamp(popOf(kind), frameAt(age), x, y);
}

/** Tongues of fire that fan out from the player. */
export function flame({ way, length }: Ray, isEvolved: boolean): Animation {
  const [aim, spread] = [Math.atan2(way.y, way.x), Math.acos(ATTACKS.flame.cone) * 0.8];
  const tongues = [1, 2, 3, 4].flatMap((rank) =>
    Array.from({ length: rank + 1 }, (_, at) => ({
      turn: aim + spread * ((2 * at) / rank - 1) * (0.6 + Math.random() * 0.4),
      reach: (rank - Math.random() * 0.6) / 4,
    })),
  );
  return (screen, age, { hero }) => {
    for (const { turn, reach } of tongues) {
      const out = 20 + (length - 26) * reach * (0.35 + 0.65 * eased(age));
      const [x, y] = [Math.cos(turn), Math.sin(turn)];
      const frame =
        frameFacing(x, y, FIRE_WAYS) * FIRE_FRAMES + Math.floor((reach * 0.4 + age * 0.6) * FIRE_FRAMES);
      screen.stamp(isEvolved ? BLUE_FIRE : FIRE, frame, hero.x + x * out, hero.y + y * out);
    }
  };
}

/** The last two digits of a colour, in sixteen steps. */
function hexOf(alpha: number): string {
  return Math.round(alpha * 15)
    .toString(16)
    .repeat(2);
}

function glow(screen: Screen, path: Point[], color: string, width: number, alpha: number): void {
  screen.stroke(path, color + hexOf(alpha * 0.65), width);
  screen.stroke(path, COLORS.white + hexOf(alpha), width / 3);
}

/** A straight streak that thins away. */
export function streak(path: Point[], color: string, width: number): Animation {
  return (screen, age, { reducesMotion }) =>
    glow(screen, path, color, width * (1 - age), reducesMotion ? 0.4 : 0.9);
}

export function beam({ x, y, way, length }: Ray, isEvolved: boolean): Animation {
  const color = isEvolved ? must(PRISM[(way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0)]) : "#c9a2ff";
  const path = [20, length].map((out) => ({ x: x + way.x * out, y: y + way.y * out }));
  return streak(path, color, ATTACKS.beam.radius * 1.5);
}

export function spark(path: Point[], color: string): Animation {
  const stray = (): number => (Math.random() - 0.5) * 24;
  const jagged = path.flatMap((to, at) => {
    const from = path[at - 1];
    const kinks = from
      ? [1 / 3, 2 / 3].map((share) => ({
          x: from.x + (to.x - from.x) * share + stray(),
          y: from.y + (to.y - from.y) * share + stray(),
        }))
      : [];
    return [...kinks, to];
  });
  return (screen, age, { reducesMotion }) =>
    glow(screen, jagged, color, 7 - age * 3, (reducesMotion ? 0.5 : 1) * (1 - age * age));
}

/** A ring that spreads to the circle's edge, with `count` motes on it. */
export function ripple({ x, y, radius }: Circle, color: string, mote: SpriteSheet, count: number): Animation {
  const offset = Math.random();
  return (screen, age) => {
    const out = radius * (0.35 + 0.65 * eased(age));
    screen.ring({ x, y }, out, color + hexOf(0.8 * (1 - age)), 7 - age * 5);
    for (let at = 0; at < count; at++) {
      const [turn, away] = [offset + (at * TAU) / count, out * (at % 2 ? 0.9 : 0.68)];
      screen.stamp(mote, frameAt(age), x + Math.cos(turn) * away, y + Math.sin(turn) * away);
    }
  };
}

const GLYPHS = "0123456789-";

/** A frame for each glyph. */
function digits(size: number, color: string): SpriteSheet {
  return { reach: size, isExact: true, paint: (pen, at) => pen.text(GLYPHS.charAt(at), 0, 0, size, color) };
}

export const NUMBERS = {
  small: digits(15, COLORS.white),
  large: digits(21, "#fff27a"),
  hurt: digits(28, COLORS.danger),
};

export function number(sheet: SpriteSheet, value: number, { x, y }: Point): Animation {
  const drift = (Math.random() - 0.5) * 30;
  const glyphs = [...String(Math.round(value))].map((glyph) => GLYPHS.indexOf(glyph));
  return (screen, age, { reducesMotion }) => {
    const flown = reducesMotion ? 0.5 : eased(age);
    glyphs.forEach((glyph, at) => {
      const along = (at - (glyphs.length - 1) / 2) * sheet.reach * 0.58;
      screen.stamp(sheet, glyph, x + drift * flown + along, y - 14 - 26 * flown);
    });
  };
}
