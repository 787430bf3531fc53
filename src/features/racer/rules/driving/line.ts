// Where a bot means to drive, and how fast.
import { clamp, lengthOf, range } from "#kernel/numbers.ts";
import type { Handling } from "./car.ts";
import { around, type Course, footingAt, POINTS_PER_PLACE, type Segment, type Spot } from "./course.ts";
import { SURFACES } from "./tuning.ts";

const SMOOTHING_PASSES = 400;

/** The centre line, with its short cuts in place of what they leave out. */
function routeOf({ segments, shortCuts, design }: Course, takesShortCuts: boolean): Segment[] {
  return segments.flatMap((segment) => {
    const at = design.shortCuts.findIndex(({ from, to }) => segment.place >= from && segment.place < to);
    const cut = takesShortCuts ? shortCuts[at] : undefined;
    if (!cut) return segment;
    if (segment.place !== cut.place) return [];
    const count = Math.round(cut.length / segment.length);
    const step = cut.length / count;
    return range(count).map((each) => ({
      ...cut,
      x: cut.x + cut.dx * step * each,
      y: cut.y + cut.dy * step * each,
    }));
  });
}

/** The line that bends least within `share` of the road's width. An expert's takes every boost pad and short cut. */
export function racingLine(course: Course, share: number, isExpert: boolean): Spot[] {
  const route = routeOf(course, isExpert);
  const pads = isExpert ? course.design.patches.filter(({ surface }) => surface === "boost") : [];
  const lanes = route.map(({ edge, place, surface }) => {
    const [left, right] = pads.find(({ from, to }) => place >= from && place < to)?.across ?? [-1, 1];
    const spare = ((right - left) / 2) * (surface ? 0.8 : 1 - share);
    return { least: (left + spare) * edge, most: (right - spare) * edge };
  });
  const line = route.map(({ x, y }): Spot => [x, y]);
  for (const stride of [2 * POINTS_PER_PLACE, POINTS_PER_PLACE, 1])
    for (let pass = 0; pass < SMOOTHING_PASSES / 3; pass++)
      route.forEach(({ x, y, dx, dy }, at) => {
        const near = (step: number): Spot => around(line, at + step * stride);
        const smooth = (axis: 0 | 1): number =>
          (4 * (near(-1)[axis] + near(1)[axis]) - near(-2)[axis] - near(2)[axis]) / 6;
        const { least, most } = around(lanes, at);
        const offset = clamp((smooth(1) - y) * dx - (smooth(0) - x) * dy, least, most);
        line[at] = [x - dy * offset, y + dx * offset];
      });
  return line;
}

function radiusAt(line: readonly Spot[], at: number): number {
  const [[ax, ay], [bx, by], [cx, cy]] = [around(line, at - 2), around(line, at), around(line, at + 2)];
  const twiceArea = Math.abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
  return (
    (lengthOf(bx - ax, by - ay) * lengthOf(cx - bx, cy - by) * lengthOf(cx - ax, cy - ay)) /
    (2 * twiceArea + 1e-9)
  );
}

/** The speed at each spot of the line for a driver who trusts `daring` of the grip, braking in time for what follows. */
export function speedsAlong(
  course: Course,
  line: readonly Spot[],
  { grip, braking }: Handling,
  daring: number,
): number[] {
  const grips = line.map(([x, y]) => SURFACES[footingAt(course, x, y).surface].grip);
  const speeds = line.map((_, at) => Math.sqrt(grip * around(grips, at) * daring * radiusAt(line, at)));
  // The lap ends at the line, so nothing beyond it is braked for.
  for (let at = line.length - 2; at >= 0; at--) {
    const [[x, y], [nextX, nextY], next] = [around(line, at), around(line, at + 1), around(speeds, at + 1)];
    const slowing = braking * around(grips, at) * Math.min(daring, 1) * 0.85;
    speeds[at] = Math.min(
      around(speeds, at),
      Math.sqrt(next * next + 2 * slowing * lengthOf(nextX - x, nextY - y)),
    );
  }
  return speeds;
}
