// What a driver sees.
import { clamp } from "#kernel/numbers.ts";
import type { Motion } from "../../rules/driving/car.ts";
import type { Course, Segment } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { BRAKE } from "../../rules/driving/tuning.ts";
import { createCamera, isInSight, lookFlat, lookThrough, scaleAt, toScreen, type View } from "./camera.ts";
import { drawCar, drawCharge, drawFlames, drawHeadlights, stampCar } from "./car.ts";
import { poseOn } from "./geometry.ts";
import { groundOf } from "./ground.ts";
import { GOLD, LOOKS } from "./looks.ts";
import { at, box, createScreen, disc, type Pen, type Screen } from "./pen.ts";
import { createSmallMap } from "./small-map.ts";
import { drawTags, type Tag } from "./tags.ts";
import { createTiles, type Tiles } from "./tiles.ts";
import { Trails } from "./trails.ts";

const GHOSTS = {
  mostTags: 3,
  /** In metres. A ghost on top of the car fades, and loses its name. */
  close: 5,
  opacity: { close: 0.22, apart: 0.55, crowded: 0.35 },
  crowd: 12,
};
/** The ground is painted to be sharp at this speed. */
const USUAL_SPEED = 28;
const LONGEST_FRAME = 0.1;

export interface RoadGhost {
  pose: Pose;
  colour: string;
  /** Only the first few in sight are shown. */
  label?: string;
}

export interface RoadFrame {
  /** Since the last frame. */
  seconds: number;
  car: { pose: Pose; motion: Motion; pedals: number; colour: string };
  ghosts: readonly RoadGhost[];
  /** An index into the course's gates. */
  nextGate: number;
  /** Reduced motion: the view neither turns, zooms nor shakes, and nothing flies about. */
  reducesMotion: boolean;
}

export interface RoadView {
  draw(frame: RoadFrame): void;
  /** For a new lap: the camera jumps to the car, and its trails go. */
  reset(): void;
}

function drawNextGate(pen: Pen, gate: Segment): void {
  at(pen, poseOn(gate), () => {
    box(pen, `${GOLD}40`, -1.6, -gate.wall, 1.6, gate.wall * 2);
    box(pen, GOLD, -0.2, -gate.wall, 0.4, gate.wall * 2);
    for (const side of [-1, 1]) disc(pen, GOLD, 0, side * (gate.wall + 0.9), 1.05);
  });
}

/** Gives the tags of those that are in sight. */
function drawGhosts(screen: Screen, view: View, { ghosts, car }: RoadFrame): Tag[] {
  const { pen } = screen;
  const { close, apart, crowded } = GHOSTS.opacity;
  const tags: Tag[] = [];
  for (const { pose, colour, label } of ghosts) {
    const spot = toScreen(screen, view, pose[0], pose[1]);
    if (!isInSight(screen, spot, 3 * view.scale)) continue;
    const gap = Math.hypot(pose[0] - car.pose[0], pose[1] - car.pose[1]) / GHOSTS.close;
    pen.globalAlpha = clamp(gap * apart, close, ghosts.length > GHOSTS.crowd ? crowded : apart);
    at(pen, pose, () => stampCar(pen, colour));
    if (label && gap > 1.4) tags.push({ spot: [spot[0], spot[1] - 2.8 * view.scale], text: label, colour });
  }
  pen.globalAlpha = 1;
  return tags;
}

/** The canvas needs a size from CSS. The small map takes its top left corner. */
export function createRoadView(canvas: HTMLCanvasElement, course: Course): RoadView {
  const { scenery } = course.design;
  const [fit, ground, drawMap] = [createScreen(canvas), groundOf(course), createSmallMap(course)];
  let [camera, trails] = [createCamera(), new Trails(LOOKS[scenery])];
  let tiles: Tiles | undefined;

  function draw(frame: RoadFrame): void {
    const screen = fit(frame.seconds);
    if (!screen) return;
    const { pen } = screen;
    const { car, ghosts, nextGate, reducesMotion } = frame;
    const { pose, motion, pedals, colour } = car;
    const seconds = clamp(frame.seconds, 0, LONGEST_FRAME);
    const view = camera(screen, pose, motion, seconds, reducesMotion);
    const detail = Math.ceil(scaleAt(screen, USUAL_SPEED) * screen.fullRatio);
    if (!tiles || Math.abs(tiles.detail / detail - 1) > 0.2) tiles = createTiles(ground, detail);

    lookThrough(screen, view);
    tiles.draw(screen);
    trails.follow("own", pose, motion, pedals, reducesMotion ? 0 : seconds);
    trails.drawMarks(pen);
    const gate = course.gates[nextGate];
    if (gate) drawNextGate(pen, gate);
    const tags = drawGhosts(screen, view, frame);
    if (!reducesMotion) trails.drawSpecks(pen, seconds);
    at(pen, pose, () => {
      if (scenery === "night") drawHeadlights(pen);
      if (motion.boost > 0) drawFlames(pen, motion, reducesMotion ? 0.5 : Math.random());
      drawCar(pen, colour, motion.wheel, (pedals & BRAKE) !== 0);
      if (motion.charge > 0) drawCharge(pen, motion);
    });

    lookFlat(screen);
    pen.globalAlpha = 0.8;
    drawTags(screen, tags, 12, GHOSTS.mostTags);
    pen.globalAlpha = 1;
    drawMap(screen, car, ghosts, nextGate);
  }

  function reset(): void {
    [camera, trails] = [createCamera(), new Trails(LOOKS[scenery])];
  }

  return { draw, reset };
}
