// The few strokes that all of the road's art is made of.

import { must } from "#kernel/must.ts";
import type { Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

export function newSheet(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return must(canvas.getContext("2d", settings));
}

export function disc(pen: Pen, colour: string | CanvasGradient, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function pathThrough(spots: readonly Spot[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of spots) path.lineTo(x, y);
  return path;
}

export function fill(pen: Pen, colour: Pen["fillStyle"], path: Path2D): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function stroke(pen: Pen, colour: Pen["strokeStyle"], width: number, path: Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Draws with the origin at the pose, and the x axis along its heading. */
export function at(pen: Pen, [x, y, heading]: Pose, draw: () => void, scale = 1): void {
  pen.save();
  const [cos, sin] = [Math.cos(heading) * scale, Math.sin(heading) * scale];
  pen.transform(cos, sin, -sin, cos, x, y);
  draw();
  pen.restore();
}

/** The spot that far ahead of a pose, and that far to its right. */
export function offset([x, y, heading]: Pose, ahead: number, aside: number): Spot {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return [x + cos * ahead - sin * aside, y + sin * ahead + cos * aside];
}

/** Light of a six-digit colour, fading to nothing at the radius. */
export function glow(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${colour}59`);
  light.addColorStop(1, `${colour}00`);
  disc(pen, light, x, y, radius);
}

/** A part of the ground's picture. A tile paints only those that reach into it. */
export interface Piece {
  x: number;
  y: number;
  reach: number;
  paint(pen: Pen): void;
}

/** One that is drawn about its own origin. */
export function pieceAt(pose: Pose, reach: number, draw: (pen: Pen) => void, scale = 1): Piece {
  return { x: pose[0], y: pose[1], reach, paint: (pen) => at(pen, pose, () => draw(pen), scale) };
}
