// A drawing of twenty paths is too slow to make 300 times a frame, so each is made once, and then copied pixel for pixel.
import { memoize } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { Pen, TAU } from "../art/pen.ts";

/** Numbered drawings, none of which goes farther than `reach` from its origin. */
export interface SpriteSheet {
  reach: number;
  /** No other frame can stand in for one that is not yet made. */
  isExact?: boolean;
  paint(pen: Pen, frame: number): void;
}

/** `left` and `top` are from the origin, in the screen's pixels. */
export interface Sprite {
  pixels: ImageData;
  left: number;
  top: number;
}

const scratches = memoize((_: "drawing" | "outline") =>
  must(document.createElement("canvas").getContext("2d", { willReadFrequently: true })),
);

/** A transparent square with the origin in its middle, good until the next call. It is kept off the graphics card. */
export function clearScratch(reach: number, scale: number, canvas = scratches("drawing")): Pen {
  const half = Math.ceil(reach * scale);
  Object.assign(canvas.canvas, { width: 2 * half, height: 2 * half });
  canvas.setTransform(scale, 0, 0, scale, half, half);
  return new Pen(canvas);
}

/** Cut down to what was drawn, since a clear pixel costs nearly as much to copy as any other. */
export function renderSprite({ reach, paint }: SpriteSheet, frame: number, scale: number): Sprite {
  const pen = clearScratch(reach, scale);
  paint(pen, frame);
  const side = pen.canvas.canvas.width;
  const pixels = new Uint32Array(pen.canvas.getImageData(0, 0, side, side).data.buffer);
  let [left, top, right, bottom] = [side - 1, side - 1, 0, 0];
  for (let y = 0; y < side; y++) {
    let first = 0;
    while (first < side && pixels[y * side + first] === 0) first++;
    if (first === side) continue;
    let last = side - 1;
    while (pixels[y * side + last] === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  const [width, height] = [Math.max(1, right - left + 1), Math.max(1, bottom - top + 1)];
  return {
    pixels: pen.canvas.getImageData(left, top, width, height),
    left: left - side / 2,
    top: top - side / 2,
  };
}

/** Lays a colour over all that is on the scratch canvas so far. */
export function tint({ canvas }: Pen, color: string): void {
  canvas.save();
  canvas.resetTransform();
  Object.assign(canvas, { globalCompositeOperation: "source-atop", fillStyle: color });
  canvas.fillRect(0, 0, canvas.canvas.width, canvas.canvas.height);
  canvas.restore();
}

/** Draws beneath what is on the scratch canvas so far. */
export function beneath({ canvas }: Pen, draw: () => void): void {
  canvas.save();
  canvas.globalCompositeOperation = "destination-over";
  draw();
  canvas.restore();
}

/** Outlines all that is on the scratch canvas so far. */
export function outline(pen: Pen, color: string, width: number): void {
  const { canvas } = pen;
  const [half, pixels] = [canvas.canvas.width / 2, width * canvas.getTransform().a];
  const shadow = clearScratch(half, 1, scratches("outline"));
  shadow.canvas.drawImage(canvas.canvas, -half, -half);
  tint(shadow, color);
  beneath(pen, () => {
    canvas.resetTransform();
    for (let turn = 0; turn < TAU; turn += TAU / 8)
      canvas.drawImage(
        shadow.canvas.canvas,
        Math.round(Math.cos(turn) * pixels),
        Math.round(Math.sin(turn) * pixels),
      );
  });
}

/** Draws `count` times, each turned on round the origin. */
export function around(pen: Pen, count: number, draw: (at: number) => void): void {
  for (let at = 0; at < count; at++) pen.at({ turn: (at * TAU) / count }, () => draw(at));
}

/** Which of `count` frames, drawn turned on round a circle, points most nearly that way. */
export function frameFacing(x: number, y: number, count: number): number {
  return (Math.round((Math.atan2(y, x) / TAU) * count) + count) % count;
}

/** `danger`, inside a white outline, is kept for what hurts the player: nothing friendly wears it. */
export const COLORS = {
  danger: "#ff1744",
  white: "#ffffff",
  own: "#7ff3ff",
  gold: "#ffd23f",
  health: "#5df08a",
  low: "#ffb020",
  frost: "#bfeaff",
  shadow: "#1a143045",
  night: "#2a2450",
};
