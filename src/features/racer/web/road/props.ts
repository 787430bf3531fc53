// What stands beside the track, seen from above, since the view turns. Each is drawn within 1 of its centre.
import { range } from "#kernel/numbers.ts";
import type { Scenery } from "../../rules/maps.ts";
import { box, disc, fill, glow, type Pen, pathThrough, stroke, TURN } from "./pen.ts";

export interface Prop {
  /** Its radius in metres. */
  size: number;
  /** How often it stands, against the others of its scenery. */
  weight: number;
  /** Drawn dark and to one side, as its shadow. */
  shape: Path2D;
  /** It stands in line with the others, as in a street. */
  isSquare?: boolean;
  draw(pen: Pen): void;
}

function star(points: number, inner: number, outer = 1): Path2D {
  return pathThrough(
    range(points * 2).map((at) => {
      const [angle, radius] = [(at * TURN) / (points * 2), at % 2 ? inner : outer];
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    }),
  );
}

/** Shapes laid one on another, the first being the outline. */
function layered(size: number, weight: number, ...layers: [[string, Path2D], ...[string, Path2D][]]): Prop {
  const draw = (pen: Pen): void => {
    for (const [colour, path] of layers) fill(pen, colour, path);
  };
  return { size, weight, shape: layers[0][1], draw };
}

function lobes(count: number, out: number, radius: number, shift = 0): Path2D {
  const path = new Path2D();
  path.arc(shift, shift, out, 0, TURN);
  for (const at of range(count)) {
    const [x, y] = [Math.cos((at * TURN) / count) * out + shift, Math.sin((at * TURN) / count) * out + shift];
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, TURN);
  }
  return path;
}

const svg = (path: string): Path2D => new Path2D(path);

const tree = (size: number, weight: number, dark: string, middle: string, light: string): Prop =>
  layered(
    size,
    weight,
    [dark, lobes(7, 0.62, 0.38)],
    [middle, lobes(6, 0.42, 0.3, -0.08)],
    [light, lobes(4, 0.18, 0.2, -0.2)],
  );

const rock = (size: number, weight: number, dark: string, middle: string, light: string): Prop =>
  layered(
    size,
    weight,
    [dark, svg("M-1-.1-.5-.8.3-.85.95-.2.7.65-.1.9-.7.6z")],
    [middle, svg("M-1-.1-.5-.8.3-.85.65-.2.35.45-.45.45z")],
    [light, svg("M-.6-.15-.35-.55.2-.55.3-.05-.2.15z")],
  );

const hut = (weight: number, dark: string, light: string): Prop =>
  layered(
    5,
    weight,
    [dark, svg("M-.85-.55h1.7v1.1h-1.7z")],
    [light, svg("M-.85-.55h1.7V0h-1.7z")],
    ["#0003", svg("M-.85-.02h1.7v.05h-1.7zM.35.15h.2v.2h-.2z")],
  );

function block(size: number, weight: number, neon: string): Prop {
  const shape = svg("M-.75-.62h1.5v1.24h-1.5z");
  const draw = (pen: Pen): void => {
    fill(pen, "#283268", shape);
    stroke(pen, neon, 0.035, shape);
    box(pen, "#1c2552", -0.65, -0.52, 1.3, 1.04);
    box(pen, "#3a4788", 0.2, -0.4, 0.35, 0.3);
    disc(pen, "#3a4788", 0.38, 0.24, 0.16);
    for (const at of range(9))
      box(
        pen,
        at % 4 === 1 ? "#323e7c" : "#ffd866",
        -0.54 + (at % 3) * 0.21,
        -0.38 + Math.floor(at / 3) * 0.29,
        0.13,
        0.18,
      );
  };
  return { size, weight, shape, isSquare: true, draw };
}

const lantern = (colour: string): Prop => ({
  size: 3,
  weight: 1,
  shape: new Path2D(),
  draw(pen) {
    glow(pen, colour, 0, 0, 1.4);
    disc(pen, colour, 0, 0, 0.13);
  },
});

function fronds(count: number, turn: number): Path2D {
  const path = new Path2D();
  for (const at of range(count))
    path.addPath(svg("M0 0Q.45-.42 1-.05Q.5.1 0 0"), new DOMMatrix().rotate((at * 360) / count + turn));
  return path;
}

const flowers = (colour: string): Prop => ({
  ...layered(1.8, 2, [
    colour,
    svg(
      range(7)
        .map(
          (at) =>
            `M${Math.cos(at * 2.4) * (0.3 + at / 10)} ${Math.sin(at * 2.4) * (0.3 + at / 10)}a.12.12 0 1 0 .01 0`,
        )
        .join(""),
    ),
  ]),
  shape: new Path2D(),
});

