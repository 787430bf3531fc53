// A track as its maker draws it, and the road that follows from that. The browser and the server must get the same road.
import { clamp, lengthOf, range, sum } from "#kernel/numbers.ts";
import { around, type Design, type Patch, type Spot, USUAL_ROAD } from "../driving/course.ts";
import type { Scenery } from "../maps.ts";

/** Lengths are in metres. */
export const EDITOR = {
  /** The side of the square in which the points stand, and how far they keep from its edge. */
  field: 400,
  margin: 20,
  points: { least: 8, most: 24 },
  lap: { least: 400, most: 1500 },
  nameLength: 30,
  /** The runs of the maker's lap. They hold 90 seconds however the wheel is moved, and fit an ordinary request. */
  proofRuns: 5400,
} as const;

export const WIDTHS = [12, 15, 18] as const;
export const PAINTS = ["asphalt", "gravel", "ice"] as const;
export type Paint = (typeof PAINTS)[number];
export const LANES = ["middle", "left", "right"] as const;
export type Lane = (typeof LANES)[number];

export interface Pad {
  /** How far along its stretch, from 0 to 100. */
  at: number;
  lane: Lane;
}

/** The road passes through it. The surface and the pad are those of the stretch from here to the next point. */
export interface LayoutPoint {
  x: number;
  y: number;
  surface: Paint;
  pad?: Pad;
}

export interface Layout {
  scenery: Scenery;
  width: (typeof WIDTHS)[number];
  /** A closed loop. The lap starts and ends at the first. */
  points: LayoutPoint[];
}

export interface Road {
  design: Design;
  length: number;
  /** Where each stretch begins in the outline, and last the outline's length. */
  starts: number[];
}

/** Between the spots of an outline, as on the twelve tracks. */
const SPACING = 7.2;
const CURVE_STEPS = 24;
/** The share of a stretch for which it keeps to its point's direction. With this, evenly set points make a circle. */
const PULL = 0.35;
const PAD_PLACES = 2;
const ACROSS: Record<Lane, Spot> = { left: [-0.9, -0.1], middle: [-0.4, 0.4], right: [0.1, 0.9] };

export function distanceBetween([ax, ay]: Spot, [bx, by]: Spot): number {
  return lengthOf(bx - ax, by - ay);
}

function towards([ax, ay]: Spot, [bx, by]: Spot): Spot {
  const length = lengthOf(bx - ax, by - ay) || 1;
  return [(bx - ax) / length, (by - ay) / length];
}

/** A cubic curve to the next spot. At each end it runs midway between the directions of the chords that meet there. */
function curveFrom(spots: readonly Spot[], at: number): Spot[] {
  function heading(index: number): Spot {
    const [inX, inY] = towards(around(spots, index - 1), around(spots, index));
    const [outX, outY] = towards(around(spots, index), around(spots, index + 1));
    return towards([0, 0], [inX + outX, inY + outY]);
  }
  const [from, to, leaving, arriving] = [
    around(spots, at),
    around(spots, at + 1),
    heading(at),
    heading(at + 1),
  ];
  const pull = distanceBetween(from, to) * PULL;
  return range(CURVE_STEPS).map((step) => {
    const done = step / CURVE_STEPS;
    const left = 1 - done;
    const on = (axis: 0 | 1): number =>
      left * left * left * from[axis] +
      3 * left * left * done * (from[axis] + leaving[axis] * pull) +
      3 * left * done * done * (to[axis] - arriving[axis] * pull) +
      done * done * done * to[axis];
    return [on(0), on(1)];
  });
}

/** A pad has asphalt beside it, so no two patches overlap. */
function patchesOf({ surface, pad }: LayoutPoint, from: number, to: number): Patch[] {
  const painted = (start: number, end: number): Patch[] =>
    surface === "asphalt" || end <= start ? [] : [{ surface, from: start, to: end }];
  if (!pad || to - from < PAD_PLACES) return painted(from, to);
  const start = clamp(
    from + Math.round(((to - from) * pad.at) / 100 - PAD_PLACES / 2),
    from,
    to - PAD_PLACES,
  );
  return [
    ...painted(from, start),
    { surface: "boost", from: start, to: start + PAD_PLACES, across: ACROSS[pad.lane] },
    ...painted(start + PAD_PLACES, to),
  ];
}

/** Any layout has a road to draw. Only one without a fault has a road to drive. */
export function roadOf({ scenery, width, points }: Layout): Road {
  const spots = points.map(({ x, y }): Spot => [x, y]);
  const curve = spots.flatMap((_, at) => curveFrom(spots, at));
  const steps = curve.map((spot, at) => distanceBetween(spot, around(curve, at + 1)));
  const length = sum(steps);
  const count = Math.max(points.length, Math.round(length / SPACING));

  const outline: Spot[] = [];
  const starts: number[] = [];
  let driven = 0;
  for (const [at, step] of steps.entries()) {
    if (at % CURVE_STEPS === 0) starts.push(Math.round((driven * count) / (length || 1)));
    const [from, to] = [around(curve, at), around(curve, at + 1)];
    while (outline.length < count && (outline.length * length) / count <= driven + step) {
      const share = ((outline.length * length) / count - driven) / (step || 1);
      const on = (axis: 0 | 1): number =>
        Math.round((from[axis] + (to[axis] - from[axis]) * share) * 100) / 100;
      outline.push([on(0), on(1)]);
    }
    driven += step;
  }
  starts.push(count);

  const design: Design = {
    scenery,
    outline,
    width,
    verge: USUAL_ROAD.verge,
    checkpoints: [1, 2, 3].map((quarter) => Math.round((quarter * count) / 4)),
    patches: points.flatMap((point, at) => patchesOf(point, around(starts, at), around(starts, at + 1))),
    shortCuts: [],
  };
  return { design, length, starts };
}

const FIRST_SPOTS: Spot[] = [
  [200, 330],
  [115, 325],
  [65, 265],
  [75, 140],
  [135, 85],
  [205, 145],
  [285, 105],
  [340, 170],
  [335, 270],
  [285, 325],
];

/** What the editor opens with: a track that can be driven as it is. */
export const FIRST_LAYOUT: Layout = {
  scenery: "meadow",
  width: 15,
  points: FIRST_SPOTS.map(([x, y]) => ({ x, y, surface: "asphalt" })),
};
