import { msg } from "#kernel/messages.ts";
import type { Item } from "../../rules/classic/state.ts";
import type { Weapon } from "../../rules/classic/tuning.ts";
import { INK, type Pen } from "./pen.ts";

export const ITEMS: Record<Item | Weapon, { name: string; effect: string; color: string }> = {
  white: { name: msg("Shield"), effect: msg("The next monster you touch vanishes"), color: "#ffffff" },
  red: {
    name: msg("Double"),
    effect: msg("This catch scores double, but a second monster comes"),
    color: "#ff4757",
  },
  blue: { name: msg("Speed"), effect: msg("You are faster for good"), color: "#43b0ff" },
  green: { name: msg("Snail"), effect: msg("Monsters are slower for good"), color: "#4ade6b" },
  yellow: { name: msg("Frenzy"), effect: msg("Monsters are faster for good"), color: "#ffe135" },
  life: { name: msg("Life"), effect: msg("One more life, up to five"), color: "#ff7eb6" },
  blaster: { name: msg("Blaster"), effect: msg("One shot a second"), color: "#7ff3ff" },
  firegun: { name: msg("Firegun"), effect: msg("Double damage"), color: "#ff8a3d" },
  laser: { name: msg("Laser gun"), effect: msg("Shots twice as large"), color: "#e879ff" },
  fist: { name: msg("Fist"), effect: msg("A trap: no shots at all"), color: "#c9c2d9" },
};

export const HEART = "M0 13C-22-2-10-19 0-7 10-19 22-2 0 13Z";
const FLAME = "M10 0C10 10-4 11-18 6L-11 3-24 0-11-3-18-6C-4-11 10-10 10 0Z";

/** Pointing to the right. */
export function drawWeapon(pen: Pen, weapon: Weapon): void {
  if (weapon === "fist") {
    pen.shape("M-13-6H-7C-5-13 12-13 12-2 12 10-3 12-7 6H-13Z", "#ffc9a3");
    pen.line("M6-5H11M6 1H11M-3 2Q3 1 2 7", INK, 1.6);
    return;
  }
  pen.shape("M-10 0H-2L-4 11H-12Z", "#4b5280");
  if (weapon === "firegun") pen.shape("M-13-7H5L15-10V6L5 3H-13Z", ITEMS.firegun.color);
  else if (weapon === "laser")
    pen.shape("M-14-2Q-10-12 3-5H11V-9L18-2 11 5V1H3Q-10 8-14-2Z", ITEMS.laser.color);
  else pen.shape("M-12-7H13V0H3L1 3H-12Z", ITEMS.blaster.color);
}

/** About 30 pixels across. Each has a shape of its own, for those who cannot tell the colours apart. */
export function drawItem(pen: Pen, item: Item | Weapon): void {
  const { color } = ITEMS[item];
  if (item === "white") {
    pen.shape("M0-15Q6-10 13-11 14 8 0 15-14 8-13-11-6-10 0-15Z", color);
    pen.patch("M0-10Q4-7 9-7 9 5 0 10Z", "#b9c6e4");
  } else if (item === "red") {
    pen.shape("M0-17 16 0 0 17-16 0Z", color);
    pen.text("2", 0, 1, 16, "#fff");
  } else if (item === "blue") pen.shape("M6-16-11 3H-2L-6 16 12-4H2Z", color);
  else if (item === "green") {
    pen.shape("M-16 12Q-8 5 6 5L8-6Q17-9 16 0 16 12 8 12Z", "#c8f7b4");
    pen.ball(-3, -1, 10.5, 10.5, color);
    pen.line("M-3-1Q0 1-2 4-8 5-8-1-6-8 1-5", INK, 1.8);
  } else if (item === "yellow") {
    pen.shape("M0-15 16 13H-16Z", color);
    pen.line("M0-5V3M0 8V8.1", INK, 3.4);
  } else if (item === "life") {
    pen.shape(HEART, color);
    pen.line("M-9-3Q-8-7-5-6", "#fff");
  } else drawWeapon(pen, item);
}

const JAWS = Array.from({ length: 24 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 19 : 27, (point * Math.PI) / 12];
  return `${point ? "L" : "M"}${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
}).join("");

/** An item as it lies in the arena. The fist lies in the jaws of a trap. */
export function drawPickup(pen: Pen, item: Item, time: number): void {
  if (item === "fist") {
    pen.at({ turn: time / 50 }, () => pen.shape(`${JAWS}Z`, "#e0263c"));
    pen.ball(0, 0, 17, 17, "#3b0a26");
  } else {
    pen.spot(0, 0, 23, 23, "#1a1430a8");
    pen.ring(0, 0, 23, ITEMS[item].color, 2.5);
    pen.at({ alpha: 1 - (time % 60) / 60 }, () => pen.ring(0, 0, 23 + (time % 60) / 4, ITEMS[item].color, 2));
  }
  pen.at({ y: Math.sin(time / 10) * 2 }, () => drawItem(pen, item));
}

/** Flying to the right. */
export function drawShot(pen: Pen, weapon: Weapon, radius: number, time: number): void {
  const { color } = ITEMS[weapon];
  if (weapon === "firegun") {
    pen.at({ wide: 1.15 + Math.sin(time) / 6 }, () => pen.shape(FLAME, "#ff4f2e"));
    pen.at({ size: 0.55 }, () => pen.patch(FLAME, "#ffe45c"));
    return;
  }
  pen.spot(-radius * 1.4, 0, radius * 2.2, radius * 0.7, `${color}66`);
  pen.ball(0, 0, radius, radius, color);
  pen.spot(radius / 5, 0, radius / 2, radius / 2, "#fff");
}
