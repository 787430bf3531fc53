// The player's weapons that stay on the field. Those that strike and are gone are in strikes.ts.
import { ATTACKS, EVOLVED, type WeaponId } from "../../rules/survival/arsenal.ts";
import { statsOf } from "../../rules/survival/build.ts";
import { HEADINGS } from "../../rules/survival/geometry.ts";
import type { Survival } from "../../rules/survival/state.ts";
import { drawWeapon } from "../art/items.ts";
import { type Pen, TAU } from "../art/pen.ts";
import { drawPuffball } from "./icons.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, COLORS, frameFacing, type SpriteSheet, tint } from "./sprites.ts";

const WAYS = 24;

export function isEvolved({ weapons }: Survival, weapon: WeaponId): boolean {
  return weapons.some(({ id, level }) => id === weapon && level === EVOLVED);
}

function turning(reach: number, draw: (pen: Pen) => void): SpriteSheet {
  return { reach, paint: (pen, frame) => pen.at({ turn: (frame * TAU) / WAYS }, () => draw(pen)) };
}

const BOLT = turning(24, (pen) => {
  pen.patch("M2-5-22 0 2 5Z", `${COLORS.own}80`);
  pen.spot(0, 0, 8, 5, "#1c8fb3");
  pen.spot(0.5, 0, 6.5, 3.5, "#d8fcff");
});
const HAIL = turning(30, (pen) => {
  pen.patch("M0-5-29 0 0 5Z", "#ffffff70");
  pen.patch("M14 0 0-6-11 0 0 6Z", "#3f7fd6");
  pen.patch("M11 0 0-4.4-8 0Z", COLORS.white);
  pen.patch("M11 0 0 4.4-8 0Z", COLORS.frost);
});
const FIST = turning(38, (pen) => {
  pen.patch("M-8-8-36 5-8 8Z", "#ffffff55");
  pen.at({ size: 1.2 }, () => drawWeapon(pen, "fist"));
});
const GAUNTLET = turning(44, (pen) => {
  pen.at({ size: 1.45 }, () => drawWeapon(pen, "fist"));
  tint(pen, "#5bb8ff90");
  pen.patch("M-19-9-42 5-19 9Z", `${COLORS.own}70`);
});

/** Not yet armed, armed, and the same two of a fairy ring. */
const PUFFBALL: SpriteSheet = {
  reach: 28,
  paint(pen, frame) {
    const isFairy = frame >= 2;
    pen.at({ size: (frame % 2 ? 0.7 : 0.45) * (isFairy ? 1.25 : 1) }, () => {
      if (isFairy) around(pen, 9, () => pen.spot(25, 0, 3, 3, "#c8fff0"));
      drawPuffball(pen, isFairy ? "#4fd8c0" : "#c9a877");
    });
  },
};

export function drawMines(screen: Screen, run: Survival): void {
  const row = isEvolved(run, "mines") ? 2 : 0;
  for (const { x, y, laidAt } of run.mines)
    screen.stamp(PUFFBALL, row + (run.tick - laidAt < ATTACKS.mine.arms ? 0 : 1), x, y);
}

const FLICKERS = 4;
/** A row of flickers, and the same for a fire that is going out. */
const CAMPFIRE: SpriteSheet = {
  reach: 36,
  paint(pen, frame) {
    const flicker = Math.sin((frame * TAU) / FLICKERS);
    pen.spot(0, 8, 26, 14, "#ff8a1f50");
    pen.at({ y: 10, size: frame < FLICKERS ? 1 : 0.6, tall: 1 + flicker / 8, turn: flicker / 10 }, () => {
      pen.patch("M0 4C-22 4-19-14-12-24L-7-16Q-6-28 2-36 4-22 9-17L14-24C21-10 20 4 0 4Z", "#ff8a1f");
      pen.patch("M0 3C-13 3-9-10 0-20 9-10 13 3 0 3Z", "#ffe45c");
    });
  },
};

export function drawFires(screen: Screen, { fires, tick }: Survival, { time, reducesMotion }: Moment): void {
  for (const { x, y, until } of fires) {
    const flicker = reducesMotion ? 0 : Math.floor(time / 5 + until) % FLICKERS;
    screen.stamp(CAMPFIRE, flicker + (until - tick < 30 ? FLICKERS : 0), x, y);
  }
}

export function drawArms(screen: Screen, run: Survival, { lag, time, hero }: Moment): void {
  const shot = isEvolved(run, "blaster") ? HAIL : BOLT;
  for (const { x, y, dx, dy } of run.shots)
    screen.stamp(shot, frameFacing(dx, dy, WAYS), x - dx * lag, y - dy * lag);

  const fists = run.weapons.find(({ id }) => id === "fist");
  if (!fists) return;
  // The rules move them in 64ths of a circle, which would judder.
  const { count, size } = statsOf(run, fists);
  for (let at = 0; at < count; at++) {
    const turn = TAU * ((time * ATTACKS.fist.turn) / HEADINGS + at / count);
    const [x, y] = [Math.cos(turn), Math.sin(turn)];
    screen.stamp(
      fists.level === EVOLVED ? GAUNTLET : FIST,
      frameFacing(-y, x, WAYS),
      hero.x + x * size,
      hero.y + y * size,
    );
  }
}
