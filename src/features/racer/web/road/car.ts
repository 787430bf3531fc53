// A car from above, in metres, with its nose along the x axis.
import type { Motion } from "../../rules/driving/car.ts";
import { DRIVING } from "../../rules/driving/tuning.ts";
import { GOLD, INK } from "./looks.ts";
import { at, box, disc, fill, newSheet, type Pen, stroke } from "./pen.ts";

export const AXLES = { front: 1.35, rear: -1.3, half: 1.02 };
const FULL_LOCK_RADIANS = 0.55;
const SPRITE = { length: 5.6, width: 3.2, detail: 16, most: 256 };

const BODY = new Path2D(
  "M-2.1-.75Q-2.1-1.02-1.7-1.04L-.7-1.02-.2-.9H.7L1.4-.92Q2.2-.8 2.35-.3V.3Q2.2.8 1.4.92L.7.9H-.2L-.7 1.02-1.7 1.04Q-2.1 1.02-2.1.75z",
);
const STRIPES = new Path2D("M-2.1-.27H2.33v.18H-2.1zM-2.1.09H2.33v.18H-2.1z");
const FLANK = new Path2D("M-2.05.62H1.9Q1.8.86 1.4.92L.7.9H-.2L-.7 1.02-1.7 1.04Q-2 1-2.05.62z");
const GLASS = new Path2D("M.65-.72Q1.25 0 .65.72L-.9.68-1.4.5Q-1.55 0-1.4-.5L-.9-.68z");
const ROOF = new Path2D("M.2-.55Q.42 0 .2.55H-.88Q-1 0-.88-.55z");
const GLINT = new Path2D("M.62-.55Q.82-.3.84-.05L.55-.1.42-.48z");
const LAMPS = new Path2D("M1.75-.78Q2.12-.68 2.22-.4L1.85-.48zM1.75.78Q2.12.68 2.22.4L1.85.48z");
const WING = new Path2D("M-2.3-1.08h.48v2.16h-.48z");
const FLAME = new Path2D("M0-.3Q-.35-.42-1 0-.35.42 0 .3z");
const BEAM = new Path2D("M2-.8 20-6.5Q23 0 20 6.5L2 .8z");

export function drawCar(pen: Pen, colour: string, wheel = 0, isBraking = false): void {
  pen.lineJoin = "round";
  stroke(pen, "#0a103038", 0.75, BODY);
  for (const side of [-AXLES.half, AXLES.half]) {
    box(pen, "#0b0e1c", AXLES.rear - 0.48, side - 0.24, 0.96, 0.48);
    at(pen, [AXLES.front, side, wheel * FULL_LOCK_RADIANS], () =>
      box(pen, "#0b0e1c", -0.45, -0.21, 0.9, 0.42),
    );
  }
  stroke(pen, INK, 0.16, BODY);
  fill(pen, colour, BODY);
  fill(pen, "#00000026", FLANK);
  fill(pen, "#ffffffd9", STRIPES);
  fill(pen, "#141f4e", GLASS);
  fill(pen, colour, ROOF);
  fill(pen, "#ffffff40", ROOF);
  fill(pen, "#8fb8f0", GLINT);
  fill(pen, "#fff6d6", LAMPS);
  stroke(pen, INK, 0.14, WING);
  fill(pen, colour, WING);
  for (const side of [-0.65, 0.65]) {
    if (isBraking) disc(pen, "#ff30306b", -2.55, side, 0.72);
    box(pen, isBraking ? "#ff5a4d" : "#8f1620", -2.52, side - 0.3, 0.2, 0.6);
  }
}

/** A pale edge, so that a small dark car stands out from the road. */
export function drawRimmedCar(pen: Pen, colour: string): void {
  pen.lineJoin = "round";
  stroke(pen, "#fff", 0.8, BODY);
  drawCar(pen, colour);
}

const sprites = new Map<string, HTMLCanvasElement>();

/** The same car in one copy, for when there are many. */
export function stampCar(pen: Pen, colour: string): void {
  const { length, width, detail, most } = SPRITE;
  let sprite = sprites.get(colour);
  if (!sprite) {
    if (sprites.size >= most) sprites.clear();
    const sheet = newSheet(Math.round(length * detail), Math.round(width * detail));
    sheet.setTransform(detail, 0, 0, detail, (length * detail) / 2, (width * detail) / 2);
    drawRimmedCar(sheet, colour);
    sprite = sheet.canvas;
    sprites.set(colour, sprite);
  }
  pen.drawImage(sprite, -length / 2, -width / 2, length, width);
}

export function drawHeadlights(pen: Pen): void {
  const light = pen.createLinearGradient(2, 0, 21, 0);
  light.addColorStop(0, "#fff3c461");
  light.addColorStop(1, "#fff3c400");
  fill(pen, light, BEAM);
}

/** `flicker` goes from 0 to 1. */
export function drawFlames(pen: Pen, { boost }: Motion, flicker: number): void {
  const length = Math.min(1, boost * 4) * (3 + flicker * 1.4);
  for (const side of [-0.42, 0.42])
    for (const [colour, share] of [
      ["#ff7a1ad9", 1],
      [GOLD, 0.68],
      ["#e8f6ff", 0.36],
    ] as const)
      at(pen, [-2.3, side, 0], () => {
        pen.scale(length * share, 0.5 + share);
        fill(pen, colour, FLAME);
      });
}

/** White until the slide will pay, then blue, and gold when it is full. */
export function chargeColour(charge: number): string {
  const { shortest, longest } = DRIVING.slide;
  return charge >= longest ? GOLD : charge >= shortest ? "#4fe3ff" : "#ffffff";
}

/** An arc behind the car that fills as a slide is held. */
export function drawCharge(pen: Pen, { charge }: Motion): void {
  const arc = (share: number): Path2D => {
    const path = new Path2D();
    path.arc(0, 0, 3.7, Math.PI - share, Math.PI + share);
    return path;
  };
  pen.lineCap = "round";
  pen.globalAlpha = Math.min(1, charge * 6);
  stroke(pen, `${INK}99`, 0.75, arc(1));
  stroke(pen, chargeColour(charge), 0.45, arc(charge / DRIVING.slide.longest));
}
