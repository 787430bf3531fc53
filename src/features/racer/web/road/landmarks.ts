// What stands up beside a braking point. Each is drawn from the side, in metres, with its foot at the origin.
import { range } from "#kernel/numbers.ts";
import { isInSight, project, type View } from "./camera.ts";
import type { BrakingPoint } from "./geometry.ts";
import { GOLD, INK } from "./looks.ts";
import { fill, newSheet, stroke } from "./pen.ts";
import type { Screen } from "./screen.ts";

/** In metres, but for `details`, in pixels a metre. */
const SPRITE = { width: 14, above: 16, below: 1.5, details: [8, 22] } as const;

const [WHITE, RED, BLUE, NAVY] = ["#f4f7fb", "#e0393e", "#2457d6", "#1f3075"];
const [WOOD, STEEL, GLASS, SHADE] = ["#8a5a34", "#8793b3", "#8fd0ff", "#0a103030"];

/** A colour and an outline to fill, or with a width, a line to draw. */
type Part = [colour: string, path: string, width?: number];

const ring = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const spokes = (count: number, y: number, draw: (x: number, y: number) => string, radius: number): string =>
  range(count)
    .map((at) => ((at + 0.5) * 2 * Math.PI) / count)
    .map((angle) => draw(Math.cos(angle) * radius, y + Math.sin(angle) * radius))
    .join("");

const windows = (columns: number, rows: number, left: number, top: number): string =>
  range(columns * rows)
    .filter((at) => (at * 7) % 5 > 0)
    .map((at) => `M${left + (at % columns) * 1.1} ${top + Math.floor(at / columns) * 1.3}h.6v.7h-.6z`)
    .join("");

