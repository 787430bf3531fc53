// The road from close by: what a driver sees, and what a camera that follows a car does.
import { clamp } from "#kernel/numbers.ts";
import type { Motion } from "../../rules/driving/car.ts";
import type { Course, Segment, Spot } from "../../rules/driving/course.ts";
import { BRAKE } from "../../rules/driving/tuning.ts";
import { createCamera, isInSight, lookAt, lookFlat, project, type Shot, type View } from "./camera.ts";
import {
  drawCar,
  drawCharge,
  drawFlames,
  drawHeadlights,
  drawSlipstream,
  type PlacedCar,
  stampCar,
} from "./car.ts";
import { poseOn, roadAheadOf } from "./geometry.ts";
import { createGroundLayer } from "./ground-layer.ts";
import { drawLandmarks } from "./landmarks.ts";
import { GOLD, INK, LOOKS } from "./looks.ts";
import { fill, offset, pathThrough, stroke } from "./pen.ts";
import { landmarksOf } from "./places.ts";
import { createScreen, type Screen } from "./screen.ts";
import { createSmallMap, type MapPlace } from "./small-map.ts";
import { drawTags, type Tag } from "./tags.ts";
import { Trails } from "./trails.ts";

const GHOSTS = {
  /** In metres. A ghost on top of the car fades, and loses its name. */
  close: 5,
  opacity: { close: 0.22, apart: 0.55, crowded: 0.35 },
  crowd: 12,
};
/** A driver sees a few small names, and a spectator everyone's. */
const TAGS = { driver: { most: 3, size: 12, opacity: 0.8 }, spectator: { most: 12, perHeight: 0.028 } };
const LONGEST_FRAME = 0.1;
/** The camera glances at the road this many of its points ahead, which are about 3.5 m apart. */
const GLANCE_POINTS = 14;

export interface RoadGhost extends PlacedCar {
  /** Only the first few in sight are shown. */
  label?: string;
}

export interface RoadCar extends RoadGhost {
  motion: Motion;
  pedals: number;
  /** As a `Racer` has them. */
  tow?: number;
  bump?: number;
  isGhost?: boolean;
}

export interface RoadFrame {
  /** Since the last frame. */
  seconds: number;
  /** The one that the camera follows. */
  car: RoadCar;
  /** The others in a race, always in the same order. */
  rivals?: readonly RoadCar[];
  /** The rival that it is after, which a spectator always sees named. */
  chased?: RoadCar;
  ghosts?: readonly RoadGhost[];
  /** An index into the course's gates. */
  nextGate?: number;
  /** Reduced motion: the view neither turns, zooms nor shakes, and nothing flies about. */
  reducesMotion: boolean;
}

export interface RoadView {
  draw(frame: RoadFrame): void;
  /** For a new lap or another car: the camera jumps to it, and the trails go. */
  reset(shot?: Shot): void;
  close(): void;
}

/** The device is far from keeping up, so what only adorns the other cars is left out. */
const isHurried = ({ share }: Screen): boolean => share <= 0.5;

function drawNextGate({ pen }: Screen, view: View, gate: Segment): void {
  const [left, right] = [-gate.wall, gate.wall].map((aside) =>
    project(view, ...offset(poseOn(gate), 0, aside)),
  );
  if (!left?.[2] || !right?.[2]) return;
  const line = pathThrough([left, right].map(([x, y]) => [x, y]));
  stroke(pen, `${GOLD}cc`, 0.22 * (left[2] + right[2]), line);
}

/** Tells the driver's own car from the rest of a pack. */
function drawPointer({ pen }: Screen, view: View, { pose }: RoadCar): void {
  const [x, y, scale] = project(view, pose[0], pose[1]);
  const [tip, half] = [y - 2.7 * scale, Math.max(7, 0.7 * scale)];
  const pointer = new Path2D(`M${x} ${tip}l${-half} ${-1.3 * half}h${2 * half}z`);
  stroke(pen, INK, 3, pointer);
  fill(pen, GOLD, pointer);
}

function tagOf(view: View, { pose, colour, label }: RoadGhost, isProminent = false): Tag[] {
  const [x, y, scale] = project(view, pose[0], pose[1]);
  return label ? [{ spot: [x, y - 2.7 * scale], text: label, colour, isProminent }] : [];
}

/** Gives the tags of those that are in sight. */
function drawGhosts(screen: Screen, view: View, { ghosts = [], car }: RoadFrame): Tag[] {
  const { close, apart, crowded } = GHOSTS.opacity;
  const tags = ghosts.flatMap((ghost) => {
    const [x, y] = ghost.pose;
    if (!isInSight(screen, project(view, x, y), 3)) return [];
    const gap = Math.hypot(x - car.pose[0], y - car.pose[1]) / GHOSTS.close;
    screen.pen.globalAlpha = clamp(gap * apart, close, ghosts.length > GHOSTS.crowd ? crowded : apart);
    stampCar(screen, view, ghost);
    return gap > 1.4 ? tagOf(view, ghost) : [];
  });
  screen.pen.globalAlpha = 1;
  return tags;
}

