// Cars, in metres, with the nose along the x axis. Each is a few pictures from above, laid one over another.
import { once } from "es-toolkit";
import type { RoadBody } from "../../rules/bodies.ts";
import type { Motion } from "../../rules/driving/car.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { DRIVING } from "../../rules/driving/tuning.ts";
import { lookAt, project, type View } from "./camera.ts";
import { GOLD, HOUSE_BODY, INK } from "./looks.ts";
import { box, disc, fill, newSheet, type Pen, stroke } from "./pen.ts";
import type { Screen } from "./screen.ts";

export const AXLES = { rear: -1.3, half: 1.02 };
/** `details` are in pixels a metre, and `most` is how many sprites are kept. */
const SPRITE = { length: 5.5, width: 3, details: [8, 14, 28], most: 400 } as const;
/** In CSS pixels a metre. A car that is smaller is drawn flat. */
const LEAST_FOR_HEIGHT = 5.5;

const FLAME = new Path2D("M0-.3Q-.35-.42-1 0-.35.42 0 .3z");
const BEAM = new Path2D("M2-.8 15-5Q17 0 15 5L2 .8z");

interface Shape {
  hull: string;
  glass: string;
  roof: string;
  /** Painted white on the hull and the roof. */
  decal: string;
  /** Vents, a load bed or a cockpit. */
  dark: string;
  /** At the roof's height. */
  wing?: string;
  lamps: string;
  /** The x of the tail, of the two axles, and the y of a wheel's middle. */
  tail: number;
  wheels: [rear: number, front: number, aside: number];
  /** Of the bonnet and of the roof. */
  heights: [number, number];
}

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SHAPES: Record<RoadBody, Shape> = {
  bubble: {
    hull: "M-1.8 0C-1.8-.85-1.3-1.02-.3-1.02 1-1.02 1.85-.85 1.85 0S1 1.02-.3 1.02C-1.3 1.02-1.8.85-1.8 0z",
    glass: "M-1.35 0C-1.35-.65-.9-.84-.25-.84S.95-.6.95 0 .4.84-.25.84-1.35.65-1.35 0z",
    roof: circle(-0.28, 0, 0.64),
    decal: circle(-0.28, 0, 0.32),
    dark: "M1.2-.04h.55v.08H1.2z",
    lamps: circle(1.42, -0.52, 0.2) + circle(1.42, 0.52, 0.2),
    tail: -1.62,
    wheels: [-0.95, 1, 0.9],
    heights: [0.65, 1.45],
  },
  hatch: {
    hull: "M-1.95-.75Q-1.95-1-1.6-1H1.2Q2-.95 2.05-.4V.4Q2 .95 1.2 1H-1.6Q-1.95 1-1.95.75z",
    glass: "M-1.8-.76H.7Q1.2 0 .7.76H-1.8z",
    roof: "M-1.5-.66H.2Q.42 0 .2.66H-1.5z",
    decal: "M-1.95 .14h4v.3h-4z",
    dark: "M1.3-.5h.3v.45h-.3z",
    wing: "M-1.78-.78h.3v1.56h-.3z",
    lamps: "M1.62-.82 1.95-.62V-.36H1.72zM1.62.82 1.95.62V.36H1.72z",
    tail: -1.92,
    wheels: [-1.2, 1.2, 0.92],
    heights: [0.65, 1.4],
  },
  pickup: {
    hull: "M-2.35-1.06H1.95Q2.35-1.06 2.35-.65V.65Q2.35 1.06 1.95 1.06H-2.35z",
    glass: "M-.4-.9H1Q1.3 0 1 .9H-.4z",
    roof: "M-.3-.78H.62Q.75 0 .62.78H-.3z",
    decal: "M.35-.6h.2v.25h-.2zM.35-.12h.2v.25h-.2zM.35.35h.2v.25h-.2zM-2-.6h.75v.7H-2z",
    dark: "M-2.17-.84H-.58V.84H-2.17zM2.2-.45h.25v.9H2.2z",
    lamps: "M2.02-.92h.24v.4h-.24zM2.02.52h.24v.4h-.24z",
    tail: -2.33,
    wheels: [-1.4, 1.45, 1.03],
    heights: [0.85, 1.65],
  },
  saloon: {
    hull: "M-2.35-.75Q-2.35-1-2-1H1.9Q2.3-.95 2.38-.5V.5Q2.3.95 1.9 1H-2Q-2.35 1-2.35.75z",
    glass: "M-1.35-.78H.6Q1.05 0 .6.78H-1.35Q-1.65 0-1.35-.78z",
    roof: "M-1-.64H.2Q.36 0 .2.64H-1z",
    decal: "M-2.35-.34h4.7v.22h-4.7zM-2.35.12h4.7v.22h-4.7z",
    dark: "M1.25-.72h.5v.2h-.5zM1.25.52h.5v.2h-.5z",
    lamps: "M2.05-.85 2.28-.7V-.42H2.05zM2.05.85 2.28.7V.42H2.05z",
    tail: -2.33,
    wheels: [-1.4, 1.45, 0.92],
    heights: [0.65, 1.25],
  },
  sports: {
    hull: "M-2.1-.75Q-2.1-1.02-1.7-1.04L-.7-1.02-.2-.9H.7L1.4-.94Q2.2-.8 2.35-.3V.3Q2.2.8 1.4.94L.7.9H-.2L-.7 1.02-1.7 1.04Q-2.1 1.02-2.1.75z",
    glass: "M.65-.72Q1.25 0 .65.72L-.9.68-1.4.5Q-1.55 0-1.4-.5L-.9-.68z",
    roof: "M.2-.55Q.42 0 .2.55H-.88Q-1 0-.88-.55z",
    decal: "M-2.1-.27H2.33v.18H-2.1zM-2.1.09H2.33v.18H-2.1z",
    dark: "M-1.2-.95h.5l-.1.16h-.4zM-1.2.95h.5l-.1-.16h-.4z",
    wing: "M-2.25-1.05h.42v2.1h-.42z",
    lamps: "M1.75-.78Q2.12-.68 2.22-.4L1.85-.48zM1.75.78Q2.12.68 2.22.4L1.85.48z",
    tail: -2.08,
    wheels: [-1.3, 1.35, 0.95],
    heights: [0.55, 1.05],
  },
  formula: {
    hull: "M-2-.3H-1.1L-.7-.8H.3L.55-.36 2-.18V-1.05H2.42V1.05H2V.18L.55.36.3.8H-.7L-1.1.3H-2z",
    glass: "M-.35-.3H.45Q.8 0 .45.3H-.35z",
    roof: `M-1.5-.05-.4-.14V.14L-1.5.05z${circle(0.02, 0, 0.24)}`,
    decal: `M.8-.07h1.6v.14H.8z${circle(0.02, 0, 0.24)}`,
    dark: "M.08-.74h.18v.34H.08zM.08.4h.18v.34H.08zM1.3-.9h.1v1.8h-.1zM-1.45-.9h.1v1.8h-.1z",
    wing: "M-2.4-.85h.55v1.7h-.55z",
    lamps: "",
    tail: -2.05,
    wheels: [-1.4, 1.35, 1],
    heights: [0.4, 0.9],
  },
};

