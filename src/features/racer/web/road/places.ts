// What makes each track the place that it is named for: its infield, its works, and its landmarks.
import { range } from "#kernel/numbers.ts";
import { around, type Course } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { TRACKS } from "../../rules/driving/tracks.ts";
import type { Scenery } from "../../rules/maps.ts";
import { brakingPointsOf, clearance, poseAlong } from "./geometry.ts";
import type { Landmark, LandmarkName } from "./landmarks.ts";
import { FONT, INK } from "./looks.ts";
import { beside } from "./markings.ts";
import { at, box, disc, fill, offset, type Pen, type Piece, pathThrough, pieceAt, stroke } from "./pen.ts";
import type { PROPS } from "./props.ts";

/** In metres beyond the wall: where a landmark stands, and the least room that it needs. */
const LANDMARK = { out: 8.5, room: 6.5 };

type Band = [from: number, colour: string];

export interface Infield {
  /** The land up to the first band, which begins so many metres from the wall. The last fills the middle. */
  bank: string;
  bands: [Band, ...Band[]];
  props: keyof typeof PROPS;
  /** They stand in rows. */
  isPlanted?: boolean;
}

interface Works {
  under: Piece[];
  onRoad: Piece[];
  /** Nothing may grow there. */
  isTaken(x: number, y: number): boolean;
}

interface Place {
  /** They take turns at the braking points. */
  landmarks: LandmarkName[];
  infield?: Infield;
  works?(course: Course): Works;
  /** For the track's small picture. */
  runways?: Runway[];
}

function drawThreshold(pen: Pen, number: string, half: number): void {
  for (const key of range(8)) box(pen, "#ffffffd9", 0, (key + 0.22) * (half / 4) - half, 11, half / 7);
  pen.font = `11px ${FONT}`;
  pen.textAlign = "center";
  at(pen, [14, 0, Math.PI / 2], () => pen.fillText(number, 0, 0));
}

function drawPlane(pen: Pen, colour: string): void {
  const wings = new Path2D("M2.2-7.5Q3.2 0 2.2 7.5H.6L0 0 .6-7.5zM-4.4-2.8-3.8 0-4.4 2.8h-1V-2.8z");
  const hull = new Path2D("M5.4 0Q5-1.1 2-1L-5.4-.25v.5L2 1Q5 1.1 5.4 0z");
  at(pen, [0.8, 1, 0], () => fill(pen, "#0a103033", wings));
  for (const [paint, path] of [
    [colour, wings],
    ["#f4f7fb", hull],
  ] as const) {
    stroke(pen, INK, 0.25, path);
    fill(pen, paint, path);
  }
  box(pen, "#1d2f6b", 2.2, -0.6, 1.3, 1.2);
  box(pen, INK, 5.4, -1.5, 0.25, 3);
}

type Runway = [middle: Pose, reach: number, half: number];

/** The longest straight is a runway that goes on beyond both its ends, and another crosses the infield. */
const RUNWAYS: Runway[] = [
  [[268.4, 219.6, 3.138], 150, 25],
  [[190, 122, -0.42], 150, 13],
];