/** `clock` is in seconds, and stands still with reduced motion. */
function drawRunning(screen: Screen, view: View, car: RoadCar, clock: number, isFollowed: boolean): void {
  const { pen } = screen;
  const { pose, motion, pedals, tow = 0, isGhost } = car;
  lookAt(screen, view, pose, 0.3);
  if (motion.boost > 0) drawFlames(pen, motion, (clock * 37) % 1);
  if (isFollowed && motion.charge > 0) drawCharge(pen, motion);
  if (isFollowed && tow > 0.1) drawSlipstream(pen, tow, clock);
  if (isGhost && !isFollowed) {
    pen.globalAlpha = GHOSTS.opacity.apart;
    stampCar(screen, view, car);
    pen.globalAlpha = 1;
  } else drawCar(screen, view, car, (pedals & BRAKE) !== 0, isFollowed || !isHurried(screen));
}

/** The canvas needs a size from CSS, and a positioned parent of that size, in which the ground is laid behind it. */
export function createRoadView(
  canvas: HTMLCanvasElement,
  course: Course,
  map: MapPlace = "corner",
): RoadView {
  const [{ scenery }, isTelevised] = [course.design, map === "television"];
  const [fit, ground] = [createScreen(canvas, { alpha: true }), createGroundLayer(canvas, course)];
  const [drawMap, landmarks] = [createSmallMap(course, map), landmarksOf(course)];
  let [camera, trails, clock] = [createCamera("driver"), new Trails(LOOKS[scenery]), 0];

  function draw(frame: RoadFrame): void {
    const screen = fit(ground.isPainting() ? 0 : frame.seconds);
    if (!screen) return;
    const { pen, width, height } = screen;
    const { car, rivals = [], ghosts = [], nextGate = -1, reducesMotion } = frame;
    const seconds = clamp(frame.seconds, 0, LONGEST_FRAME);
    const moving = reducesMotion ? 0 : seconds;
    const hit = isTelevised ? 0 : Math.max(car.motion.hit, (car.bump ?? 0) * 2);
    const ahead = roadAheadOf(course, car.pose, GLANCE_POINTS);
    const view = camera(screen, car.pose, ahead, { ...car.motion, hit }, seconds, reducesMotion);
    clock += moving;
    ground.draw(screen, view);

    const inSight = [car, ...rivals]
      .map((each, key) => ({ car: each, key, spot: project(view, each.pose[0], each.pose[1]) }))
      .filter(({ spot }) => isInSight(screen, spot, 3))
      .sort((a, b) => a.spot[1] - b.spot[1]);
    for (const { car: each, key } of inSight) {
      if (key === 0 || !isHurried(screen))
        trails.follow(key, each.pose, each.motion, each.pedals, key === 0 ? moving : moving / 2);
      if (each.bump && moving > 0) trails.clash(offset(each.pose, 0.5, 0), each.motion, each.bump);
    }
    lookFlat(screen);
    pen.clearRect(0, 0, width + 1, height + 1);
    trails.drawMarks(screen, view);
    const gate = course.gates[nextGate];
    if (gate) drawNextGate(screen, view, gate);
    drawLandmarks(screen, view, landmarks);
    if (scenery === "night" && screen.isSmooth) {
      lookAt(screen, view, car.pose);
      drawHeadlights(pen);
    }
    pen.imageSmoothingEnabled = !isHurried(screen);
    const tags = drawGhosts(screen, view, frame);
    pen.imageSmoothingEnabled = true;
    for (const { car: each } of inSight) drawRunning(screen, view, each, clock, each === car);

    lookFlat(screen);
    if (!reducesMotion) trails.drawSpecks(screen, view, seconds);
    const { driver, spectator } = TAGS;
    const avoids = inSight.map(({ spot: [x, y] }): Spot => [x, y]);
    const named = inSight
      .filter((each) => each.car !== car && (isTelevised || each.spot[1] < view.top || view.depth === 0))
      .flatMap((each) => tagOf(view, each.car).map((tag) => ({ ...tag, avoids })))
      .reverse();
    if (isTelevised) {
      const fight = [car, frame.chased ?? []].flat().flatMap((each) => tagOf(view, each, true));
      const size = Math.max(driver.size, Math.round(height * spectator.perHeight));
      drawTags(screen, [...fight, ...named], size, spectator.most);
    } else {
      pen.globalAlpha = driver.opacity;
      drawTags(screen, [...tags, ...named], driver.size, driver.most);
      pen.globalAlpha = 1;
      if (rivals.length > 0) drawPointer(screen, view, car);
    }
    drawMap(screen, car, [...ghosts, ...rivals], nextGate);
  }

  function reset(shot: Shot = "driver"): void {
    [camera, trails] = [createCamera(shot), new Trails(LOOKS[scenery])];
  }

  return { draw, reset, close: ground.close };
}
