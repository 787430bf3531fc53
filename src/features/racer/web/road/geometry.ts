// What the art needs to know of a course's shape.
import { range } from "#kernel/numbers.ts";
import { HOUSE_CAR, handlingOf } from "../../rules/driving/car.ts";
import { around, type Course, type Segment, type Spot } from "../../rules/driving/course.ts";
import { between, type Pose } from "../../rules/driving/ghost.ts";
import { racingLine, speedsAlong } from "../../rules/driving/line.ts";

/** In metres: a bend tighter than `kerbed` has kerbs, and one that comes below `warned` has boards before it. */
const RADIUS = { kerbed: 75, warned: 42 };
const LEAST_WARNED_TURN = 0.8;

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boundsOf(spots: readonly Spot[], margin: number): Bounds {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

export function poseOn({ x, y, dx, dy }: Segment): Pose {
  return [x, y, Math.atan2(dy, dx)];
}

/** On the centre line, at an index into its points that need not be whole. */
export function poseAlong({ segments }: Course, index: number): Pose {
  const whole = Math.floor(index);
  const corner = (at: number): Pose => {
    const [before, { x, y, dx, dy }] = [around(segments, at - 1), around(segments, at)];
    return [x, y, Math.atan2(dy + before.dy, dx + before.dx)];
  };
  return between(corner(whole), corner(whole + 1), index - whole);
}

/** To the nearest wall, from outside the track; negative inside it. */
export function clearance({ segments, shortCuts }: Course, atX: number, atY: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (const group of [segments, shortCuts])
    for (const { x, y, dx, dy, length, wall } of group) {
      const far = Math.max(0, Math.min(length, (atX - x) * dx + (atY - y) * dy));
      const [gapX, gapY] = [atX - x - dx * far, atY - y - dy * far];
      least = Math.min(least, Math.sqrt(gapX * gapX + gapY * gapY) - wall);
    }
  return least;
}

export interface Corner {
  /** Indexes into the course's points. */
  from: number;
  to: number;
  /** 1 to the right, -1 to the left. */
  way: number;
  isSharp: boolean;
}

export function cornersOf({ segments }: Course): Corner[] {
  const bends = segments.map(({ length }, at) => {
    const [before, after] = [around(segments, at - 2), around(segments, at + 2)];
    return Math.asin(before.dx * after.dy - before.dy * after.dx) / (4 * length);
  });
  const ways = bends.map((bend) => (Math.abs(bend) > 1 / RADIUS.kerbed ? Math.sign(bend) : 0));
  return ways.flatMap((way, from) => {
    if (way === 0 || around(ways, from - 1) === way) return [];
    const count = range(ways.length).findIndex((step) => around(ways, from + step) !== way);
    const own = range(count).map((step) => Math.abs(around(bends, from + step)));
    const turn = own.reduce((total, bend) => total + bend * around(segments, from).length, 0);
    const isSharp = Math.max(...own) > 1 / RADIUS.warned && turn > LEAST_WARNED_TURN;
    return count < 3 ? [] : { from, to: from + count, way, isSharp };
  });
}

/** In metres a second: a corner that takes less off is only a lift. `apart` is in the course's points. */
const BRAKING = { leastLoss: 2.5, apart: 14, daring: 0.8, width: 0.4 };

export interface BrakingPoint {
  /** An index into the course's points. */
  at: number;
  /** Of the corner that follows: 1 to the right, -1 to the left. */
  way: number;
}

/** Where a careful driver of the house car begins to brake, on a flying lap. */
export function brakingPointsOf(course: Course): BrakingPoint[] {
  const { segments } = course;
  const [handling, line] = [handlingOf(HOUSE_CAR), racingLine(course, BRAKING.width, false)];
  const limits = speedsAlong(course, [...line, ...line, ...line], handling, BRAKING.daring);
  let speed = 0;
  const speeds = limits.map((limit, at) => {
    const thrust = handling.thrust * (1 - (speed / handling.topSpeed) ** 2);
    speed = Math.min(limit, Math.sqrt(speed * speed + 2 * thrust * around(segments, at).length));
    return speed;
  });
  const found: BrakingPoint[] = [];
  for (let at = line.length; at < 2 * line.length; at++) {
    let apex = at;
    while (around(speeds, apex + 1) < around(speeds, apex)) apex++;
    const [before, after] = [around(segments, apex - 3), around(segments, apex + 3)];
    const isApart = at - line.length - (found.at(-1)?.at ?? -line.length) >= BRAKING.apart;
    const begins = around(speeds, at - 1) <= around(speeds, at);
    if (begins && isApart && around(speeds, at) - around(speeds, apex) > BRAKING.leastLoss)
      found.push({ at: at - line.length, way: before.dx * after.dy - before.dy * after.dx < 0 ? -1 : 1 });
  }
  return found;
}

/** Whether the track goes round a spot. */
export function isInfield({ points }: { points: readonly Spot[] }, atX: number, atY: number): boolean {
  return points.reduce((isInside, [x, y], at) => {
    const [toX, toY] = around(points, at + 1);
    return isInside !== (y > atY !== toY > atY && atX < x + ((toX - x) * (atY - y)) / (toY - y));
  }, false);
}

/** The spot of the centre line that is so many of its points on from the nearest. */
export function roadAheadOf(course: Course, [atX, atY]: Pose, points: number): Spot {
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  course.segments.forEach((segment, at) => {
    const distance = (segment.x - atX) ** 2 + (segment.y - atY) ** 2;
    if (distance >= least) return;
    least = distance;
    nearest = at + ((atX - segment.x) * segment.dx + (atY - segment.y) * segment.dy) / segment.length;
  });
  const [x, y] = poseAlong(course, nearest + points);
  return [x, y];
}
