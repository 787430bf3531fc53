// The ground under a driver: painted once, square by square, and then only shown, on a canvas of its own.
import { range } from "#kernel/numbers.ts";
import type { Course } from "../../rules/driving/course.ts";
import { lensFor, unproject, type View } from "./camera.ts";
import { type Bounds, boundsOf } from "./geometry.ts";
import { groundOf } from "./ground.ts";
import { LOOKS } from "./looks.ts";
import { newSheet, type Pen } from "./pen.ts";
import classes from "./road.module.css";
import type { Screen } from "./screen.ts";
import { type Corner, cardTexture, rowTexture, type Texture } from "./texture.ts";

/** In pixels. The picture takes some 50 MB with its smaller copies, and every card can hold one of 4,096 a side. */
const PICTURE = { square: 512, most: 8_000_000, longest: 4096 };
/** In metres: the land around the track, the edge of it that fades, and what is painted before the first frame. */
const LAND = { margin: 62, fading: 22, atOnce: 75 };
/** Without a card the ground has at most so many pixels, and fewer on a device that cannot keep up. */
const MOST_ROW_PIXELS = 1_000_000;

const WHILE_PAINTING = { share: 0.5, isSmooth: false };

interface Painted {
  bounds: Bounds;
  /** Pixels a metre. */
  detail: number;
  texture: Texture;
  /** The corners of the squares that are still to be painted, in pixels. */
  waiting: [number, number][];
}

export interface GroundLayer {
  /** Until it is done, a slow frame says nothing of the device. */
  isPainting(): boolean;
  draw(screen: Screen, view: View): void;
  close(): void;
}

function fadeEdges(pen: Pen, { left, top, width, height }: Bounds, colour: string): void {
  const { fading } = LAND;
  for (const [x, y, dx, dy] of [
    [left, top, 1, 0],
    [left, top, 0, 1],
    [left + width, top + height, -1, 0],
    [left + width, top + height, 0, -1],
  ] as const) {
    const fade = pen.createLinearGradient(x, y, x + dx * fading, y + dy * fading);
    fade.addColorStop(0.1, colour);
    fade.addColorStop(1, `${colour}00`);
    pen.fillStyle = fade;
    pen.fillRect(x, y, dx ? dx * fading : dy * width, dy ? dy * fading : dx * height);
  }
}

/** It lies behind `above`, whose parent must be positioned and no larger than it. */
export function createGroundLayer(above: HTMLCanvasElement, course: Course): GroundLayer {
  const { square, most, longest } = PICTURE;
  const [paint, { ground: colour, haze }] = [groundOf(course), LOOKS[course.design.scenery]];
  const sheet = newSheet(square, square, { willReadFrequently: true });
  const layer = Object.assign(document.createElement("div"), { className: classes.ground });
  layer.style.setProperty("--haze", haze);
  above.before(layer);
  let painted: Painted | undefined;
  let [shown, mayUseCard] = ["", true];

  function begin(screen: Screen): Painted {
    const land = boundsOf(course.points, LAND.margin);
    const detail = Math.min(
      lensFor(screen, 0).scale * screen.fullRatio,
      Math.sqrt(most / (land.width * land.height)),
      (longest - 1) / Math.max(land.width, land.height),
    );
    const [columns, rows] = [
      Math.ceil((land.width * detail) / square),
      Math.ceil((land.height * detail) / square),
    ];
    const picture = { width: columns * square, height: rows * square, colour };
    const [width, height] = [picture.width / detail, picture.height / detail];
    const [left, top] = [land.left - (width - land.width) / 2, land.top - (height - land.height) / 2];
    const texture = (mayUseCard && cardTexture(picture)) || rowTexture(picture);
    layer.replaceChildren(texture.canvas);
    const waiting = range(columns).flatMap((x) =>
      range(rows).map((y): [number, number] => [x * square, y * square]),
    );
    return { bounds: { left, top, width, height }, detail, texture, waiting };
  }

  /** The nearest square, and any others that are close. The rest follow while the cars wait on the grid. */
  function paintMore({ bounds, detail, texture, waiting }: Painted, { x, y }: View): void {
    const size = square / detail;
    const distanceTo = ([left, top]: [number, number]): number =>
      Math.hypot(bounds.left + left / detail + size / 2 - x, bounds.top + top / detail + size / 2 - y);
    waiting.sort((a, b) => distanceTo(a) - distanceTo(b));
    const close = waiting.filter((each) => distanceTo(each) < LAND.atOnce).length;
    for (const [left, top] of waiting.splice(0, Math.max(1, close))) {
      sheet.setTransform(detail, 0, 0, detail, -left - bounds.left * detail, -top - bounds.top * detail);
      paint(sheet, bounds.left + left / detail, bounds.top + top / detail, size);
      fadeEdges(sheet, bounds, colour);
      texture.put(sheet, left, top);
    }
    shown = "";
  }

  function draw(screen: Screen, view: View): void {
    painted ??= begin(screen);
    const { bounds, detail, texture, waiting } = painted;
    if (waiting.length > 0) paintMore(painted, view);
    const { width, height } = screen;
    const { share, isSmooth } = waiting.length > 0 ? WHILE_PAINTING : screen;
    const affordable = texture.isOnCard
      ? screen.ratio
      : Math.sqrt(MOST_ROW_PIXELS / (width * height)) * share;
    const ratio = Math.min(screen.ratio, affordable);
    const size = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    if (texture.canvas.width !== size.width || texture.canvas.height !== size.height)
      Object.assign(texture.canvas, size);
    const cornerAt = (left: number, top: number): Corner => {
      const [x, y, w] = unproject(view, left, top);
      return [(x - bounds.left * w) * detail, (y - bounds.top * w) * detail, w];
    };
    const corners = [cornerAt(0, 0), cornerAt(width, 0), cornerAt(0, height)] as const;
    const wanted = String([...corners, ratio, isSmooth]);
    if (wanted === shown) return;
    shown = wanted;
    if (layer.hasAttribute("data-leans") !== view.depth > 0) layer.toggleAttribute("data-leans");
    if (!texture.show(...corners, isSmooth)) [painted, mayUseCard] = [undefined, false];
  }

  function close(): void {
    painted?.texture.close();
    layer.remove();
  }

  return { isPainting: () => painted?.waiting.length !== 0, draw, close };
}
