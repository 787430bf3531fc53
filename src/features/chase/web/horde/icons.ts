// Each is about 34 across, and has a shape of its own.
import type { PassiveId, TreatId, WeaponId } from "../../rules/survival/arsenal.ts";
import type { RelicId } from "../../rules/survival/relics.ts";
import { drawWeapon, HEART } from "../art/items.ts";
import { INK, type Pen } from "../art/pen.ts";
import { around, COLORS } from "./sprites.ts";

export type IconId = WeaponId | PassiveId | TreatId | RelicId | "dash" | "chest" | "medal";

/** With what it fires, which tells the three apart. */
function gun(weapon: "blaster" | "firegun" | "laser", fire: (pen: Pen) => void): (pen: Pen) => void {
  return (pen) =>
    pen.at({ turn: -0.6, x: -6, y: 4, size: 0.9 }, () => {
      pen.at({ x: 15, y: -3 }, () => fire(pen));
      drawWeapon(pen, weapon);
    });
}

export function drawPuffball(pen: Pen, cap: string): void {
  pen.shape("M-5 2-6 14H6L5 2Z", "#fff6dc");
  pen.shape("M-15 3C-16-19 16-19 15 3Q0 8-15 3Z", cap);
  pen.spot(-7, -3, 3, 2.6, "#fff");
  pen.spot(2, -8, 2.6, 2.2, "#fff");
  pen.spot(8, -1, 2.4, 2.2, "#fff");
}

