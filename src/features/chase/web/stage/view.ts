import type { Body, Point } from "../../rules/classic/state.ts";
import { ARENA, UNIT } from "../../rules/classic/tuning.ts";

/** How the arena lies on the screen, in its own pixels. On an upright screen, x and y change places. */
export interface View {
  isUpright: boolean;
  width: number;
  height: number;
  /** The height of the status panel, above the arena. */
  panel: number;
}

export const WIDE: View = { isUpright: false, ...ARENA, panel: 60 };
export const UPRIGHT: View = { isUpright: true, width: ARENA.height, height: ARENA.width, panel: 116 };

/** From the arena to the screen, or back. */
export function turned({ isUpright }: View, { x, y }: Point): Point {
  return isUpright ? { x: y, y: x } : { x, y };
}

/** Where a point of the rules is drawn. */
export function placeOf(view: View, { x, y }: Point): Point {
  return turned(view, { x: x / UNIT, y: y / UNIT });
}

/** Where a body is drawn between two ticks. */
export function placeBetween(view: View, before: Body | null | undefined, now: Body, blend: number): Point {
  const { x, y } = before?.id === now.id ? before : now;
  return placeOf(view, { x: x + (now.x - x) * blend, y: y + (now.y - y) * blend });
}

export function headingOf(view: View, { dx, dy }: Body): Point {
  const length = Math.hypot(dx, dy) || 1;
  return turned(view, { x: dx / length, y: dy / length });
}