const pine = (size: number, weight: number): Prop =>
  layered(
    size,
    weight,
    ["#1a5a4c", star(9, 0.68)],
    ["#2c7d66", star(8, 0.48, 0.74)],
    ["#f4f9ff", star(6, 0.22, 0.46)],
  );

const parasol = (colour: string): Prop =>
  layered(2, 1, ["#fff", star(4, 1)], [colour, svg("M0 0h1L.7.7zM0 0v1L-.7.7zM0 0h-1l.3-.7zM0 0v-1l.7.3z")]);

const boat = (colour: string): Prop =>
  layered(
    4,
    1,
    ["#fff", svg("M-.9-.27H.2Q.75-.24 1 0 .75.24.2.27H-.9z")],
    ["#c99a62", svg("M-.8-.18H.2Q.6-.15.78 0 .6.15.2.18H-.8z")],
    [colour, svg("M-.4-.16h.6v.32h-.6z")],
  );

const wave = (weight: number, colour: string): Prop => ({
  ...layered(3, weight, [colour, svg("M-1 0Q-.5-.4 0-.08.5-.4 1 0 .5-.22 0 .08-.5-.22-1 0")]),
  shape: new Path2D(),
  isSquare: true,
});

/** They are made on demand, since only a browser has `Path2D`. */
export const PROPS: Record<Scenery | "sea" | "harbour" | "orchard" | "cracks" | "rocks", () => Prop[]> = {
  meadow: () => [
    tree(4.2, 8, "#24693c", "#348549", "#4fa35c"),
    tree(3.2, 6, "#357f35", "#52a343", "#7cc456"),
    tree(3, 2, "#c9648f", "#ec8fb4", "#ffc4da"),
    flowers("#fff6d6"),
    flowers("#ffcf40"),
    hut(1, "#a8432e", "#cf5f42"),
  ],
  desert: () => [
    layered(
      2,
      7,
      ["#2f7443", lobes(3, 0.52, 0.36)],
      ["#4c9d58", lobes(3, 0.5, 0.22)],
      ["#ff8fb0", lobes(3, 0.08, 0.1)],
    ),
    layered(1.8, 4, ["#7f8f45", star(11, 0.3)], ["#a5b35c", star(7, 0.2, 0.6)]),
    rock(5.5, 3, "#96502e", "#b96c3e", "#d68e56"),
    rock(2.2, 4, "#8f6a48", "#b08a5e", "#cfab7c"),
  ],
  snow: () => [
    pine(4, 8),
    pine(2.8, 7),
    rock(2.6, 3, "#7583a6", "#a3b0cc", "#fff"),
    hut(1, "#b9cde4", "#fff"),
  ],
  night: () => [
    block(6.5, 4, "#4f6bd8"),
    block(6, 2, "#ff5fb4"),
    block(5, 2, "#4fe3ff"),
    tree(2.8, 3, "#123a44", "#18505a", "#22686c"),
    lantern("#ffd866"),
  ],
  coast: () => [
    layered(4, 7, ["#1f7d4a", fronds(5, 0)], ["#38a862", fronds(5, 36)], ["#7a4b22", lobes(3, 0.07, 0.08)]),
    rock(2, 2, "#7c8190", "#9ea3b1", "#c3c7d2"),
    parasol("#e5484d"),
    parasol("#2457d6"),
  ],
  sea: () => [boat("#e5484d"), boat("#1f3075"), wave(22, "#ffffff59")],
  harbour: () => [
    { ...boat("#e5484d"), size: 7, weight: 3 },
    { ...boat("#19b3b8"), size: 5, weight: 3 },
    wave(7, "#8fd0ff66"),
    wave(3, "#ffd86699"),
    lantern("#ff5a4d"),
    lantern("#4be08f"),
  ],
  orchard: () => [
    layered(
      3.4,
      1,
      ["#2a7238", lobes(7, 0.62, 0.38)],
      ["#46a04a", lobes(6, 0.42, 0.3, -0.08)],
      ["#e0393e", svg("M.4 0a.12.12 0 1 0 .01 0M-.3.3a.12.12 0 1 0 .01 0M-.1-.6a.12.12 0 1 0 .01 0")],
    ),
  ],
  cracks: () => [
    {
      size: 4,
      weight: 1,
      shape: new Path2D(),
      draw: (pen) =>
        stroke(pen, "#4a5a8040", 0.06, svg("M-1.2-.3-.4 0 .3-.4 1.2-.1M-.4 0-.3.8.5 1.1M.3-.4.2-1.2")),
    },
  ],
  rocks: () => [rock(4, 1, "#6d5a55", "#8f7a70", "#b3a094"), rock(2, 3, "#6d5a55", "#8f7a70", "#b3a094")],
};
