// It turns with the way that the car travels, so that left is always left and the screen is spent on the road ahead.
import type { Motion } from "../../rules/driving/car.ts";
import type { Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import type { Screen } from "./pen.ts";
import { TURN } from "./pen.ts";

/** Metres and seconds. The house car needs 30 m to brake from its top speed for a hairpin. */
const CAMERA = {
  ahead: { atRest: 42, perSpeed: 0.36 },
  leastAcross: 0.84,
  /** How far down the screen the car is. */
  seat: 0.78,
  turning: 3.6,
  zooming: 1.4,
  /** With reduced motion it neither turns nor zooms, and leads the car by this much of its speed. */
  calm: { across: 78, lead: 0.55, easing: 2.2 },
  shake: { perHit: 0.035, most: 0.5, fading: 9 },
};

/** The world's (x, y) is at the screen's centre, turned by `angle`, at `scale` CSS pixels a metre. */
export interface View {
  x: number;
  y: number;
  angle: number;
  scale: number;
}

export function toScreen({ width, height }: Screen, view: View, x: number, y: number): Spot {
  const [cos, sin] = [Math.cos(view.angle) * view.scale, Math.sin(view.angle) * view.scale];
  return [
    width / 2 + (x - view.x) * cos - (y - view.y) * sin,
    height / 2 + (x - view.x) * sin + (y - view.y) * cos,
  ];
}

export function isInSight(screen: Screen, [x, y]: Spot, margin: number): boolean {
  return x > -margin && y > -margin && x < screen.width + margin && y < screen.height + margin;
}

/** From here on the pen draws in metres. */
export function lookThrough(screen: Screen, view: View): void {
  const { pen, ratio } = screen;
  const [cos, sin] = [Math.cos(view.angle) * view.scale * ratio, Math.sin(view.angle) * view.scale * ratio];
  const [x, y] = toScreen(screen, view, 0, 0);
  pen.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
}

/** From here on it draws in CSS pixels. */
export function lookFlat({ pen, ratio }: Screen): void {
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
}

export function scaleAt({ width, height }: Screen, speed: number): number {
  const ahead = CAMERA.ahead.atRest + CAMERA.ahead.perSpeed * speed;
  return Math.min(height * CAMERA.seat, width / CAMERA.leastAcross) / ahead;
}

export type Camera = (
  screen: Screen,
  pose: Pose,
  motion: Motion,
  seconds: number,
  reducesMotion: boolean,
) => View;

export function createCamera(): Camera {
  let angle: number | undefined;
  let [speed, leadX, leadY, shake, clock] = [0, 0, 0, 0, 0];

  return (screen, [x, y, heading], { vx, vy, hit }, seconds, reducesMotion) => {
    const ease = (rate: number): number => 1 - Math.exp(-rate * seconds);
    if (reducesMotion) {
      const { across, lead, easing } = CAMERA.calm;
      leadX += (vx * lead - leadX) * ease(easing);
      leadY += (vy * lead - leadY) * ease(easing);
      return { x: x + leadX, y: y + leadY, angle: 0, scale: Math.min(screen.width, screen.height) / across };
    }
    // The nose counts for more than reversing can undo, so a bounce or a reverse never swings the view around.
    const nose = 16;
    const way = Math.atan2(vy + Math.sin(heading) * nose, vx + Math.cos(heading) * nose);
    angle ??= way;
    angle += (way - angle - TURN * Math.round((way - angle) / TURN)) * ease(CAMERA.turning);
    speed += (Math.hypot(vx, vy) - speed) * ease(CAMERA.zooming);
    shake = Math.max(
      shake * (1 - ease(CAMERA.shake.fading)),
      Math.min(CAMERA.shake.most, hit * CAMERA.shake.perHit),
    );
    clock += seconds;
    const scale = scaleAt(screen, speed);
    const lead = (screen.height * (CAMERA.seat - 0.5)) / scale;
    return {
      x: x + Math.cos(angle) * lead + Math.sin(clock * 71) * shake,
      y: y + Math.sin(angle) * lead + Math.cos(clock * 59) * shake,
      angle: -angle - Math.PI / 2,
      scale,
    };
  };
}
