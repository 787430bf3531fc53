// What is laid or painted on the road, and the signs beside it.
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import {
  around,
  type Course,
  type Patch,
  POINTS_PER_PLACE,
  type Segment,
} from "../../rules/driving/course.ts";
import { type Pose, poseOf } from "../../rules/driving/ghost.ts";
import { newRace } from "../../rules/racing/state.ts";
import { RACING } from "../../rules/racing/tuning.ts";
import { type BrakingPoint, type Corner, clearance, poseAlong, poseOn } from "./geometry.ts";
import { GOLD, INK, LOOKS, PATCH_COLOURS } from "./looks.ts";
import { box, disc, fill, glow, offset, type Pen, type Piece, pathThrough, pieceAt, stroke } from "./pen.ts";

const KERB_WIDTH = 1.3;
/** In the course's points, which are about 3.5 m apart. */
const BOARDS_APART = 3;
const LAMPS_APART = 9;

/** A band along the road, between two distances to the right of its centre line. */
function band(course: Course, from: number, to: number, left: number, right: number): Path2D {
  const steps = Math.ceil(to - from);
  const poses = range(steps + 1).map((step) => poseAlong(course, from + ((to - from) * step) / steps));
  return pathThrough([
    ...poses.map((pose) => offset(pose, 0, left)),
    ...poses.reverse().map((pose) => offset(pose, 0, right)),
  ]);
}

function near(course: Course, index: number, paint: Piece["paint"]): Piece {
  const [x, y] = poseAlong(course, index);
  return { x, y, reach: course.design.width / 2 + 8, paint };
}

export function beside(course: Course, index: number, aside: number): Pose {
  const pose = poseAlong(course, index);
  return [...offset(pose, 0, aside), pose[2]];
}

export function kerbsOf(course: Course, corners: readonly Corner[]): Piece[] {
  const { width, verge, scenery } = course.design;
  const out = width / 2 + Math.min(KERB_WIDTH, verge);
  return corners.flatMap(({ from, to }) =>
    range(to - from).map((step) => {
      const index = from + step;
      const halves = [-1, 1].map((side) =>
        [0, 0.5].map((half) =>
          band(course, index + half, index + half + 0.52, side * (width / 2 - 1), side * out),
        ),
      );
      return near(course, index, (pen) => {
        for (const side of halves)
          for (const [half, path] of side.entries()) fill(pen, half ? "#f4f7fb" : LOOKS[scenery].kerb, path);
      });
    }),
  );
}

/** Stones on gravel or scratches on ice, over about one point's length of a strip. */
function grain(surface: Patch["surface"], pose: Pose, halfWidth: number, seed: number): Piece {
  return pieceAt(pose, halfWidth + 4, (pen) => {
    const random = seededRandom(seed);
    const spread = (half: number): number => (random(2001) / 1000 - 1) * half;
    if (surface === "gravel")
      for (const stone of range(Math.round(halfWidth * 9)))
        box(pen, stone % 2 ? "#cdb088" : "#7d5f40", spread(1.7), spread(halfWidth - 0.4), 0.3, 0.22);
    else
      for (const scratch of range(Math.ceil(halfWidth / 2))) {
        const [x, y] = [spread(0.6), spread(halfWidth - 1.4)];
        stroke(
          pen,
          scratch % 2 ? "#ffffff4d" : "#ffffffb3",
          scratch % 2 ? 0.7 : 0.14,
          pathThrough([
            [x - 1, y - 0.8],
            [x + 1, y + 0.8],
          ]),
        );
      }
  });
}

function patchPieces(course: Course, { surface, from, to, across = [-1, 1] }: Patch): Piece[] {
  const edge = course.design.width / 2;
  const [first, left, right] = [from * POINTS_PER_PLACE, across[0] * edge, across[1] * edge];
  const [count, half] = [Math.ceil((to - from) * POINTS_PER_PLACE), (right - left) / 2];
  const ground = range(count).map((step) => {
    const path = band(course, first + step, first + Math.min(count, step + 1.2), left, right);
    return near(course, first + step, (pen) =>
      fill(pen, PATCH_COLOURS[surface] ?? LOOKS[course.design.scenery].verge, path),
    );
  });
  const arrow = pathThrough([
    [-1.5, -half + 0.4],
    [0, -half + 0.4],
    [1.5, 0],
    [0, half - 0.4],
    [-1.5, half - 0.4],
    [0, 0],
  ]);
  const details = range(count).map((step) => {
    const pose = beside(course, first + step + 0.5, left + half);
    return surface === "boost"
      ? pieceAt(pose, half + 3, (pen) => fill(pen, "#fff3b0", arrow))
      : grain(surface, pose, half, first + step);
  });
  return [...ground, ...details];
}

export function patchesOf(course: Course): Piece[] {
  return course.design.patches.flatMap((patch) => patchPieces(course, patch));
}

export function shortCutsOf({ shortCuts }: Course): Piece[] {
  return shortCuts.flatMap((cut) => {
    const { surface = "asphalt", length, edge } = cut;
    const along = (far: number): Pose => [...offset(poseOn(cut), far, 0), poseOn(cut)[2]];
    const lane = pieceAt(along(length / 2), length / 2 + edge, (pen) =>
      box(pen, PATCH_COLOURS[surface] ?? INK, -length / 2, -edge, length, edge * 2),
    );
    return [
      lane,
      ...range(Math.floor(length / 3.4)).map((step) => grain(surface, along(step * 3.4), edge, step)),
    ];
  });
}