const SHAPES = {
  controlTower: [
    [WHITE, "M-1.8 0-1.3-9h2.6L1.8 0z"],
    [RED, "M-1.7-2-1.6-3.8h3.2l.1 1.8zM-1.5-5.6-1.4-7.4h2.8l.1 1.8z"],
    [GLASS, "M-2.4-9-3.1-11.6h6.2L2.4-9z"],
    [NAVY, "M-3.4-11.6h6.8l-1-1h-4.8zM-2.8-9.2h5.6v.7h-5.6z"],
    [NAVY, "M-1-9v-2.6M1-9v-2.6M0-12.6V-15", 0.2],
    [RED, ring(0, -15, 0.4)],
  ],
  windsock: [
    [WHITE, "M-3 0v-11", 0.45],
    ["#ec5e04", "M-2.8-11.2 5-9.4v1.2l-7.8.2z"],
    [WHITE, "M-1.2-10.8.4-10.5v2.4l-1.6.1zM2-10.1l1.5.35v1.6H2z"],
  ],
  hangar: [
    [STEEL, "M-6.5 0C-6.5-9 6.5-9 6.5 0z"],
    [NAVY, "M-4.6 0v-4h9.2v4z"],
    [GOLD, `M-4-2.2h8v.5h-8z${ring(0, -1.7, 1)}`],
    [WHITE, "M-1.2-2.9 1.2-.5M1.2-2.9-1.2-.5", 0.2],
    [RED, ring(0, -5.4, 0.8)],
  ],
  radar: [
    ["#ec5e04", "M-3.2 0v-4h6.4v4z"],
    [WHITE, ring(0, -7, 3.8)],
    ["#b9c8e0", "M-3.7-7.6-1.2-9 1.5-7.5 3.6-8M-1.2-9 0-10.7M1.5-7.5 1-4.6-2-5.6-1.2-9M-2-5.6-3.7-7.6", 0.15],
    [NAVY, "M-.7 0v-2.4h1.4V0z"],
  ],
  windmill: [
    [WHITE, "M-2.8 0-1.6-9h3.2L2.8 0z"],
    [RED, "M-2-8.8 0-11.5l2 2.7zM-.7 0v-2.2h1.4V0z"],
    [WOOD, spokes(4, -9.4, (x, y) => `M0-9.4 ${x} ${y}`, 6), 0.3],
    [
      "#fff1cf",
      spokes(
        4,
        -9.4,
        (x, y) => `M${x * 0.3} ${-9.4 + (y + 9.4) * 0.3} ${x} ${y}l${-(y + 9.4) / 4} ${x / 4}z`,
        6,
      ),
    ],
  ],
  barn: [
    [STEEL, "M3 0v-8a1.7 1.7 0 0 1 3.4 0v8z"],
    ["#c23b32", "M-6 0v-4.5l1.5-2.7 3-1.5 3 1.5L3-4.5V0z"],
    [WHITE, "M-6.2-4.3l1.7-2.9 3-1.5 3 1.5 1.7 2.9M-3.3 0v-3.6H.3V0l-3.6-3.6M.3-3.6-3.3 0", 0.3],
  ],
  chapel: [
    [WHITE, "M-5 0v-9h3.2v4.8H5V0z"],
    ["#b5482a", "M-5.5-9-3.4-14.5-1.3-9zM-1.8-4v-2.6h5.6L5.6-4z"],
    [NAVY, `M-4.1 0v-2a.7.7 0 0 1 1.4 0v2zM0-1.2v-1.6h.9v1.6zM2.4-1.2v-1.6h.9v1.6z${ring(-3.4, -7, 0.7)}`],
  ],
  balloon: [
    [WOOD, "M-2-6.5-.8-3.6M2-6.5.8-3.6M0-2v2", 0.15],
    [WOOD, "M-1-3.7h2l-.2 1.7H-.8z"],
    [RED, "M-1.6-5.5C-9-13-2.5-15.6 0-15.6S9-13 1.6-5.5z"],
    [GOLD, "M-.6-5.5C-3.6-12-1.6-15.6 0-15.6S3.6-12 .6-5.5z"],
  ],
  waterTower: [
    [WOOD, "M-3 0-2-8M3 0 2-8M-3 0 2.5-4h-5L3 0M-2.5-4 2-8M2.5-4-2-8", 0.3],
    ["#19b3b8", "M-3-8v-4.2h6V-8z"],
    [WHITE, "M-3-9.6v-1h6v1z"],
    [RED, "M-3.5-12.2 0-14.4l3.5 2.2z"],
  ],
  derrick: [
    ["#3a3348", "M-3 0-.6-13H.6L3 0-2.3-3.6H2.3L-1.7-7H1.7L-1.1-10H1.1L-.6-13M-3 0 2.3-3.6", 0.35],
    [RED, "M-1.4-13h2.8v-1.2h-2.8zM2.6 0v-2.4H6V0z"],
  ],
  cactus: [
    ["#2f7443", "M0-.6V-11M0-4.5h-2q-1.2 0-1.2-1.4V-8.4M0-6h2q1.2 0 1.2-1.4V-9.6", 1.7],
    ["#5bb066", "M-.2-.6V-11M-3.4-6v-2.4M3-7.5v-2", 0.35],
    ["#ff8fb0", ring(0, -12, 0.5)],
  ],
  butte: [
    ["#b9603a", "M-6.6 0-4.2-4-3.8-11.5-.5-12 0-8h1l.3-2.6 2.2.3L4-4 6.6 0z"],
    ["#d98a56", "M-4-8.4v-1.2h3.8l.1 1.2zM-4.2-4l.1-1.3h8L4-4z"],
    [SHADE, "M2.2-10.5l1.3.2L4-4 6.6 0H2.6z"],
  ],
  crane: [
    [GOLD, "M-4 0v-9h5v9M-4-4.5h5L-4-9M-6-9.5H6.4M-1.5-9.5v-5L6-9.6M-1.5-14.5-5.8-9.6", 0.55],
    [WHITE, "M4.6-9.3v3.4", 0.14],
    [RED, "M2.6-6h4v2h-4z"],
    [GLASS, "M-1-9h1.8v1.6H-1z"],
  ],
  containers: [
    [RED, "M-6.2 0v-2.6h6V0z"],
    ["#19b3b8", "M.2 0v-2.6h6V0zM-4-5.4V-8h6v2.6z"],
    [GOLD, "M-5.4-2.7v-2.6h6v2.6z"],
    [BLUE, "M.8-2.7v-2.6h5v2.6z"],
    [
      SHADE,
      range(10)
        .map((at) => `M${at - 4.6}-.4v-1.8m0-.9v-1.8`)
        .join(""),
      0.2,
    ],
  ],
  ferry: [
    [RED, "M-1.8-6.4-1.4-9.4H.6L1-6.4z"],
    [WHITE, "M-5.4-2.6v-2.2h1.2v-2H3l1.6 4.2z"],
    [NAVY, "M-6.4-2.8H6.7L5 0H-5.8z"],
    [BLUE, "M-4.6-3.8h8M-3.4-5.8h5.6", 0.5],
  ],
  lighthouse: [
    [`${GOLD}66`, "M0-12.3-6.8-14.5v4.4zM0-12.3 6.8-14.5v4.4z"],
    [WHITE, "M-2.4 0-1.3-11h2.6L2.4 0z"],
    [RED, "M-2.2-2-2-4.2h4L2.2-2zM-1.75-6.4-1.55-8.6h3.1l.2 2.2zM-1.7-13.4 0-15.2l1.7 1.8z"],
    [GOLD, "M-1.1-11v-2.4h2.2V-11z"],
    [NAVY, "M-2-11.3h4v.6h-4z"],
  ],
  galleon: [
    [WOOD, "M-2.2-2v-12.6M2.4-2v-9", 0.3],
    ["#fff1cf", "M-5-4.6Q-3.8-8-4.6-11.6H.2Q1.2-8 0-4.6zM.8-4.6Q1.6-7 1-9.6h3.2q1 2.6 0 5z"],
    [INK, "M-2.1-14.8h3v2h-3z"],
    ["#6b4226", "M-6.4-4.4h2.4l.6 1.4H4l2.7-1L4 0H-5z"],
    [GOLD, "M-4.6-1.8h8.4", 0.3],
  ],
  fort: [
    ["#a9a596", "M-3.4 0-3-7.5h-.6V-10h1.5v1.2h1.3V-10H.8v1.2h1.3V-10h1.5v2.5H3L3.4 0z"],
    [INK, "M-1 0v-2a1 1 0 0 1 2 0v2zM-.3-4.8v-1.6h.6v1.6z"],
    [WOOD, "M0-10v-4", 0.2],
    [RED, "M0-14l3.2.9-3.2 1z"],
  ],
  igloo: [
    ["#cfe6fa", "M-5.5 0C-5.5-7.6 5.5-7.6 5.5 0z"],
    ["#7fa6d0", "M-5-2H5M-3.8-4h7.6M-3 0v-2M3 0v-2M-1.6-2v-2M1.8-2v-2M0-4v-1.6", 0.15],
    [NAVY, "M-1.4 0v-1.4a1.4 1.4 0 0 1 2.8 0V0z"],
    [WOOD, "M4.6-2v-8", 0.2],
    ["#ec5e04", "M4.6-10l-3.4 1 3.4 1.2z"],
  ],
  snowman: [
    [WOOD, "M-2-7-5-9M2-7 5-8.6", 0.3],
    ["#fff", ring(0, -3, 3.1) + ring(0, -7, 2.3)],
    ["#fff", ring(0, -10.2, 1.7)],
    [RED, "M-1.8-9.2h3.6v.9H1.4V-6H.5v-2.3h-2.3z"],
    [INK, `M-2-11.4h4v-.5h-.8V-14h-2.4v2.1H-2z${ring(-0.6, -10.6, 0.15)}${ring(0.6, -10.6, 0.15)}`],
    ["#ec5e04", "M0-10.3l2.2.4-2.2.3z"],
  ],
  chalet: [
    [WOOD, "M-4.6 0v-4.4L0-8.4l4.6 4V0z"],
    ["#fff", "M-6-3.8 0-9.8l6 6-.9.6L0-8l-5.1 4.8z"],
    [GOLD, "M-3.2-1.4v-1.6h1.6v1.6zM1.6-1.4v-1.6h1.6v1.6zM-.7-4.6V-6H.7v1.4z"],
    [RED, "M-.7 0v-2.8H.7V0z"],
  ],
  peak: [
    ["#7583a6", "M-6.7 0-1-14l3 6 1.4-1.6L6.7 0z"],
    ["#fff", "M-3.4-8.1-1-14l2.6 5.2-1.4-.8-1 2-1.2-1.6z"],
    [SHADE, "M-1-14l3 6 1.4-1.6L6.7 0H1z"],
  ],
  skyscraper: [
    ["#34428f", "M-5.4 0v-8h3v-6h5v9.6h3V0z"],
    ["#ffd866", windows(4, 10, -1.9, -13.3) + windows(2, 5, -4.8, -7.2) + windows(2, 2, 3.2, -3.6)],
    ["#ff5fb4", "M-2.4-14h5M0-14v-1.6", 0.3],
  ],
  bigWheel: [
    [STEEL, "M-3.4 0 0-8.4 3.4 0", 0.45],
    ["#4fe3ff", ring(0, -8.4, 5.6) + spokes(8, -8.4, (x, y) => `M0-8.4 ${x} ${y}`, 5.6), 0.22],
    ["#ff5fb4", spokes(8, -8.4, (x, y) => ring(x, y + 0.3, 0.85), 5.6)],
    [GOLD, ring(0, -8.4, 0.8)],
  ],
} satisfies Record<string, Part[]>;

