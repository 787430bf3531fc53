import type { Pose } from "../../rules/driving/ghost.ts";
import { at, type Pen } from "./pen.ts";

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