function drawFinish(pen: Pen, { edge }: Segment): void {
  const count = Math.round(edge * 2);
  const side = (edge * 2) / count;
  for (const row of range(3))
    for (const column of range(count))
      box(pen, (row + column) % 2 ? INK : "#fff", row * side, column * side - edge, side, side);
}

function drawCheckpoint(pen: Pen, { edge, wall }: Segment): void {
  box(pen, "#6fd3ff59", -0.6, -edge, 1.2, edge * 2);
  for (const side of [-1, 1]) {
    disc(pen, INK, 0, side * (wall + 0.9), 1.5);
    disc(pen, "#6fd3ff", 0, side * (wall + 0.9), 1.05);
    disc(pen, "#fff", 0, side * (wall + 0.9), 0.45);
  }
}

/** Three boards count down to a sharp corner, an arrow on the road gives its way, and chevrons line its outside. */
function warningsOf(course: Course, { from, to, way }: Corner): Piece[] {
  const outside = -way * (around(course.segments, 0).wall + 2.9);
  const chevron = new Path2D("M-.5-.8.5 0-.5.8");
  const boards = [1, 2, 3].map((bars) =>
    pieceAt(beside(course, from - bars * BOARDS_APART, outside), 4, (pen) => {
      box(pen, INK, -1.7, -1.6, 3.4, 3.2);
      box(pen, "#fff", -1.5, -1.4, 3, 2.8);
      for (const bar of range(bars)) box(pen, "#e0393e", (bar - bars / 2) * 0.85 + 0.17, -1.1, 0.5, 2.2);
    }),
  );
  const chevrons = range(Math.floor((to - from) / 2)).map((step) =>
    pieceAt(beside(course, from + 1 + step * 2, outside), 3, (pen) => {
      box(pen, INK, -1.4, -1.2, 2.8, 2.4);
      stroke(pen, GOLD, 0.55, chevron);
    }),
  );
  const arrow = new Path2D("M-4-1.5H0Q2.6-1.5 2.6 1.2H3.7L2.1 3.4.5 1.2H1.6Q1.6-.5 0-.5H-4z");
  const painted = pieceAt(poseAlong(course, from - 2 * BOARDS_APART), 6, (pen) => {
    pen.scale(1, way);
    fill(pen, "#ffffff8c", arrow);
  });
  return [painted, ...[...boards, ...chevrons].filter(({ x, y }) => clearance(course, x, y) > 2)];
}

function lampsOf(course: Course): Piece[] {
  const { wall } = around(course.segments, 0);
  return range(Math.floor(course.points.length / LAMPS_APART))
    .map((lamp) => {
      const side = lamp % 2 ? 1 : -1;
      return pieceAt(beside(course, lamp * LAMPS_APART, side * (wall + 1.8)), 19, (pen) => {
        glow(pen, "#ffe2a0", 0, -side * 4, 14);
        disc(pen, "#fff6d6", 0, 0, 0.6);
      });
    })
    .filter(({ x, y }) => clearance(course, x, y) > 1);
}

export function centreLineOf(course: Course): Piece[] {
  return range(Math.floor(course.points.length / 2)).map((dash) =>
    pieceAt(poseAlong(course, dash * 2 + 1.5), 2, (pen) => box(pen, "#ffffff47", -1.3, -0.13, 2.6, 0.26)),
  );
}

/** Bars from both edges of the road, which grow shorter the way of the lap. */
export function brakingMarksOf(course: Course, points: readonly BrakingPoint[]): Piece[] {
  const edge = course.design.width / 2 - 0.5;
  return points.flatMap(({ at }) =>
    [3.6, 2.6, 1.6].map((length, bar) =>
      pieceAt(poseAlong(course, at + bar * 0.6), edge + 1, (pen) => {
        for (const from of [-edge, edge - length]) box(pen, GOLD, -0.55, from, 1.1, length);
      }),
    ),
  );
}

export function signsOf(course: Course, corners: readonly Corner[]): Piece[] {
  const { gates, design } = course;
  const slot = new Path2D("M1.4-1.6H2.8V1.6H1.4");
  const cars = range(RACING.mostCars).map(() => ({ figures: HOUSE_CAR, skill: 0 }));
  const grid = newRace({ design, laps: 1, seed: 0, cars }).cars;
  return [
    ...corners.filter(({ isSharp }) => isSharp).flatMap((corner) => warningsOf(course, corner)),
    ...gates.map((gate) =>
      pieceAt(poseOn(gate), gate.wall + 4, (pen) =>
        (gate === gates.at(-1) ? drawFinish : drawCheckpoint)(pen, gate),
      ),
    ),
    ...grid.map(({ motion }) => pieceAt(poseOf(motion), 4, (pen) => stroke(pen, "#ffffffb3", 0.25, slot))),
    ...(design.scenery === "night" ? lampsOf(course) : []),
  ];
}
