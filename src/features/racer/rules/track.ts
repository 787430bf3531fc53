import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { fold, seedOf } from "#kernel/text.ts";

export interface Point {
  x: number;
  y: number;
}

export type SectorKind = "straight" | "corner" | "exit";

export const FIELD = { width: 1000, height: 620, margin: 70 };
export const ROAD_WIDTH = 46;
export const SECTORS = 30;
export const POINTS_PER_SECTOR = 4;
const POINTS = SECTORS * POINTS_PER_SECTOR;
const SHARPEST_TURN = 0.62;
const TAU = 2 * Math.PI;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A track is a loop, so any index is on it. */
export function pointAt(track: readonly Point[], index: number): Point {
  return must(track.at(index % track.length));
}

/** The change of direction at a point, in radians. */
export function turnAt(track: readonly Point[], index: number): number {
  const [a, b, c] = [pointAt(track, index - 1), pointAt(track, index), pointAt(track, index + 1)];
  const [ux, uy, vx, vy] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(Math.atan2(ux * vy - uy * vx, ux * vx + uy * vy));
}

/** A ring of dented corners, sheared twice. Neither denting nor shearing can make a ring cross itself. */
function sketch(wildness: number, random: Random): Point[] {
  const chance = (): number => random(1000) / 1000;
  const count = 4 + Math.round(wildness * 9 + chance());
  const [phaseX, phaseY, spin] = [chance() * TAU, chance() * TAU, chance() * TAU];
  return range(count).map((at) => {
    const angle = spin + ((at + 0.6 * chance()) / count) * TAU;
    const radius = 1 - (at % 2 ? 0.4 + 0.5 * chance() : 0.25 * chance()) * Math.min(1, 0.35 + wildness);
    const x = radius * Math.cos(angle) + 0.3 * wildness * Math.sin(2 * radius * Math.sin(angle) + phaseX);
    return { x, y: radius * Math.sin(angle) + 0.35 * wildness * Math.sin(2 * x + phaseY) };
  });
}

function fitToField(points: Point[]): Point[] {
  const fit = (axis: keyof Point, size: number): ((point: Point) => number) => {
    const values = points.map((point) => point[axis]);
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return (point) => FIELD.margin + ((point[axis] - min) / (max - min)) * (size - 2 * FIELD.margin);
  };
  const [x, y] = [fit("x", FIELD.width), fit("y", FIELD.height)];
  return points.map((point) => ({ x: x(point), y: y(point) }));
}

function spaceEvenly(points: Point[]): Point[] {
  const lengths = points.map((point, at) => distance(point, pointAt(points, at + 1)));
  const spacing = sum(lengths) / POINTS;
  const spaced: Point[] = [];
  let start = 0;
  lengths.forEach((length, at) => {
    const [from, to] = [pointAt(points, at), pointAt(points, at + 1)];
    while (spaced.length < POINTS && spaced.length * spacing < start + length) {
      const share = (spaced.length * spacing - start) / length;
      spaced.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    start += length;
  });
  return spaced;
}

/** Rounds the corners off, the sharpest most, and leaves the straights straight. */
function roundOff(points: Point[]): Point[] {
  let track = spaceEvenly(fitToField(points));
  for (let pass = 0; pass < 24; pass++) {
    const smoothed = track.map((point, at, all) => {
      const [before, after] = [pointAt(all, at - 1), pointAt(all, at + 1)];
      return { x: (before.x + point.x + after.x) / 3, y: (before.y + point.y + after.y) / 3 };
    });
    track = spaceEvenly(fitToField(smoothed));
    if (pass >= 4 && track.every((_, at, all) => turnAt(all, at) < SHARPEST_TURN * 0.8)) break;
  }
  return track.map(({ x, y }) => ({ x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 }));
}

/** No hairpin too tight to draw, and grass between any two stretches of road. */
function isDrivable(track: Point[]): boolean {
  const others = range(POINTS / 2).slice(7);
  return track.every(
    (point, at) =>
      turnAt(track, at) < SHARPEST_TURN &&
      others.every((ahead) => distance(point, pointAt(track, at + ahead)) > ROAD_WIDTH * 1.6),
  );
}

function bendFrom(track: readonly Point[], first: number, length: number): number {
  return sum(range(length).map((at) => turnAt(track, first + at)));
}

/** Evenly spaced points of a closed course that starts on a straight. The same map always gives the same one. */
export function generateTrack({ name, twistiness }: { name: string; twistiness: number }): Point[] {
  const random = seededRandom(seedOf(fold(name)));
  for (let wildness = 0.1 + twistiness * 0.009; ; wildness *= 0.99) {
    const track = roundOff(sketch(wildness, random));
    if (!isDrivable(track)) continue;
    const bends = track.map((_, at) => bendFrom(track, at - 7, 11));
    const start = bends.indexOf(Math.min(...bends));
    return track.map((_, at) => pointAt(track, start + at));
  }
}

/** The most bent sectors are the corners, and twistiness says how many. An exit is what follows a corner. */
export function sectorsOf({
  track,
  twistiness,
}: {
  track: readonly Point[];
  twistiness: number;
}): SectorKind[] {
  const bends = range(SECTORS).map((at) => bendFrom(track, at * POINTS_PER_SECTOR, POINTS_PER_SECTOR + 1));
  const byBend = range(SECTORS).sort((a, b) => must(bends[b]) - must(bends[a]));
  const corners = new Set(byBend.slice(0, Math.round(SECTORS * (0.1 + twistiness * 0.005))));
  return range(SECTORS).map((at) => {
    if (corners.has(at)) return "corner";
    return corners.has((at + SECTORS - 1) % SECTORS) ? "exit" : "straight";
  });
}