export type LandmarkName = keyof typeof SHAPES;

export interface Landmark extends BrakingPoint {
  /** Absent where there is no room for one. The marks on the road are there all the same. */
  name?: LandmarkName;
  x: number;
  y: number;
}

const sprites = new Map<string, HTMLCanvasElement>();

function spriteOf(name: LandmarkName, detail: number): HTMLCanvasElement {
  const known = sprites.get(`${name} ${detail}`);
  if (known) return known;
  const { width, above, below } = SPRITE;
  const pen = newSheet(width * detail, (above + below) * detail);
  pen.setTransform(detail, 0, 0, detail, (width * detail) / 2, above * detail);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  fill(pen, SHADE, new Path2D("M-5 0a5.6 1.3 0 1 0 11.2 0A5.6 1.3 0 1 0-5 0"));
  const parts: Part[] = SHAPES[name];
  for (const [colour, outline, thickness] of parts) {
    const path = new Path2D(outline);
    const isSolid = colour.length <= 7;
    if (isSolid && !thickness) stroke(pen, INK, 0.22, path);
    if (thickness) stroke(pen, colour, thickness, path);
    else fill(pen, colour, path);
  }
  sprites.set(`${name} ${detail}`, pen.canvas);
  return pen.canvas;
}

/** They always face the viewer. The pen must draw in CSS pixels. */
export function drawLandmarks(screen: Screen, view: View, landmarks: readonly Landmark[]): void {
  const { pen, ratio, isSmooth } = screen;
  const { width, above, below, details } = SPRITE;
  pen.imageSmoothingEnabled = isSmooth;
  for (const { name, x, y } of landmarks) {
    const spot = project(view, x, y);
    if (!name || !isInSight(screen, spot, above)) continue;
    const [left, top, scale] = spot;
    const sprite = spriteOf(name, details[scale * ratio > details[0] ? 1 : 0]);
    pen.drawImage(
      sprite,
      left - (width * scale) / 2,
      top - above * scale,
      width * scale,
      (above + below) * scale,
    );
  }
  pen.imageSmoothingEnabled = true;
}
