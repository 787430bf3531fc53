// What lies on the field to be picked up, and the arrows to what is out of sight.
import { memoize } from "es-toolkit";
import type { Point } from "../../rules/survival/geometry.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import type { PickupKind, Survival } from "../../rules/survival/state.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";
import { INK, type Pen, TAU } from "../art/pen.ts";
import { drawCatchable } from "../art/runners.ts";
import { CREATURES } from "./creatures.ts";
import { ICONS } from "./icons.ts";
import type { Moment, Screen } from "./screen.ts";
import { around, COLORS, frameFacing, type SpriteSheet } from "./sprites.ts";

const SPINS = 6;
const HEAP = 4;
const FRONT = { x: 0, y: 0.4, time: 0 };
/** How far the arrows keep from the sides, in the page's pixels. */
const INSET = 48;
/** Of the height. The player is in the middle, and an arrow that points up must stay above them. */
const LOWEST_TOP = 0.42;
const WAYS = 32;

/** The second row is for a heap's worth. */
const COIN: SpriteSheet = {
  reach: 12,
  paint(pen, frame) {
    pen.at({ size: frame < SPINS ? 0.62 : 0.95 }, () => {
      const width = 3.5 + 5.5 * Math.abs(Math.cos((frame * Math.PI) / SPINS));
      pen.spot(0, 0, width + 1.8, 10.8, "#7a4b12");
      pen.spot(0, 0, width, 9, "#ffc933");
      pen.spot(-width / 5, -1.5, width * 0.45, 5, "#fff2a8");
    });
  },
};

function drawBadge(pen: Pen, color: string, draw: () => void): void {
  pen.ball(0, 0, 20, 20, color);
  pen.spot(0, 0, 16, 16, COLORS.night);
  draw();
}

function drawChest(pen: Pen): void {
  around(pen, 8, () => pen.patch("M0 0 46-8V8Z", "#e0b8ff90"));
  pen.at({ size: 1.35 }, () => ICONS.chest(pen));
}

const prizeSheetOf = memoize(
  (kind: Exclude<PickupKind, "coin">): SpriteSheet => ({
    reach: kind === "chest" ? 48 : 24,
    paint: (pen) =>
      kind === "chest"
        ? drawChest(pen)
        : drawBadge(pen, kind === "heart" ? COLORS.health : COLORS.own, () =>
            pen.at({ size: 0.75 }, () => ICONS[kind === "freeze" ? "frost" : kind](pen)),
          ),
  }),
);

export function drawCoins(screen: Screen, { pickups }: Survival, { time, reducesMotion }: Moment): void {
  for (const { kind, x, y, worth, isPulled } of pickups) {
    if (kind !== "coin") continue;
    const spin = reducesMotion || isPulled ? 0 : Math.floor(time / 7 + x) % SPINS;
    screen.stamp(COIN, spin + (worth >= HEAP ? SPINS : 0), x, y);
  }
}

export function drawPrizes(screen: Screen, { pickups }: Survival, { time, reducesMotion }: Moment): void {
  for (const { kind, x, y } of pickups)
    if (kind !== "coin")
      screen.stamp(prizeSheetOf(kind), 0, x, y + (reducesMotion ? 0 : Math.sin(time / 10) * 2.5));
}

function arrow(color: string, size: number, draw: (pen: Pen) => void): SpriteSheet {
  const paint = (pen: Pen, frame: number): void =>
    pen.at({ size }, () => {
      pen.at({ turn: (frame * TAU) / WAYS }, () => {
        pen.line("M14-14 35 0 14 14Z", COLORS.white, 6);
        pen.patch("M14-14 35 0 14 14Z", color);
        pen.line("M14-14 35 0 14 14Z", INK);
      });
      drawBadge(pen, color, () => draw(pen));
    });
  return { reach: 40 * size, paint };
}

const TO_GOLDEN = arrow(COLORS.gold, 1.2, (pen) =>
  pen.at({ size: 0.62, y: 5 }, () => drawCatchable(pen, FRONT, false)),
);
const TO_HEART = arrow(COLORS.health, 0.8, (pen) => pen.at({ size: 0.7 }, () => ICONS.heart(pen)));
const TO_CHEST = arrow("#c9a2ff", 1, (pen) => pen.at({ size: 0.7 }, () => ICONS.chest(pen)));
const toBoss = memoize((kind: MonsterKind) =>
  arrow(COLORS.danger, 1.2, (pen) => pen.at({ size: 0.3, y: 3 }, () => CREATURES[kind].draw(pen, FRONT))),
);

function point(screen: Screen, sheet: SpriteSheet, { hero: from, covered }: Moment, { x, y }: Point): void {
  if (screen.sees(x, y, 10)) return;
  const { left, top, width, height, scale, sharpness } = screen;
  const [side, above] = [
    (INSET * sharpness) / scale,
    Math.min(height * LOWEST_TOP, (covered * sharpness) / scale + sheet.reach),
  ];
  const [dx, dy] = [x - from.x, y - from.y];
  const share = Math.min(
    Math.abs(((dx > 0 ? left + width - side : left + side) - from.x) / dx),
    Math.abs(((dy > 0 ? top + height - side : top + above) - from.y) / dy),
  );
  screen.stamp(sheet, frameFacing(dx, dy, WAYS), from.x + dx * share, from.y + dy * share);
}

/** To the nearest heart only, since they gather. */
export function drawArrows(screen: Screen, { pickups, monsters, golden }: Survival, moment: Moment): void {
  const { hero } = moment;
  const awayOf = ({ x, y }: Point): number => Math.hypot(x - hero.x, y - hero.y);
  const [heart] = pickups.filter(({ kind }) => kind === "heart").sort((a, b) => awayOf(a) - awayOf(b));
  if (heart) point(screen, TO_HEART, moment, heart);
  for (const pickup of pickups) if (pickup.kind === "chest") point(screen, TO_CHEST, moment, pickup);
  for (const monster of monsters) if (isBoss(monster)) point(screen, toBoss(monster.kind), moment, monster);
  if (golden) point(screen, TO_GOLDEN, moment, golden);
}