function airfield(course: Course): Works {
  const under = RUNWAYS.map(([pose, reach, half]) =>
    pieceAt(pose, reach + half, (pen) => {
      box(pen, "#8d96a8", -reach, -half, 2 * reach, 2 * half);
      for (const slab of range(reach / 5)) box(pen, "#0a103014", slab * 10 - reach, -half, 0.3, 2 * half);
      for (const side of [-1, 1]) {
        box(pen, "#ffffffd9", -reach, side * (half - 1.2) - 0.3, 2 * reach, 0.6);
        for (const lamp of range(reach / 6)) disc(pen, "#ffcf40", lamp * 12 - reach, side * (half + 1), 0.55);
        at(pen, [-side * (reach - 4), 0, side < 0 ? Math.PI : 0], () =>
          drawThreshold(pen, side < 0 ? "09" : "27", half - 3),
        );
      }
      for (const dash of range(reach / 10 - 3)) box(pen, "#ffffffd9", dash * 20 + 34 - reach, -0.4, 11, 0.8);
    }),
  );
  const parked = [12, 52, 64, 98, 110, 142, 176, 196, 226].map((index, count): Pose => {
    const [x, y, heading] = beside(
      course,
      index,
      (count % 2 ? -1 : 1) * (around(course.segments, 0).wall + 12),
    );
    return [x, y, heading + (count % 2 ? 2.2 : -2.2)];
  });
  const planes = parked
    .filter(([x, y]) => clearance(course, x, y) > 9)
    .map((pose, count) =>
      pieceAt(pose, 9, (pen) => drawPlane(pen, around(["#e0393e", "#ffcf40", "#2457d6"], count))),
    );
  const isOnRunway = (x: number, y: number): boolean =>
    RUNWAYS.some(([[atX, atY, heading], reach, half]) => {
      const [ahead, aside] = offset([0, 0, -heading], x - atX, y - atY);
      return Math.abs(ahead) < reach + 5 && Math.abs(aside) < half + 6;
    });
  return {
    under: [...under, ...planes],
    onRoad: [
      pieceAt(poseAlong(course, 168), 30, (pen) => drawThreshold(pen, "27", course.design.width / 2 - 1)),
      ...[178, 184, 190, 196, 202].map((index) =>
        pieceAt(poseAlong(course, index), 12, (pen) => box(pen, "#ffffffd9", 0, -0.4, 11, 0.8)),
      ),
    ],
    isTaken: (x, y) => isOnRunway(x, y) || planes.some((plane) => Math.hypot(plane.x - x, plane.y - y) < 12),
  };
}

/** Jetties, from the quay into the basin. */
function jetties(course: Course): Works {
  const { wall } = around(course.segments, 0);
  const under = [8, 46, 62, 140, 152, 168, 228].map((index) =>
    pieceAt(beside(course, index, wall + 4), 22, (pen) => {
      box(pen, "#8a6a48", -1.5, 0, 3, 17);
      for (const plank of range(17)) box(pen, "#0a103040", -1.5, plank, 3, 0.15);
      disc(pen, "#ffd866", 0, 16, 0.6);
    }),
  );
  return { under, onRoad: [], isTaken: () => false };
}

const BY_SCENERY: Record<Scenery, Place> = {
  meadow: { landmarks: ["windmill", "barn", "balloon", "chapel", "waterTower"] },
  desert: { landmarks: ["butte", "waterTower", "cactus", "derrick"] },
  snow: { landmarks: ["chalet", "snowman", "peak", "igloo", "radar"] },
  night: { landmarks: ["bigWheel", "skyscraper", "crane", "controlTower"] },
  coast: { landmarks: ["lighthouse", "fort", "balloon", "windmill"] },
};

const SAND = "#f0d89f";

