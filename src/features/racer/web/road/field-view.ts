// What a spectator sees: the track from high above, north up, with cars larger than life.
import { clamp } from "#kernel/numbers.ts";
import type { Course, Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { lookFlat, lookThrough, toScreen } from "./camera.ts";
import { drawHeadlights, drawRimmedCar, stampCar } from "./car.ts";
import { groundOf } from "./ground.ts";
import { LOOKS } from "./looks.ts";
import { at } from "./pen.ts";
import { createScreen } from "./screen.ts";
import type { Bounds } from "./survey.ts";
import { drawTags } from "./tags.ts";
import { createTiles, type Tiles } from "./tiles.ts";
import { type Rolling, Traces } from "./traces.ts";

/** More cars than this are stamped, and only this many leave traces. */
const MOST_IN_DETAIL = 12;
const LONGEST_FRAME = 0.1;

export interface FieldCar {
  key: string | number;
  pose: Pose;
  colour: string;
  label?: string;
  isProminent: boolean;
  /** Without it, the car leaves no traces. */
  rolling?: Rolling;
}

export interface FieldFrame {
  /** Since the last frame. */
  seconds: number;
  /** The part of the world that must be in view. */
  bounds: Bounds;
  /** Earlier ones are drawn on top, and their names have the right of way. */
  cars: readonly FieldCar[];
  /** How many times larger than life. */
  carSize: number;
  /** `size` is in metres, and `least` in CSS pixels. */
  tags: { size: number; least: number };
  isCalm: boolean;
}

/** The canvas needs a size from CSS. Gives the function that draws a frame. */
export function createFieldView(canvas: HTMLCanvasElement, course: Course): (frame: FieldFrame) => void {
  const { scenery } = course.design;
  const [fit, ground, traces] = [createScreen(canvas), groundOf(course), new Traces(LOOKS[scenery])];
  let tiles: Tiles | undefined;

  return ({ seconds: passed, bounds, cars, carSize, tags, isCalm }) => {
    const screen = fit(passed);
    if (!screen) return;
    const { pen } = screen;
    const seconds = isCalm ? 0 : clamp(passed, 0, LONGEST_FRAME);
    const scale = Math.min(screen.width / bounds.width, screen.height / bounds.height);
    const view = { x: bounds.left + bounds.width / 2, y: bounds.top + bounds.height / 2, angle: 0, scale };
    const detail = scale * screen.ratio;
    if (!tiles || Math.abs(tiles.detail / detail - 1) > 0.01) tiles = createTiles(ground, detail);

    lookThrough(screen, view);
    tiles.draw(screen);
    for (const { key, pose, rolling } of cars.slice(0, MOST_IN_DETAIL))
      if (rolling) traces.follow(key, pose, rolling, 0, seconds, carSize);
    traces.drawMarks(pen, carSize * 0.7);
    if (!isCalm) traces.drawSpecks(pen, seconds, carSize * 0.8);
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
  };
}
