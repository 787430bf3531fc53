import { range } from "#kernel/numbers.ts";
import { type Point, pointAt } from "../../rules/track.ts";

export interface Pose extends Point {
  degrees: number;
}

/** The road is a curve through the midpoints of the track's points. `aside` is to the driver's right. */
export function poseAt(track: readonly Point[], along: number, aside = 0): Pose {
  const index = Math.round(along);
  const t = along - index + 0.5;
  const [a, b, c] = [pointAt(track, index - 1), pointAt(track, index), pointAt(track, index + 1)];
  const at = (axis: keyof Point): number =>
    b[axis] + ((1 - t) ** 2 * (a[axis] - b[axis]) + t ** 2 * (c[axis] - b[axis])) / 2;
  const slope = (axis: keyof Point): number => (1 - t) * (b[axis] - a[axis]) + t * (c[axis] - b[axis]);
  const angle = Math.atan2(slope("y"), slope("x"));
  return {
    x: at("x") - aside * Math.sin(angle),
    y: at("y") + aside * Math.cos(angle),
    degrees: (angle * 180) / Math.PI,
  };
}

export function placed({ x, y, degrees }: Pose): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${degrees.toFixed(1)})`;
}

/** That curve as an SVG path, past `count` points. */
export function roadPath(track: readonly Point[], first = 0, count = track.length): string {
  const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const bends = range(count).map(
    (at) => `Q${pair(pointAt(track, first + at))} ${pair(poseAt(track, first + at + 0.5))}`,
  );
  return `M${pair(poseAt(track, first - 0.5))}${bends.join("")}`;
}
