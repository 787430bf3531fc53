// The land around a track. It is the same every time, since it is seeded by the track's shape.
import { range } from "#kernel/numbers.ts";
import { pick, type Random, seededRandom } from "#kernel/random.ts";
import { around, type Course } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { boundsOf, clearance, isInfield, poseAlong } from "./geometry.ts";
import type { Landmark } from "./landmarks.ts";
import { GOLD, LOOKS } from "./looks.ts";
import { at, box, disc, fill, offset, type Pen, type Piece, pieceAt, TURN } from "./pen.ts";
import type { Infield } from "./places.ts";
import { PROPS, type Prop } from "./props.ts";

/** In metres. */
const LAND = { margin: 130, propsApart: 9, blotsApart: 34, besideWall: 4, besideLandmark: 7, lined: 16 };
export const BEACH_WIDTH = 22;
const CROWD = ["#ec5e04", GOLD, "#c9dfec", "#e0393e", "#fff", "#35e08a"];

function scatter({ design }: Course, apart: number, random: Random): Pose[] {
  const { left, top, width, height } = boundsOf(design.outline, LAND.margin);
  const stray = (): number => (random(60) / 100) * apart;
  return range(Math.ceil(width / apart)).flatMap((column) =>
    range(Math.ceil(height / apart)).map(
      (row): Pose => [
        left + column * apart + stray(),
        top + row * apart + stray(),
        (random(360) * TURN) / 360,
      ],
    ),
  );
}

function randomFor({ points }: Course): Random {
  const [x, y] = around(points, 0);
  return seededRandom(Math.round(x * 31 + y * 977));
}

export function blotsOf(course: Course): Piece[] {
  const random = randomFor(course);
  const shape = new Path2D("M-1 0C-1-.7-.4-.9.1-.7S1-.6 1 0 .4.6 0 .8-1 .6-1 0");
  return scatter(course, LAND.blotsApart, random).map((pose) => {
    const [size, colour] = [10 + random(14), pick(LOOKS[course.design.scenery].blots, random)];
    return pieceAt(pose, size, (pen) => fill(pen, colour, shape), size);
  });
}

function drawStand(pen: Pen): void {
  const random = seededRandom(1);
  box(pen, "#0003", -13.4, -2.6, 28, 7.4);
  box(pen, "#1f3075", -14, -3.5, 28, 7);
  for (const row of range(4)) {
    box(pen, "#34479a", -13.5, row * 1.2 - 3, 27, 0.9);
    for (const seat of range(26))
      if (random(7)) disc(pen, pick(CROWD, random), seat - 12.5, row * 1.2 - 2.6, 0.38);
  }
  for (const stripe of range(14)) box(pen, stripe % 2 ? "#fff" : "#ec5e04", stripe * 2 - 14, 1.7, 2, 2.2);
}

/** Beside the start, on each side that has the room. Their backs are to the land. */
function standsOf(course: Course): Pose[] {
  const line = poseAlong(course, 2);
  return [1, -1]
    .map(
      (side): Pose => [
        ...offset(line, 0, side * (around(course.segments, 0).wall + 8.5)),
        line[2] + (side < 0 ? Math.PI : 0),
      ],
    )
    .filter((pose) => [-14, 0, 14].every((ahead) => clearance(course, ...offset(pose, ahead, 0)) > 4.6));
}

function standing(prop: Prop, pose: Pose, size: number): Piece {
  const [x, y, heading] = pose;
  const paint = (pen: Pen): void => {
    at(pen, [x + size * 0.22, y + size * 0.3, heading], () => fill(pen, "#0a10302e", prop.shape), size);
    at(pen, pose, () => prop.draw(pen), size);
  };
  return { x, y, reach: size * 1.5, paint };
}

interface Surroundings {
  infield?: Infield;
  landmarks: readonly Landmark[];
  isTaken?(x: number, y: number): boolean;
}

export function propsOf(course: Course, { infield, landmarks, isTaken }: Surroundings): Piece[] {
  const [random, stands] = [randomFor(course), standsOf(course)];
  const weighed = (props: Prop[]): Prop[] => props.flatMap((prop) => range(prop.weight).map(() => prop));
  const [ashore, afloat] = [weighed(PROPS[course.design.scenery]()), weighed(PROPS.sea())];
  const shore = course.design.scenery === "coast" ? BEACH_WIDTH : Number.POSITIVE_INFINITY;
  const within = infield && weighed(PROPS[infield.props]());
  const bank = infield?.bands[0][0] ?? 0;
  const placed = [
    ...stands.map(([x, y]) => ({ x, y, size: 15 })),
    ...landmarks.map(({ x, y }) => ({ x, y, size: LAND.besideLandmark })),
  ];
  const props = scatter(course, LAND.propsApart, random).flatMap(([strayX, strayY, heading]) => {
    const isWithin =
      within && isInfield(course, strayX, strayY) && clearance(course, strayX, strayY) > bank - 3;
    const inRows = (value: number): number => Math.floor(value / LAND.propsApart) * LAND.propsApart;
    const isPlanted = isWithin && infield.isPlanted;
    const [x, y] = isPlanted ? [inRows(strayX), inRows(strayY)] : [strayX, strayY];
    const room = clearance(course, x, y);
    const prop = pick(isWithin ? within : room > shore ? afloat : ashore, random);
    const size = prop.size * (0.8 + random(35) / 100);
    // The track is lined, since an upright phone sees little else. Further off are woods and clearings.
    const thickness = room < LAND.lined && !isWithin ? 90 : 40 + 40 * Math.sin(x / 31) * Math.cos(y / 23);
    const isClear = isWithin
      ? room > bank + size + 1
      : room > size + LAND.besideWall && Math.abs(room - shore - 3) > size + 2;
    if (!isClear || isTaken?.(x, y) || (!isPlanted && random(100) >= thickness)) return [];
    if (placed.some((other) => (other.x - x) ** 2 + (other.y - y) ** 2 < (other.size + size) ** 2)) return [];
    placed.push({ x, y, size });
    return standing(prop, [x, y, prop.isSquare ? 0 : heading], size);
  });
  return [...props, ...stands.map((pose) => pieceAt(pose, 16, drawStand))];
}