// biome-ignore format: one band after another reads as a table.
const BY_TRACK: Record<string, Place> = {
  "old-airfield": { landmarks: ["controlTower", "windsock", "hangar", "radar"], works: airfield, runways: RUNWAYS },
  "orchard-lanes": {
    landmarks: ["barn", "windmill", "waterTower", "chapel", "balloon"],
    infield: { bank: "#62ad52", bands: [[3, "#a9855c"], [4.5, "#86bf58"]], props: "orchard", isPlanted: true },
  },
  "salt-flats": {
    landmarks: ["waterTower", "derrick", "radar"],
    infield: { bank: "#e3b26c", bands: [[2, "#f1dcb8"], [5, "#f7efe2"], [12, "#fdfcf8"]], props: "cracks" },
  },
  "harbour-lights": {
    landmarks: ["crane", "containers", "lighthouse", "ferry"],
    infield: { bank: "#4a5278", bands: [[4, "#8b93b8"], [4.8, "#0e2d63"], [6.5, "#15509c"], [22, "#124689"]], props: "harbour" },
    works: jetties,
  },
  "switchback-hill": {
    landmarks: ["chapel", "balloon", "windmill", "fort", "barn"],
    infield: { bank: "#62ad52", bands: [[5, "#4c8f45"], [6.5, "#78bd5c"], [17, "#5a9c49"], [18.5, "#92cc68"], [30, "#6daa50"], [31.5, "#b0dc7a"]], props: "rocks" },
  },
  "ferry-chicanes": {
    landmarks: ["ferry", "crane", "containers", "lighthouse"],
    infield: { bank: "#b8bcc8", bands: [[5, "#ffcf40"], [5.6, "#1b7fae"], [8, "#2fa9cf"]], props: "sea" },
  },
  "rattlesnake-canyon": {
    landmarks: ["butte", "cactus", "derrick", "waterTower"],
    infield: { bank: "#e3b26c", bands: [[4, "#c97f48"], [8, "#a85a34"], [13, "#83402b"], [19, "#5c2c26"], [27, "#2f8fa8"]], props: "cracks" },
  },
  "smugglers-cove": {
    landmarks: ["galleon", "fort", "lighthouse"],
    infield: { bank: SAND, bands: [[9, "#e9fbff"], [10, "#7fe3dc"], [18, "#3cc4cc"], [30, "#22a3c0"]], props: "sea" },
  },
  "polar-speedway": {
    landmarks: ["igloo", "radar", "snowman"],
    infield: { bank: "#dfebf7", bands: [[5, "#ffffff"], [7, "#b5e2f7"], [22, "#93d2f0"]], props: "cracks" },
  },
  "lighthouse-run": {
    landmarks: ["lighthouse", "fort", "lighthouse", "chapel"],
    infield: { bank: SAND, bands: [[5, "#8f8a80"], [8, "#b0aa9c"], [10, "#79b85a"], [28, "#8fcf6c"]], props: "rocks" },
  },
  "frostbite-pass": {
    landmarks: ["peak", "chalet", "peak", "snowman"],
    infield: { bank: "#dfebf7", bands: [[4, "#a3b0cc"], [8, "#7583a6"], [13, "#c2d2e8"], [17, "#ffffff"]], props: "snow" },
  },
  "midnight-grand-prix": {
    landmarks: ["bigWheel", "skyscraper", "crane", "skyscraper", "controlTower"],
    infield: { bank: "#10173a", bands: [[20, "#ff5fb4"], [20.7, "#2a2260"], [25, "#4fe3ff"], [25.6, "#143f86"]], props: "harbour" },
  },
};

/** One of the twelve is known by its road. Any other track gets what suits its scenery. */
export function placeOf({ design }: Pick<Course, "design">): Place {
  const road = String([design.scenery, design.outline]);
  const track = TRACKS.find((each) => String([each.design.scenery, each.design.outline]) === road);
  return BY_TRACK[track?.id ?? ""] ?? BY_SCENERY[design.scenery];
}

const found = new WeakMap<Course, Landmark[]>();

/** One for each braking point, on the outside of the corner that follows if there is room. */
export function landmarksOf(course: Course): Landmark[] {
  const known = found.get(course);
  if (known) return known;
  const [names, { wall }] = [placeOf(course).landmarks, around(course.segments, 0)];
  const landmarks = brakingPointsOf(course).map((point, count) => {
    const spots = [-point.way, point.way].map((side) =>
      beside(course, point.at, side * (wall + LANDMARK.out)),
    );
    const spot = spots.find(([x, y]) => clearance(course, x, y) > LANDMARK.room);
    const [x, y] = spot ?? poseAlong(course, point.at);
    return { ...point, x, y, name: spot && around(names, count) };
  });
  found.set(course, landmarks);
  return landmarks;
}

export function paintInfield(pen: Pen, { points, segments }: Course, { bank, bands }: Infield): void {
  const loop = pathThrough(points);
  loop.closePath();
  pen.save();
  pen.clip(loop);
  fill(pen, around(bands, -1)[1], loop);
  for (const [at, [from]] of [...bands.entries()].reverse())
    stroke(pen, bands[at - 1]?.[1] ?? bank, 2 * (around(segments, 0).wall + from), loop);
  pen.restore();
}
