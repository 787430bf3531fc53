// What a bot draws, and the pictures that explain the game. Shapes lie on a grid of 100 by 100.
import { lengthOf, range } from "#kernel/numbers.ts";
import type { Random } from "#kernel/random.ts";
import { COLOURS, DRAWING, encodeStroke, type Point } from "./drawing.ts";

type Spot = [x: number, y: number];
type Shape = [colour: (typeof COLOURS)[number]["name"], path: Spot[], width?: number];

/** Through x, y, x, y and so on. */
function line(...numbers: number[]): Spot[] {
  return range(numbers.length / 2).map((at) => [numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0]);
}

/** Clockwise from the right, in turns. */
function arc(x: number, y: number, wide: number, high = wide, from = 0, to = 1.03): Spot[] {
  const steps = Math.ceil(24 * Math.abs(to - from));
  return range(steps + 1).map((at) => {
    const angle = 2 * Math.PI * (from + ((to - from) * at) / steps);
    return [x + wide * Math.cos(angle), y + high * Math.sin(angle)];
  });
}

function dot(x: number, y: number): Shape {
  return ["Black", arc(x, y, 0.8)];
}

function around(count: number, shape: (across: number, down: number) => Shape): Shape[] {
  return range(count).map((at) =>
    shape(Math.cos((2 * Math.PI * at) / count), Math.sin((2 * Math.PI * at) / count)),
  );
}

const GRASS: Shape = ["Green", line(6, 90, 30, 88, 60, 91, 94, 89), 2];
const SEA: Shape = ["Sky blue", range(12).map((at) => [6 + 8 * at, 84 + 5 * (at % 2)])];

