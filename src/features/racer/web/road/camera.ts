// It leans back behind the car and turns with it, so that left is always left and the screen is spent on the road ahead.
import { clamp } from "#kernel/numbers.ts";
import type { Motion } from "../../rules/driving/car.ts";
import type { Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { TURN } from "./pen.ts";
import type { Screen } from "./screen.ts";

/** Metres and seconds. The house car needs 30 m to brake from its top speed for a hairpin. */
const CAMERA = {
  /** To the top of the screen. */
  ahead: { atRest: 80, perSpeed: 1.15 },
  /** What that would be with no lean, which sets the size of the car. A taller screen shows more. */
  upright: { least: 38, most: 54, pixelsEach: 14 },
  leastAcross: 44,
  /** At rest it is this much nearer than at `usualSpeed`. */
  nearer: 0.14,
  usualSpeed: 40,
  squash: 0.8,
  rise: 0.62,
  zooming: 1.4,
  /** It turns by this share of the way to the road ahead, and by at most so many radians. */
  glance: { share: 0.55, most: 0.42 },
  /** With reduced motion it neither leans, turns nor zooms, and leads the car by this much of its speed. */
  calm: { across: 96, lead: 0.75, easing: 2.2 },
  shake: { perHit: 0.035, most: 0.5, fading: 9 },
};

/** `turn` is from the way that the car travels, and `seat` how far down the screen it is. */
export const SHOTS = {
  driver: { turn: 0, seat: 0.78, turning: 3.6, zoom: 1 },
  chase: { turn: 0.25, seat: 0.62, turning: 1.6, zoom: 1.35 },
  beside: { turn: -1.15, seat: 0.55, turning: 0.7, zoom: 1.45 },
  headOn: { turn: 2.6, seat: 0.58, turning: 1.2, zoom: 1.5 },
};
export type Shot = keyof typeof SHOTS;

export interface View {
  /** This spot of the world is at (`left`, `top`) of the screen, where a metre across is `scale` CSS pixels. */
  x: number;
  y: number;
  left: number;
  top: number;
  scale: number;
  /** The unit vector that points up the screen. */
  wayX: number;
  wayY: number;
  /** A metre ahead and a metre of height, as shares of a metre across. */
  squash: number;
  rise: number;
  /** Things shrink to half at 1 / `depth` metres ahead. */
  depth: number;
}

/** Straight down, with north up and that spot in the middle. */
export function overhead({ width, height }: Screen, x: number, y: number, scale: number): View {
  return { x, y, left: width / 2, top: height / 2, scale, wayX: 0, wayY: -1, squash: 1, rise: 0, depth: 0 };
}

/** In CSS pixels, with how many of them a metre is there. What is behind the camera has a scale of 0. */
export type Projected = [x: number, y: number, scale: number];

export function project(view: View, x: number, y: number): Projected {
  const ahead = (x - view.x) * view.wayX + (y - view.y) * view.wayY;
  const aside = (y - view.y) * view.wayX - (x - view.x) * view.wayY;
  const distance = 1 + ahead * view.depth;
  const scale = distance < 0.3 ? 0 : view.scale / distance;
  return [view.left + aside * scale, view.top - ahead * view.squash * scale, scale];
}

/** The spot of the ground at a point of the screen is (x / w, y / w). All three change evenly across the screen. */
export function unproject(view: View, left: number, top: number): [x: number, y: number, w: number] {
  const [aside, ahead] = [(left - view.left) / view.scale, (view.top - top) / (view.scale * view.squash)];
  const w = 1 - ahead * view.depth;
  return [
    view.x * w + view.wayX * ahead - view.wayY * aside,
    view.y * w + view.wayY * ahead + view.wayX * aside,
    w,
  ];
}

/** Whether anything within so many metres of it is. */
export function isInSight({ width, height }: Screen, [x, y, scale]: Projected, reach: number): boolean {
  const margin = reach * scale;
  return scale > 0 && x > -margin && y > -margin && x < width + margin && y < height + margin;
}

/** From here on the pen draws something small in metres, with the x axis along the pose, `height` above the ground. */
export function lookAt({ pen, ratio }: Screen, view: View, pose: Pose, height = 0, size = 1): void {
  const [x, y, scale] = project(view, pose[0], pose[1]);
  const [cos, sin] = [Math.cos(pose[2]) * size * ratio, Math.sin(pose[2]) * size * ratio];
  const [ahead, aside] = [cos * view.wayX + sin * view.wayY, sin * view.wayX - cos * view.wayY];
  const near = scale / view.scale;
  const [lean, up] = [(view.left - x) * view.depth * near, -scale * view.squash * near];
  pen.setTransform(
    aside * scale + ahead * lean,
    ahead * up,
    ahead * scale - aside * lean,
    -aside * up,
    x * ratio,
    (y - height * size * view.rise * scale) * ratio,
  );
}

/** From here on it draws in CSS pixels. */
export function lookFlat({ pen, ratio }: Screen): void {
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
}

/** The part of a view that follows from the screen's shape and the car's speed. */
export function lensFor(
  { width, height }: Pick<Screen, "width" | "height">,
  speed: number,
  shot: Shot = "driver",
): Omit<View, "x" | "y" | "wayX" | "wayY"> {
  const { upright, squash, rise, ahead, nearer, usualSpeed, leastAcross } = CAMERA;
  const { seat, zoom } = SHOTS[shot];
  const top = height * seat;
  const metres = clamp(height / upright.pixelsEach, upright.least, upright.most);
  const usual = Math.min(top / (squash * metres), width / leastAcross);
  const scale = usual * zoom * (1 + nearer * (1 - speed / usualSpeed));
  const flat = top / (scale * squash);
  const seen = Math.max((ahead.atRest + ahead.perSpeed * speed) / zoom ** 2, flat * 1.6);
  return { left: width / 2, top, scale, squash, rise, depth: 1 / flat - 1 / seen };
}

export type Camera = (
  screen: Screen,
  pose: Pose,
  roadAhead: Spot,
  motion: Pick<Motion, "vx" | "vy" | "hit">,
  seconds: number,
  reducesMotion: boolean,
) => View;

export function createCamera(shot: Shot): Camera {
  const { turn, turning } = SHOTS[shot];
  let angle: number | undefined;
  let speed: number | undefined;
  let [leadX, leadY, shake, clock] = [0, 0, 0, 0];

  return (screen, [x, y, heading], [toX, toY], { vx, vy, hit }, seconds, reducesMotion) => {
    const ease = (rate: number): number => 1 - Math.exp(-rate * seconds);
    if (reducesMotion) {
      const { across, lead, easing } = CAMERA.calm;
      leadX += (vx * lead - leadX) * ease(easing);
      leadY += (vy * lead - leadY) * ease(easing);
      return overhead(screen, x + leadX, y + leadY, Math.min(screen.width, screen.height) / across);
    }
    // The nose counts for more than reversing can undo, so a bounce or a reverse never swings the view around.
    const nose = 16;
    const travel = Math.atan2(vy + Math.sin(heading) * nose, vx + Math.cos(heading) * nose);
    const { share, most } = CAMERA.glance;
    // The sine fades the glance for a car that faces the wrong way.
    const way = travel + clamp(Math.sin(Math.atan2(toY - y, toX - x) - travel) * share, -most, most) + turn;
    angle ??= way;
    angle += (way - angle - TURN * Math.round((way - angle) / TURN)) * ease(turning);
    speed ??= Math.hypot(vx, vy);
    speed += (Math.hypot(vx, vy) - speed) * ease(CAMERA.zooming);
    shake = Math.max(
      shake * (1 - ease(CAMERA.shake.fading)),
      Math.min(CAMERA.shake.most, hit * CAMERA.shake.perHit),
    );
    clock += seconds;
    return {
      ...lensFor(screen, speed, shot),
      x: x + Math.sin(clock * 71) * shake,
      y: y + Math.cos(clock * 59) * shake,
      wayX: Math.cos(angle),
      wayY: Math.sin(angle),
    };
  };
}
