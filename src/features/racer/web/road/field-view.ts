// What a spectator sees: the track from high above, north up, with cars larger than life.

import { clamp } from "#kernel/numbers.ts";
import type { Frame, View } from "#play/public/client.ts";
import type { RoadBody } from "../../rules/bodies.ts";
import type { Course, Spot } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { lookAt, lookFlat, overhead, project } from "./camera.ts";
import { drawHeadlights, stampCar } from "./car.ts";
import { type Bounds, boundsOf } from "./geometry.ts";
import { groundOf } from "./ground.ts";
import { drawLandmarks } from "./landmarks.ts";
import { LOOKS } from "./looks.ts";
import { box, newSheet, type Pen } from "./pen.ts";
import { landmarksOf } from "./places.ts";
import { createScreen } from "./screen.ts";
import { drawTags } from "./tags.ts";
import { type Rolling, Trails } from "./trails.ts";

/** Only this many cars leave trails, and more have no headlights. */
const MOST_IN_DETAIL = 12;
const LONGEST_FRAME = 0.1;
/** The land around the track, in metres, and the most pixels that its picture has. */
const PICTURE = { margin: 130, most: 8_000_000 };
const AT_REST: Rolling = { vx: 0, vy: 0, slip: 0, surface: "asphalt", hit: 0, charge: 0 };
/** In metres a second. Anything faster is a jump, such as a restart. */
const FASTEST = 400;

export interface FieldCar {
  key: string | number;
  pose: Pose;
  colour: string;
  body?: RoadBody;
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
  const [land, landmarks] = [boundsOf(course.points, PICTURE.margin), landmarksOf(course)];
  let picture: { sheet: Pen; detail: number } | undefined;

  function paint(detail: number): Pen {
    const sheet = newSheet(Math.ceil(land.width * detail), Math.ceil(land.height * detail), { alpha: false });
    sheet.setTransform(detail, 0, 0, detail, -land.left * detail, -land.top * detail);
    ground(sheet, land.left, land.top, Math.max(land.width, land.height) + 1);
    return sheet;
  }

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
    const view = overhead(screen, bounds.left + bounds.width / 2, bounds.top + bounds.height / 2, scale);
    const detail = Math.min(scale * screen.fullRatio, Math.sqrt(PICTURE.most / (land.width * land.height)));
    if (!picture || Math.abs(picture.detail / detail - 1) > 0.1) picture = { sheet: paint(detail), detail };

    lookFlat(screen);
    box(pen, LOOKS[scenery].ground, 0, 0, screen.width, screen.height);
    const [left, top] = project(view, land.left, land.top);
    const { canvas: painted } = picture.sheet;
    const zoom = scale / picture.detail;
    pen.imageSmoothingEnabled = screen.isSmooth;
    pen.drawImage(painted, left, top, painted.width * zoom, painted.height * zoom);
    pen.imageSmoothingEnabled = true;
    for (const { key, pose } of cars.slice(0, MOST_IN_DETAIL))
      trails.follow(key, pose, rollingOf(key), 0, seconds, carSize);
    trails.drawMarks(screen, view, carSize * 0.8);
    if (!reducesMotion) trails.drawSpecks(screen, view, seconds, carSize * 0.9);
    drawLandmarks(screen, view, landmarks);
    if (scenery === "night" && cars.length <= MOST_IN_DETAIL)
      for (const { pose } of cars) {
        lookAt(screen, view, pose, 0, carSize * 0.6);
        drawHeadlights(pen);
      }
    for (const car of cars.toReversed()) stampCar(screen, view, car, carSize);

    lookFlat(screen);
    function above([x, y]: Pose): Spot {
      const spot = project(view, x, y - carSize * 2.3);
      return [spot[0], spot[1]];
    }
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
