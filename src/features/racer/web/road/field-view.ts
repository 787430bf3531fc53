// What a spectator sees: the track from high above, north up, with cars larger than life.

import { clamp } from "#kernel/numbers.ts";
import type { Frame, View } from "#play/public/client.ts";
import type { Course, Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { lookFlat, lookThrough, toScreen } from "./camera.ts";
import { drawHeadlights, drawRimmedCar, stampCar } from "./car.ts";
import type { Bounds } from "./geometry.ts";
import { groundOf } from "./ground.ts";
import { LOOKS } from "./looks.ts";
import { at, createScreen } from "./pen.ts";
import { drawTags } from "./tags.ts";
import { createTiles, type Tiles } from "./tiles.ts";
import { type Rolling, Trails } from "./trails.ts";

/** More cars than this are stamped, and only this many leave trails. */
const MOST_IN_DETAIL = 12;
const LONGEST_FRAME = 0.1;
const AT_REST: Rolling = { vx: 0, vy: 0, slip: 0, surface: "asphalt", hit: 0, charge: 0 };
/** In metres a second. Anything faster is a jump, such as a restart. */
const FASTEST = 400;

export interface FieldCar {
  key: string | number;
  pose: Pose;
  colour: string;
  label?: string;
  isProminent: boolean;
}

export interface FieldFrame extends Frame {
  /** The part of the world that must be in view. */
  bounds: Bounds;
  /** Earlier ones are drawn on top, and their names have the right of way. */
  cars: readonly FieldCar[];
  /** How many times larger than life. */
  carSize: number;
  /** `size` is in metres, and `least` in CSS pixels. */
  tags: { size: number; least: number };
}

export interface FieldView extends View {
  draw(frame: FieldFrame): void;
  /** How that car moved in the last frame. */
  rollingOf(key: FieldCar["key"]): Rolling;
}

/** Told from where a car was and where it is, since spectators are sent nothing else. */
function rollingBetween([fromX, fromY]: Pose, [x, y, heading]: Pose, seconds: number): Rolling {
  const [vx, vy] = [(x - fromX) / seconds, (y - fromY) / seconds];
  const speed = Math.hypot(vx, vy);
  if (!(speed > 0 && speed < FASTEST)) return AT_REST;
  return { ...AT_REST, vx, vy, slip: (vy * Math.cos(heading) - vx * Math.sin(heading)) / speed };
}

/** The canvas needs a size from CSS. */
export function createFieldView(canvas: HTMLCanvasElement, course: Course): FieldView {
  const { scenery } = course.design;
  const [fit, ground, trails] = [createScreen(canvas), groundOf(course), new Trails(LOOKS[scenery])];
  let tiles: Tiles | undefined;

  const last = new Map<FieldCar["key"], { pose: Pose; rolling: Rolling }>();
  const rollingOf = (key: FieldCar["key"]): Rolling => last.get(key)?.rolling ?? AT_REST;

  function draw({ milliseconds, bounds, cars, carSize, tags, reducesMotion }: FieldFrame): void {
    const passed = milliseconds / 1000;
    for (const { key, pose } of cars)
      last.set(key, { pose, rolling: rollingBetween(last.get(key)?.pose ?? pose, pose, passed) });
    const screen = fit(passed);
    if (!screen) return;
    const { pen } = screen;
    const seconds = reducesMotion ? 0 : clamp(passed, 0, LONGEST_FRAME);
    const scale = Math.min(screen.width / bounds.width, screen.height / bounds.height);
    const view = { x: bounds.left + bounds.width / 2, y: bounds.top + bounds.height / 2, angle: 0, scale };
    const detail = scale * screen.ratio;
    if (!tiles || Math.abs(tiles.detail / detail - 1) > 0.01) tiles = createTiles(ground, detail);

    lookThrough(screen, view);
    tiles.draw(screen);
    for (const { key, pose } of cars.slice(0, MOST_IN_DETAIL))
      trails.follow(key, pose, rollingOf(key), 0, seconds, carSize);
    trails.drawMarks(pen, carSize * 0.7);
    if (!reducesMotion) trails.drawSpecks(pen, seconds, carSize * 0.8);
    const isCrowded = cars.length > MOST_IN_DETAIL;
    if (scenery === "night" && !isCrowded)
      for (const { pose } of cars) at(pen, pose, () => drawHeadlights(pen), carSize * 0.6);
    for (const { pose, colour } of cars.toReversed())
      at(pen, pose, () => (isCrowded ? stampCar : drawRimmedCar)(pen, colour), carSize);

    lookFlat(screen);
    const above = ([x, y]: Pose): Spot => toScreen(screen, view, x, y - carSize * 2.3);
    drawTags(
      screen,
      cars.flatMap(({ pose, label, colour, isProminent }) =>
        label ? { spot: above(pose), text: label, colour, isProminent } : [],
      ),
      Math.round(Math.max(tags.least, tags.size * scale)),
    );
  }

  return { draw, rollingOf };
}