type Layer = (pen: Pen, shape: Shape, colour: string) => void;

const path = (outline: string): Path2D => new Path2D(outline);

function panel(pen: Pen, outline: string, colour: string): void {
  stroke(pen, INK, 0.12, path(outline));
  fill(pen, colour, path(outline));
}

const underside: Layer = (pen, { hull, tail, wheels: [rear, front, aside] }, colour) => {
  stroke(pen, "#0a103040", 0.6, path(hull));
  panel(pen, hull, colour);
  fill(pen, "#0a103066", path(hull));
  for (const side of [-1, 1]) {
    for (const axle of [rear, front]) box(pen, "#0b0e1c", axle - 0.47, side * aside - 0.25, 0.94, 0.5);
    box(pen, "#ff4545", tail - 0.08, side * 0.45 - 0.2, 0.25, 0.4);
  }
};

const bonnet: Layer = (pen, { hull, decal, dark, lamps, glass }, colour) => {
  // A pale edge, so that a dark car stands out from the road.
  stroke(pen, "#ffffff8c", 0.12, path(hull));
  fill(pen, colour, path(hull));
  pen.save();
  pen.clip(path(hull));
  box(pen, "#0000001f", -3, 0.6, 6, 1);
  box(pen, "#ffffff26", -3, -1.6, 6, 1);
  pen.restore();
  fill(pen, "#1a2142", path(dark));
  fill(pen, "#ffffffe0", path(decal));
  fill(pen, "#fff6d6", path(lamps));
  panel(pen, glass, "#1d2f6b");
};

const roof: Layer = (pen, shape, colour) => {
  // The windows, which join the roof to the bonnet below it.
  stroke(pen, "#3f63ad", 0.36, path(shape.roof));
  fill(pen, colour, path(shape.roof));
  fill(pen, "#ffffff38", path(shape.roof));
  pen.save();
  pen.clip(path(shape.roof));
  fill(pen, "#ffffffe0", path(shape.decal));
  pen.restore();
  if (shape.wing) panel(pen, shape.wing, colour);
};

const whole: Layer = (pen, shape, colour) => {
  stroke(pen, "#fff", 0.5, path(shape.hull));
  for (const layer of [underside, bonnet, roof]) layer(pen, shape, colour);
};

const LAYERS = { underside, bonnet, roof, whole };
const sprites = new Map<string, HTMLCanvasElement>();

export interface PlacedCar {
  pose: Pose;
  colour: string;
  /** By default the house car's. */
  body?: RoadBody;
}

