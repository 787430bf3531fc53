// The ground that a car drives on, from a track's design.
import { must } from "#kernel/must.ts";
import { clamp, lengthOf, range } from "#kernel/numbers.ts";
import type { Scenery } from "../maps.ts";
import type { Surface } from "./tuning.ts";

/** In metres, with y downwards. */
export type Spot = readonly [x: number, y: number];

/** Places on a track are indexes into its outline. */
export interface Patch {
  surface: Surface;
  from: number;
  to: number;
  /** The part of the road's width that it covers, from -1 at the left edge to 1 at the right. By default all. */
  across?: readonly [number, number];
}

/** A straight lane between two places on the track. It has walls and no verge. */
export interface ShortCut {
  from: number;
  to: number;
  width: number;
  surface: Surface;
}

export interface Design {
  scenery: Scenery;
  /** A closed loop of evenly spaced spots. The lap starts and ends at the first. */
  outline: readonly Spot[];
  width: number;
  /** Of grass, between the road and each wall. */
  verge: number;
  /** Each spans the track from wall to wall. None may lie on a stretch that a short cut leaves out. */
  checkpoints: readonly number[];
  patches: readonly Patch[];
  shortCuts: readonly ShortCut[];
}

/** A piece of a centre line, from (x, y) along the unit vector (dx, dy). */
export interface Segment {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  /** From the centre line to the road's edge, and to the wall. */
  edge: number;
  wall: number;
  /** Its place in the outline; for a short cut, where that begins. */
  place: number;
  /** Only a short cut has one of its own. */
  surface?: Surface;
}

export interface Course {
  design: Design;
  /** The centre line: the outline with its corners rounded, `POINTS_PER_PLACE` for each of its spots. */
  points: Spot[];
  /** One from each point to the next. */
  segments: Segment[];
  shortCuts: Segment[];
  /** The checkpoints in order, and last the finishing line. Each lies across the start of its segment. */
  gates: Segment[];
  /** The segments that a car in each cell can be near. */
  cells: Map<number, Segment[]>;
}

export const USUAL_ROAD = { width: 15, verge: 4.5 };
export const POINTS_PER_PLACE = 2;
const CELL = 8;
/** More than a car moves in a tick. */
const REACH = 3;

/** A track is a loop, so any index is on it. */
export function around<Item>(loop: readonly Item[], index: number): Item {
  return must(loop.at(index % loop.length));
}

function mix([ax, ay]: Spot, [bx, by]: Spot, share: number): Spot {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

function segmentBetween(
  [x, y]: Spot,
  [toX, toY]: Spot,
  rest: Pick<Segment, "edge" | "wall" | "place" | "surface">,
): Segment {
  const length = lengthOf(toX - x, toY - y);
  return { x, y, dx: (toX - x) / length, dy: (toY - y) / length, length, surface: undefined, ...rest };
}

/** How far along the segment its nearest point is. */
export function along({ x, y, dx, dy, length }: Segment, atX: number, atY: number): number {
  return clamp((atX - x) * dx + (atY - y) * dy, 0, length);
}

function distanceTo(segment: Segment, x: number, y: number): number {
  const far = along(segment, x, y);
  return lengthOf(x - segment.x - segment.dx * far, y - segment.y - segment.dy * far);
}

function cellOf(x: number, y: number): number {
  return Math.floor(x / CELL) * 4096 + Math.floor(y / CELL);
}

function sortIntoCells(segments: readonly Segment[]): Course["cells"] {
  const cells: Course["cells"] = new Map();
  for (const segment of segments) {
    const reach = segment.wall + REACH + CELL;
    const steps = range(2 * Math.ceil((reach + segment.length) / CELL) + 1);
    const corner = (value: number): number =>
      (Math.floor(value / CELL) - (steps.length - 1) / 2 + 0.5) * CELL;
    for (const column of steps)
      for (const row of steps) {
        const [x, y] = [corner(segment.x) + column * CELL, corner(segment.y) + row * CELL];
        if (distanceTo(segment, x, y) < reach)
          cells.set(cellOf(x, y), [...(cells.get(cellOf(x, y)) ?? []), segment]);
      }
  }
  return cells;
}

export function centreLineOf({ outline }: Design): Spot[] {
  return outline.flatMap((spot, at) =>
    [0.25, 0.75].map((share) => mix(spot, around(outline, at + 1), share)),
  );
}

export function buildCourse(design: Design): Course {
  const { width, verge } = design;
  const points = centreLineOf(design);
  const segments = points.map((point, at) =>
    segmentBetween(point, around(points, at + 1), {
      edge: width / 2,
      wall: width / 2 + verge,
      place: at / POINTS_PER_PLACE,
    }),
  );
  const shortCuts = design.shortCuts.map(({ from, to, width, surface }) =>
    segmentBetween(around(points, from * POINTS_PER_PLACE), around(points, to * POINTS_PER_PLACE), {
      edge: width / 2,
      wall: width / 2,
      place: from,
      surface,
    }),
  );
  const gates = [...design.checkpoints, 0].map((place) => around(segments, place * POINTS_PER_PLACE));
  return { design, points, segments, shortCuts, gates, cells: sortIntoCells([...segments, ...shortCuts]) };
}

export interface Footing {
  surface: Surface;
  /** To the nearest wall; negative beyond it. */
  room: number;
  /** The segment whose wall that is, and the unit vector from it towards the wall. */
  segment: Segment;
  outX: number;
  outY: number;
}

function surfaceOn({ patches }: Design, segment: Segment, x: number, y: number): Surface {
  const across = ((y - segment.y) * segment.dx - (x - segment.x) * segment.dy) / segment.edge;
  for (const patch of patches) {
    const isWithin = !patch.across || (across >= patch.across[0] && across <= patch.across[1]);
    if (segment.place >= patch.from && segment.place < patch.to && isWithin) return patch.surface;
  }
  return "asphalt";
}

/** What lies under a spot, which must be within a tick's drive of the track. */
export function footingAt({ cells, design }: Course, x: number, y: number): Footing {
  let [room, nearest] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  let roomiest: Segment | undefined;
  let road: Segment | undefined;
  let lane: Surface | undefined;
  for (const segment of must(cells.get(cellOf(x, y)))) {
    const distance = distanceTo(segment, x, y);
    if (segment.wall - distance > room) {
      room = segment.wall - distance;
      roomiest = segment;
    }
    if (distance > segment.edge) continue;
    if (segment.surface) lane = segment.surface;
    else if (distance < nearest) {
      nearest = distance;
      road = segment;
    }
  }
  const segment = must(roomiest);
  const [far, distance] = [along(segment, x, y), segment.wall - room || 1];
  return {
    surface: road ? surfaceOn(design, road, x, y) : (lane ?? "grass"),
    room,
    segment,
    outX: (x - segment.x - segment.dx * far) / distance,
    outY: (y - segment.y - segment.dy * far) / distance,
  };
}