export const ICONS: Record<IconId, (pen: Pen) => void> = {
  blaster: gun("blaster", (pen) => {
    for (const x of [4, 14]) pen.ball(x, 0, 3.8, 3.8, "#fff");
  }),
  firegun: gun("firegun", (pen) => {
    pen.shape("M0-5Q6-13 16-10L12-5 20 0 12 4 15 10Q5 12 0 5Z", "#ffa02e");
    pen.patch("M0-3Q6-6 12 0 6 6 0 3Z", "#fff27a");
  }),
  laser: gun("laser", (pen) => {
    pen.line("M0 1H30", "#c9a2ff", 8);
    pen.line("M0 1H30", "#fff", 3);
  }),
  fist: (pen) => pen.at({ size: 1.25, turn: -0.5 }, () => drawWeapon(pen, "fist")),
  mines: (pen) => drawPuffball(pen, "#c9a877"),
  spark: (pen) => pen.shape("M7-17-12 3H-2L-7 17 13-4H2Z", "#fff27a"),
  frost(pen) {
    for (const [color, width] of [
      [INK, 6],
      [COLORS.frost, 2.6],
    ] as const)
      around(pen, 6, () => pen.line("M0 0V-15M-4-13 0-9 4-13", color, width));
  },
  boots(pen) {
    pen.shape("M-7-14H6V0Q17 2 16 12H-7Z", "#43b0ff");
    pen.shape("M-8 10H17V15H-8Z", "#fff");
    pen.shape("M-2-3-16-13-17-6-13-4-15 0-6 3Z", "#fff");
  },
  heart(pen) {
    pen.at({ size: 1.2, y: 1 }, () => pen.shape(HEART, "#ff7eb6"));
    pen.line("M0-2V7M-4.5 2.5H4.5", "#fff", 3);
  },
  shell(pen) {
    pen.shape("M-15 7C-16-19 16-19 15 7Z", "#4cb860");
    pen.line("M-5-6H5L8 1 4 7M-5-6-8 1-4 7M-5-6-7-10M5-6 7-10M8 1H14M-8 1H-14", INK, 1.6);
    pen.shape("M-17 6H17Q17 12 11 12H-11Q-17 12-17 6Z", "#ffe9b0");
  },
  might(pen) {
    pen.shape("M3-10C16-12 16 16-16 14-2 8-4-6 3-10Z", "#ff5a3c");
    pen.shape("M0-8Q2-14 7-13L10-18 13-16 11-11Q14-8 12-4Z", "#4cb860");
    pen.line("M6-2Q5 4 1 7", "#ffc2b0");
  },
  clock(pen) {
    pen.ball(0, -14, 4, 3.5, COLORS.gold);
    pen.ball(0, 2, 14, 14, COLORS.gold);
    pen.ball(0, 2, 10, 10, "#fff");
    pen.line("M0-4V2L4 5");
  },
  lens(pen) {
    pen.at({ turn: -0.6 }, () => {
      pen.shape("M-18-3H-6V3H-18Z", COLORS.gold);
      pen.shape("M-8-5H6V5H-8Z", "#b9774a");
      pen.shape("M4-7 15-8V8L4 7Z", COLORS.gold);
      pen.ball(15, 0, 3, 8, COLORS.own);
    });
  },
  magnet(pen) {
    pen.shape("M-14-14H-5V1C-5 8 5 8 5 1V-14H14V1C14 20-14 20-14 1Z", "#5b8cff");
    pen.both(() => pen.shape("M5-14H14V-6H5Z", "#fff"));
  },
  spring(pen) {
    for (const [color, width] of [
      [INK, 7],
      ["#d5deef", 3],
    ] as const)
      pen.line("M-9 12 9 7-9 2 9-3-9-8 9-12", color, width);
    for (const tall of [-1, 1]) pen.at({ tall }, () => pen.shape("M-13 12H13V17H-13Z", "#ff8a3d"));
  },
  herb(pen) {
    pen.line("M0 16V0", INK, 5);
    pen.both(() => pen.shape("M0 10Q0-5 16-4 16 11 0 10Z", "#4cb860"));
    pen.shape("M0 3Q-12-7 0-17 12-7 0 3Z", "#8be68b");
    pen.line("M0 15V-7", "#2c7a4b", 1.8);
  },
  feast(pen) {
    pen.at({ turn: -0.75 }, () => {
      for (const y of [-3, 3]) pen.ball(-15, y, 3.8, 3.8, "#fff6dc");
      pen.shape("M-14-2.5H0V2.5H-14Z", "#fff6dc");
      pen.shape("M-7-3C4-17 18-11 18 0S4 17-7 3Z", "#d9823f");
      pen.line("M4-5Q9-8 12-3", "#ffd2a0");
    });
  },
  whetstone(pen) {
    pen.shape("M-16 7-9 1H17V9L11 15H-16Z", "#8d99b0");
    pen.line("M-16 7H11L17 1M11 7V15", INK, 1.6);
    pen.shape("M-9-6 4-16 14-17 10-8-3 2Z", "#eef6ff");
    pen.line("M-11-9 0 4", COLORS.gold, 3);
  },
  purse(pen) {
    pen.shape("M-5-8-9-16H9L5-8C22 2 16 16 0 16S-22 2-5-8Z", "#b9774a");
    pen.line("M-6-8H6", COLORS.gold, 3);
    pen.ball(0, 5, 5.5, 5.5, COLORS.gold);
  },
  chest(pen) {
    pen.shape("M-16-2H16V13H-16Z", "#9a5a2e");
    pen.shape("M-16-2C-16-17 16-17 16-2Z", "#c27a3f");
    pen.both(() => pen.shape("M8-12 12-10V13H8Z", COLORS.gold));
    pen.shape("M-4-5H4V5H-4Z", COLORS.gold);
  },
  medal(pen) {
    pen.both(() => pen.shape("M-3-2 4-17H13L4 0Z", "#ff5a47"));
    pen.ball(0, 6, 11, 11, COLORS.gold);
    pen.ring(0, 6, 6, "#d98a12", 2);
  },
  keg(pen) {
    pen.line("M0-9Q1-16 9-15", "#fff6dc", 2.6);
    pen.shape("M-9-10H9Q16 3 9 16H-9Q-16 3-9-10Z", "#b9774a");
    pen.line("M-12-3H12M-12 9H12", "#4b5280", 3);
    pen.at({ x: 11, y: -14 }, () => around(pen, 6, () => pen.patch("M0-2 7 0 0 2Z", "#ffb030")));
  },
  brambles(pen) {
    around(pen, 8, () => pen.shape("M10-4 18 0 10 4Z", "#d6f5a8"));
    pen.ring(0, 0, 10, INK, 8);
    pen.ring(0, 0, 10, "#4cb860", 4);
    pen.ball(-7, -8, 4, 4, "#ff7eb6");
  },
  hourglass(pen) {
    pen.shape("M-10-13H10Q10-4 2 0 10 4 10 13H-10Q-10 4-2 0-10-4-10-13Z", COLORS.frost);
    pen.patch("M-6-7H6L0-1ZM-8 12 0 5 8 12Z", "#e0a100");
    for (const tall of [-1, 1]) pen.at({ tall }, () => pen.shape("M-13 13H13V17H-13Z", "#b9774a"));
  },
  bubble(pen) {
    pen.ball(-2, 2, 14, 14, "#c8e6ff");
    pen.line("M-10 0Q-9-6-3-7", "#fff", 3);
    pen.line("M7 5Q5 10 0 11", "#e0a8ff", 2.4);
    pen.ball(12, -12, 4.5, 4.5, "#c8e6ff");
  },
  fang(pen) {
    pen.shape("M-12-14Q-2-19 7-14C8 0 0 8-9 16-6 4-14-4-12-14Z", "#fff6dc");
    pen.shape("M10 1Q18 12 13 15 10 17 7 15 2 12 10 1Z", "#ff5a7e");
  },
  drum(pen) {
    pen.shape("M-15-3V10C-12 18 12 18 15 10V-3Z", "#e0563c");
    pen.line("M-14 1-8 13-1 3 7 13 14 1", COLORS.gold, 1.8);
    pen.ball(0, -3, 15, 6, "#fff6dc");
    pen.both(() => pen.shape("M3-6 14-18 16-16 5-4Z", "#d9a04f"));
  },
  carrot(pen) {
    pen.at({ turn: 0.7 }, () => {
      pen.shape("M-3-8-9-17-2-14 0-21 3-14 9-17 3-8Z", "#4cb860");
      pen.shape("M-8-6Q0-13 8-6 6 8 0 20-6 8-8-6Z", COLORS.gold);
      pen.line("M-6 0H-1M5 5H1", INK, 1.6);
    });
  },
  glove(pen) {
    pen.shape("M-8 10-16-1-12-4-8 0V-13H-3V-16H2V-15H7V-11H12V3L8 10Z", COLORS.gold);
    pen.line("M-3-12V-4M2-14V-4M7-11V-3", INK, 1.4);
    pen.shape("M-10 10H10V16H-10Z", "#fff");
  },
  satchel(pen) {
    pen.line("M-9-5C-9-20 9-20 9-5", INK, 6);
    pen.line("M-9-5C-9-20 9-20 9-5", "#d9a04f", 2.4);
    pen.shape("M-15-6H15V12Q15 15 12 15H-12Q-15 15-15 12Z", "#9a5a2e");
    pen.shape("M-15-6H15V2Q0 10-15 2Z", "#c27a3f");
    pen.ball(0, 6, 3, 3, COLORS.gold);
  },
  anchor(pen) {
    for (const [color, width] of [
      [INK, 7.5],
      ["#d5deef", 3.5],
    ] as const) {
      pen.line("M0-8V15M-7-3H7M-14 5Q-11 15 0 15 11 15 14 5", color, width);
      pen.ring(0, -12, 4, color, width - 1);
    }
  },
  scythe(pen) {
    pen.shape("M8-17 12-16 3 18-1 17Z", "#b9774a");
    pen.shape("M11-16C-2-20-15-13-17 1-9-7 0-9 9-8Z", "#eef6ff");
  },
  phoenix(pen) {
    pen.shape("M-10 10C-15-6 2-16 16-17 15-8 13-3 8 0L11 2C6 10-3 12-10 10Z", "#ff7a1c");
    pen.patch("M-8 8C-8-2 2-9 10-11 7 0 1 7-8 8Z", "#ffe45c");
    pen.line("M-15 16 5-6");
  },
  dash(pen) {
    for (const x of [-13, 0])
      pen.at({ x }, () => pen.shape("M-2-13H6L16 0 6 13H-2L7 0Z", x ? "#fff" : COLORS.own));
  },
};