function stamp(pen: Pen, layer: keyof typeof LAYERS, car: PlacedCar, pixels: number): void {
  const { colour, body = HOUSE_BODY } = car;
  const { length, width, details, most } = SPRITE;
  const detail = details.find((each) => pixels < each * 1.15) ?? details[2];
  const key = `${layer} ${body} ${colour} ${detail}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= most) sprites.clear();
    const sheet = newSheet(length * detail, width * detail);
    sheet.setTransform(detail, 0, 0, detail, (length * detail) / 2, (width * detail) / 2);
    sheet.lineJoin = "round";
    LAYERS[layer](sheet, SHAPES[body], colour);
    sprite = sheet.canvas;
    sprites.set(key, sprite);
  }
  pen.drawImage(sprite, -length / 2, -width / 2, length, width);
}

/** Flat, in one copy: for a ghost, or for a view from straight above. `size` is how much larger than life. */
export function stampCar(screen: Screen, view: View, car: PlacedCar, size = 1): void {
  lookAt(screen, view, car.pose, 0.4, size);
  stamp(screen.pen, "whole", car, project(view, car.pose[0], car.pose[1])[2] * screen.ratio * size);
}

/** With its height, where that can be seen and `hasHeight` allows it. */
export function drawCar(
  screen: Screen,
  view: View,
  car: PlacedCar,
  isBraking: boolean,
  hasHeight: boolean,
): void {
  const { pen, ratio } = screen;
  const { heights, tail } = SHAPES[car.body ?? HOUSE_BODY];
  const [, , scale] = project(view, car.pose[0], car.pose[1]);
  if (!hasHeight || view.rise === 0 || scale < LEAST_FOR_HEIGHT) stampCar(screen, view, car);
  else
    for (const [layer, height] of [
      ["underside", 0.1],
      ["bonnet", heights[0]],
      ["roof", heights[1]],
    ] as const) {
      lookAt(screen, view, car.pose, height);
      stamp(pen, layer, car, scale * ratio);
    }
  if (!isBraking || !hasHeight) return;
  lookAt(screen, view, car.pose, 0.3);
  for (const side of [-0.55, 0.55]) disc(pen, "#ff3b30b3", tail - 0.15, side, 0.45);
}

/** Air that rushes past a car in another's slipstream. `clock` is in seconds. */
export function drawSlipstream(pen: Pen, tow: number, clock: number): void {
  const streaks = new Path2D();
  for (const [at, aside] of [-2.3, -1.5, -0.6, 0.7, 1.5, 2.3].entries()) {
    const ahead = 9 - ((clock * 2.6 + at * 0.37) % 1) * 13;
    streaks.moveTo(ahead, aside * (0.95 - ahead / 22));
    streaks.lineTo(ahead - 3.5, aside * (1.1 - ahead / 22));
  }
  pen.globalAlpha = tow * 0.8;
  stroke(pen, "#d8f6ff", 0.16, streaks);
  pen.globalAlpha = 1;
}

export function drawHeadlights(pen: Pen): void {
  const light = pen.createLinearGradient(2, 0, 16, 0);
  light.addColorStop(0, "#fff3c461");
  light.addColorStop(1, "#fff3c400");
  fill(pen, light, BEAM);
}

const flames = once(() => {
  const sheet = newSheet(48, 32);
  for (const side of [-0.42, 0.42])
    for (const [colour, share] of [
      ["#ff7a1ad9", 1],
      [GOLD, 0.68],
      ["#e8f6ff", 0.36],
    ] as const) {
      sheet.setTransform(48 * share, 0, 0, 16 * (0.5 + share), 48, 16 + side * 16);
      fill(sheet, colour, FLAME);
    }
  return sheet.canvas;
});

/** `flicker` goes from 0 to 1. */
export function drawFlames(pen: Pen, { boost }: Motion, flicker: number): void {
  const length = Math.min(1, boost * 4) * (3 + flicker * 1.4);
  pen.drawImage(flames(), -2.3 - length, -1, length, 2);
}

/** White until the slide will pay, then blue, and gold when it is full. */
export function chargeColour(charge: number): string {
  const { shortest, longest } = DRIVING.slide;
  return charge >= longest ? GOLD : charge >= shortest ? "#4fe3ff" : "#ffffff";
}

/** An arc behind the car that fills as a slide is held. */
export function drawCharge(pen: Pen, { charge }: Motion): void {
  const arc = (share: number): Path2D => {
    const path = new Path2D();
    path.arc(0, 0, 3.7, Math.PI - share, Math.PI + share);
    return path;
  };
  pen.lineCap = "round";
  pen.globalAlpha = Math.min(1, charge * 6);
  stroke(pen, `${INK}99`, 0.75, arc(1));
  stroke(pen, chargeColour(charge), 0.45, arc(charge / DRIVING.slide.longest));
  pen.globalAlpha = 1;
}