const DOODLES: Record<string, Shape[]> = {
  house: [
    GRASS,
    ["Black", line(24, 46, 24, 86, 76, 86, 76, 46)],
    ["Red", line(15, 47, 50, 14, 85, 47, 15, 47)],
    ["Brown", line(34, 86, 34, 62, 47, 62, 47, 86)],
    ["Blue", line(56, 57, 68, 57, 68, 69, 56, 69, 56, 57)],
    ["Grey", line(66, 27, 66, 15, 73, 15, 73, 33)],
  ],
  cat: [
    ["Orange", arc(50, 56, 30, 26)],
    ["Orange", line(24, 42, 23, 15, 42, 31)],
    ["Orange", line(58, 31, 77, 15, 76, 42)],
    dot(39, 50),
    dot(61, 50),
    ["Pink", line(47, 59, 53, 59, 50, 63, 47, 59)],
    ["Black", [...arc(45, 65, 5, 5, 0.45, 0), ...arc(55, 65, 5, 5, 0.5, 0.05)], 0],
    ...[-1, 1].flatMap((side) =>
      [-6, 0, 7].map(
        (tilt): Shape => ["Black", line(50 + 17 * side, 62, 50 + 43 * side, 62 + 1.4 * tilt), 0],
      ),
    ),
  ],
  fish: [
    ["Orange", arc(43, 52, 28, 18)],
    ["Orange", line(71, 52, 90, 35, 88, 69, 71, 52)],
    ["Red", line(36, 34, 50, 22, 55, 35)],
    dot(28, 48),
    ["Red", arc(32, 52, 10, 13, -0.2, 0.2), 0],
    ["Sky blue", arc(13, 31, 3), 0],
    ["Sky blue", arc(19, 17, 5), 0],
    SEA,
  ],
  sun: [
    ["Yellow", [...arc(50, 50, 19), ...arc(50, 50, 12), ...arc(50, 50, 5)], 2],
    ...around(10, (x, y) => ["Orange", line(50 + 29 * x, 50 + 29 * y, 50 + 42 * x, 50 + 42 * y)]),
    dot(42, 45),
    dot(58, 45),
    ["Black", arc(50, 52, 10, 9, 0.08, 0.42), 0],
  ],
  flower: [
    ["Green", line(50, 54, 52, 72, 50, 88)],
    ["Green", line(52, 78, 62, 66, 74, 65, 66, 76, 52, 78)],
    ...around(6, (x, y) => ["Pink", arc(50 + 15 * x, 33 + 15 * y, 8)]),
    ["Yellow", arc(50, 33, 4), 2],
    GRASS,
  ],
  tree: [
    ["Brown", line(50, 88, 49, 52), 2],
    [
      "Green",
      [...arc(50, 35, 27, 21), ...arc(50, 35, 20, 14), ...arc(50, 35, 13, 7), ...arc(50, 35, 5, 1)],
      2,
    ],
    ...around(5, (x, y) => ["Red", arc(50 + 18 * x, 35 + 13 * y, 1.6)]),
    GRASS,
  ],
  "sailing boat": [
    ["Brown", line(16, 66, 84, 66, 72, 80, 28, 80, 16, 66)],
    ["Black", line(48, 66, 48, 10)],
    ["Red", line(52, 14, 80, 58, 52, 58, 52, 14)],
    ["Blue", line(44, 26, 24, 58, 44, 58, 44, 26)],
    SEA,
  ],
  snowman: [
    ["Sky blue", arc(50, 70, 21)],
    ["Sky blue", arc(50, 36, 13)],
    ["Black", line(35, 23, 65, 23, 58, 23, 58, 8, 42, 8, 42, 23)],
    dot(45, 33),
    dot(55, 33),
    ["Orange", line(50, 39, 62, 41)],
    ["Brown", line(30, 62, 12, 48)],
    ["Brown", line(70, 62, 88, 48)],
    ...[61, 70, 79].map((y) => dot(50, y)),
  ],
  car: [
    ["Red", line(20, 68, 8, 68, 9, 52, 25, 48, 35, 30, 65, 30, 76, 48, 92, 53, 92, 68, 80, 68)],
    ["Red", line(38, 68, 62, 68)],
    ["Black", arc(29, 69, 8)],
    ["Black", arc(71, 69, 8)],
    ["Sky blue", line(33, 48, 39, 36, 61, 36, 68, 48, 33, 48), 0],
    ["Grey", line(4, 82, 96, 82)],
  ],
  rocket: [
    ["Grey", line(39, 70, 37, 36, 50, 8, 63, 36, 61, 70, 39, 70)],
    ["Red", line(37, 52, 24, 76, 39, 70)],
    ["Red", line(63, 52, 76, 76, 61, 70)],
    ["Blue", arc(50, 39, 6)],
    ["Orange", line(42, 75, 44, 88, 48, 79, 51, 95, 54, 79, 57, 88, 58, 75)],
    ...[line(16, 20, 17, 21), line(82, 30, 83, 31), line(76, 12, 77, 13)].map(
      (star): Shape => ["Yellow", star],
    ),
  ],
  umbrella: [
    ["Purple", arc(50, 48, 36, 32, 0.5, 1)],
    ["Purple", [74, 50, 26].flatMap((x) => arc(x, 48, 12, 6, 1, 0.5))],
    ["Black", [...line(50, 43, 50, 80), ...arc(43, 80, 7, 7, 0, 0.5)]],
    ...[10, 24, 76, 90].map(
      (x, at): Shape => ["Sky blue", line(x, 8 + 8 * (at % 2), x - 2, 15 + 8 * (at % 2))],
    ),
  ],
  "ice cream": [
    ["Brown", line(33, 48, 50, 92, 67, 48, 33, 48)],
    ["Brown", line(41, 49, 58, 68, 44, 76), 0],
    ["Pink", [...arc(50, 33, 15, 10), ...arc(50, 33, 7, 3)], 2],
    ["Red", arc(51, 15, 2.5)],
  ],
};

export const DOODLED_WORDS = Object.keys(DOODLES);

const STEP = 2.5;

/** A hand's version of it: never quite straight, and never the same twice. */
export function doodle(word: string, random: Random): string {
  const spread = (most: number): number => (most * (random(201) - 100)) / 100;
  const [scale, lean, left, top] = [0.9 + spread(0.08), spread(0.09), spread(3), spread(3)];
  const unit = DRAWING.side / 100;
  const strokes = (DOODLES[word] ?? []).map(([name, path, width = 1]) => {
    const [swayX, swayY] = [spread(Math.PI), spread(Math.PI)];
    const spots = path.flatMap(([x, y], at): Spot[] => {
      const [toX, toY] = path[at + 1] ?? [x, y];
      const steps = Math.max(1, Math.ceil(lengthOf(toX - x, toY - y) / STEP));
      return range(steps).map((step) => [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps]);
    });
    const points = spots.map(([x, y]): Point => {
      const [across, down] = [x - 50 + Math.sin(swayX + y / 8), y - 50 + Math.sin(swayY + x / 8)];
      return [
        unit * (50 + left + scale * (across - lean * down)),
        unit * (50 + top + scale * (down + lean * across)),
        0,
      ];
    });
    return encodeStroke({ colour: COLOURS.findIndex((colour) => colour.name === name), width, points });
  });
  return strokes.join("");
}
