import { clamp } from "#kernel/numbers.ts";
import type { Course } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { boundsOf, poseOn } from "./geometry.ts";
import { GOLD, INK, PATCH_COLOURS } from "./looks.ts";
import { at, box, disc, fill, newSheet, offset, type Pen, pathThrough, stroke } from "./pen.ts";
import type { Screen } from "./screen.ts";

/** In CSS pixels, but for `share`, which is of the screen's shorter side. A negative place is from the far edge. */
const PLACES = {
  corner: { left: 10, top: 10, share: 0.27, least: 92, most: 190 },
  underClock: { left: 10, top: 76, share: 0.25, least: 92, most: 170 },
  television: { left: -14, top: -14, share: 0.36, least: 110, most: 380 },
};
export type MapPlace = keyof typeof PLACES;
const ARROW = new Path2D("M7 0-5 5-2.5 0-5-5z");

interface Dot {
  pose: Pose;
  colour: string;
}

/** It is drawn in CSS pixels. */
export function createSmallMap(
  course: Course,
  where: MapPlace,
): (screen: Screen, car: Dot, others: readonly Dot[], nextGate?: number) => void {
  const spot = PLACES[where];
  const bounds = boundsOf(course.points, 24);
  let picture: Pen | undefined;

  function paint(width: number, height: number): Pen {
    const pen = newSheet(width, height);
    const scale = width / bounds.width;
    const road = pathThrough(course.points);
    road.closePath();
    pen.fillStyle = `${INK}b8`;
    pen.roundRect(0, 0, width, height, width / 12);
    pen.fill();
    pen.setTransform(scale, 0, 0, scale, -bounds.left * scale, -bounds.top * scale);
    pen.lineJoin = "round";
    for (const cut of course.shortCuts)
      stroke(
        pen,
        PATCH_COLOURS.gravel ?? INK,
        7,
        pathThrough([[cut.x, cut.y], offset(poseOn(cut), cut.length, 0)]),
      );
    stroke(pen, "#7f90bd", 10, road);
    for (const { surface, from, to } of course.design.patches)
      stroke(
        pen,
        PATCH_COLOURS[surface] ?? INK,
        10,
        pathThrough(course.design.outline.slice(from, Math.ceil(to) + 1)),
      );
    for (const gate of course.gates.slice(-1)) at(pen, poseOn(gate), () => box(pen, "#fff", -3, -13, 6, 26));
    return pen;
  }

  return ({ pen, width, height, ratio, isSmooth }, car, others, nextGate = -1) => {
    const scale =
      clamp(Math.min(width, height) * spot.share, spot.least, spot.most) /
      Math.max(bounds.width, bounds.height);
    const [across, down] = [bounds.width * scale, bounds.height * scale];
    if (picture?.canvas.width !== Math.round(across * ratio))
      picture = paint(Math.round(across * ratio), Math.round(down * ratio));
    // On whole pixels it is copied, and not resampled.
    const left = Math.round((spot.left < 0 ? width + spot.left - across : spot.left) * ratio) / ratio;
    const top = Math.round((spot.top < 0 ? height + spot.top - down : spot.top) * ratio) / ratio;
    pen.drawImage(picture.canvas, left, top, picture.canvas.width / ratio, picture.canvas.height / ratio);
    const dot = Math.max(3, across / 48);
    const place = ([x, y, heading]: Pose): Pose => [
      left + (x - bounds.left) * scale,
      top + (y - bounds.top) * scale,
      heading,
    ];
    const gate = course.gates[nextGate];
    if (gate) at(pen, place(poseOn(gate)), () => box(pen, GOLD, -1, -5, 2, 10));
    for (const { pose, colour } of others) {
      const [x, y] = place(pose);
      if (others.length > 12 || !isSmooth)
        box(pen, colour, x - dot * 0.7, y - dot * 0.7, dot * 1.4, dot * 1.4);
      else disc(pen, colour, x, y, dot);
    }
    at(
      pen,
      place(car.pose),
      () => {
        stroke(pen, "#fff", 2, ARROW);
        fill(pen, car.colour, ARROW);
      },
      dot * 0.28,
    );
  };
}
