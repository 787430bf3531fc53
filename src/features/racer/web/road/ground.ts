// Everything that stands still, painted into one square of the world.
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import type { Course, Segment } from "../../rules/driving/course.ts";
import { cornersOf } from "./geometry.ts";
import { BEACH_WIDTH, blotsOf, propsOf } from "./landscape.ts";
import { BEACH, INK, LOOKS } from "./looks.ts";
import { brakingMarksOf, centreLineOf, kerbsOf, patchesOf, shortCutsOf, signsOf } from "./markings.ts";
import { box, type Pen, type Piece, stroke } from "./pen.ts";
import { landmarksOf, paintInfield, placeOf } from "./places.ts";

/** In metres. */
const WALL = 1;
const SPECKS_PER_SQUARE_METRE = 0.25;
/** In pixels a metre. Below it, specks are too small to see. */
const SPECKS_FROM = 5.5;

export type PaintGround = (pen: Pen, left: number, top: number, size: number) => void;

function pathAlong(segments: readonly Segment[]): Path2D {
  const path = new Path2D();
  let [endX, endY] = [Number.NaN, Number.NaN];
  for (const { x, y, dx, dy, length } of segments) {
    if (!(Math.hypot(x - endX, y - endY) < 0.01)) path.moveTo(x, y);
    [endX, endY] = [x + dx * length, y + dy * length];
    path.lineTo(endX, endY);
  }
  return path;
}

/** A grain over road and land alike, by which the eye feels speed. */
function speckle(pen: Pen, left: number, top: number, size: number): void {
  const random = seededRandom(Math.round(left * 131 + top * 7919) >>> 0);
  for (const colour of ["#ffffff14", "#00000012"]) {
    pen.fillStyle = colour;
    for (const _ of range(Math.round((size * size * SPECKS_PER_SQUARE_METRE) / 2)))
      pen.fillRect(left + (random(1000) * size) / 1000, top + (random(1000) * size) / 1000, 0.28, 0.28);
  }
}

/** Each layer is a wide line along the centre, so walls open and merge exactly where the rules have them do so. */
export function groundOf(course: Course): PaintGround {
  const { scenery, width, verge } = course.design;
  const [look, corners, walled] = [LOOKS[scenery], cornersOf(course), width + 2 * verge];
  const blots = blotsOf(course);
  const [kerbs, lanes] = [kerbsOf(course, corners), shortCutsOf(course)];
  const [place, landmarks] = [placeOf(course), landmarksOf(course)];
  const { under = [], onRoad = [], isTaken } = place.works?.(course) ?? {};
  const onTop = [
    ...centreLineOf(course),
    ...onRoad,
    ...patchesOf(course),
    ...brakingMarksOf(course, landmarks),
    ...signsOf(course, corners),
  ];
  const props = propsOf(course, { infield: place.infield, landmarks, isTaken });

  return (pen, left, top, size) => {
    const isNear = ({ x, y }: Piece | Segment, reach: number): boolean =>
      x > left - reach && x < left + size + reach && y > top - reach && y < top + size + reach;
    const paint = (pieces: readonly Piece[]): void => {
      for (const piece of pieces) if (isNear(piece, piece.reach)) piece.paint(pen);
    };
    const within = (reach: number): Segment[] =>
      course.segments.filter((each) => isNear(each, each.wall + each.length + reach));
    const near = within(WALL + 1);
    const road = pathAlong(near);
    const layer = (colour: string, beyondWall: number, main = road): void => {
      stroke(pen, colour, walled + 2 * beyondWall, main);
      for (const cut of course.shortCuts) stroke(pen, colour, 2 * (cut.wall + beyondWall), pathAlong([cut]));
    };
    const stripes = (colour: string, beyondWall: number): void => {
      pen.lineCap = "butt";
      stroke(pen, colour, walled + 2 * beyondWall, pathAlong(near.filter(({ place }) => place % 2 < 1)));
      pen.lineCap = "round";
    };

    pen.lineJoin = "round";
    pen.lineCap = "round";
    box(pen, look.ground, left, top, size, size);
    paint(blots);
    if (scenery === "coast") {
      const shore = pathAlong(within(BEACH_WIDTH + 9));
      layer("#62cbe0", BEACH_WIDTH + 8, shore);
      layer("#e9fbff", BEACH_WIDTH + 1.6, shore);
      layer("#dfc287", BEACH_WIDTH + 0.8, shore);
      layer(BEACH, BEACH_WIDTH - 1.5, shore);
    }
    if (place.infield) paintInfield(pen, course, place.infield);
    paint(under);
    layer("#0a103026", WALL + 0.7);
    layer(INK, WALL + 0.15);
    layer(look.wall[0], WALL);
    stripes(look.wall[1], WALL);
    layer(INK, 0.15);
    layer(look.verge, 0);
    stripes("#0a103009", 0);
    paint(kerbs);
    stroke(pen, "#eef4fa", width + 0.1, road);
    paint(lanes);
    stroke(pen, look.road, width - 0.6, road);
    stroke(pen, "#0000000f", width * 0.5, road);
    paint(onTop);
    if (pen.getTransform().a >= SPECKS_FROM) speckle(pen, left, top, size);
    paint(props);
  };
}
