import { clamp, range } from "#kernel/numbers.ts";
import { createFitter, type Fitter } from "#play/public/client.ts";
import { ahead, HEADINGS, heading, type Point } from "../../rules/survival/geometry.ts";
import { FIELD } from "../../rules/survival/tuning.ts";
import { penFor } from "../art/pen.ts";
import { PixelSurface } from "./pixel-surface.ts";
import { renderSprite, type SpriteSheet } from "./sprites.ts";
import { canvasSurface, type Stamp, type Surface } from "./surface.ts";

interface Loaded {
  stamp: Stamp;
  left: number;
  top: number;
}

/** The side of a square of ground. The field is a whole number of them, and each a whole number of pixels. */
export const TILE = 600;

const CAMERA = {
  /** Every screen shows about as much of the field as a square of this side, and at least `narrowest` across. */
  side: 880,
  narrowest: 570,
  /** How far it looks past the field's edge, so that the player is never under the page's own panels. */
  beyond: 220,
  /** On a box lower than this, in the page's pixels, the panels stand at the sides, so it looks farther there. */
  low: { height: 420, beyond: 440 },
  leastSharpness: 0.5,
};

/** The canvas, seen through a camera. Places are the field's. */
export class Screen {
  private readonly canvas: CanvasRenderingContext2D;
  /** The canvas's pixels to one of the field's, and to one of the page's. */
  scale = 0;
  sharpness = 1;
  /** What is in sight. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** How many more sprites this frame has time to make. */
  spare = 0;
  /** A new one has lost all that was loaded. */
  surface: Surface;
  private fittedTo = "";
  private beyondSides = CAMERA.beyond;
  private originX = 0;
  private originY = 0;
  private readonly sprites = new Map<SpriteSheet, Loaded[]>();

  private readonly fitPixels: Fitter;

  constructor(element: HTMLCanvasElement) {
    this.canvas = penFor(element).canvas;
    this.surface = canvasSurface(this.canvas);
    this.fitPixels = createFitter(element, CAMERA.leastSharpness);
  }

  /** Sizes the canvas to its box, after a frame of that length. False while it has no box. */
  fit(seconds: number): boolean {
    const size = this.fitPixels(seconds);
    if (!size) return false;
    const { width: wide, height: tall } = size;
    const zoom = Math.min(Math.min(wide, tall) / CAMERA.narrowest, Math.sqrt(wide * tall) / CAMERA.side);
    this.sharpness = size.ratio;
    this.beyondSides = tall < CAMERA.low.height ? CAMERA.low.beyond : CAMERA.beyond;
    // In steps, so that a browser's bars can slide in and out without every sprite being drawn anew.
    const scale = Math.max(1, Math.round(zoom * this.sharpness * 20)) / 20;
    const { width, height } = this.canvas.canvas;
    const isSlow = size.share < 1;
    const fittedTo = `${scale} ${isSlow && width}`;
    if (fittedTo !== this.fittedTo) {
      this.fittedTo = fittedTo;
      this.surface = isSlow ? new PixelSurface(this.canvas) : canvasSurface(this.canvas);
      this.sprites.clear();
      this.spare = Number.POSITIVE_INFINITY;
    }
    if (this.surface instanceof PixelSurface) this.surface.begin();
    [this.scale, this.width, this.height] = [scale, width / scale, height / scale];
    return true;
  }

  lookAt({ x, y }: Point, shake: number): void {
    const corner = (middle: number, seen: number, size: number, beyond: number): number =>
      (seen > size + 2 * beyond
        ? (size - seen) / 2
        : clamp(middle - seen / 2, -beyond, size + beyond - seen)) +
      (Math.random() * 2 - 1) * shake;
    this.originX = Math.round(corner(x, this.width, FIELD.width, this.beyondSides) * this.scale);
    this.originY = Math.round(corner(y, this.height, FIELD.height, CAMERA.beyond) * this.scale);
    [this.left, this.top] = [this.originX / this.scale, this.originY / this.scale];
  }

  sees(x: number, y: number, margin: number): boolean {
    const { left, top } = this;
    return (
      x > left - margin &&
      y > top - margin &&
      x < left + this.width + margin &&
      y < top + this.height + margin
    );
  }

  spriteOf(sheet: SpriteSheet, frame: number): Loaded {
    let frames = this.sprites.get(sheet);
    if (!frames) {
      frames = [];
      this.sprites.set(sheet, frames);
    }
    if (!frames[frame]) {
      const { pixels, left, top } = renderSprite(sheet, frame, this.scale);
      frames[frame] = { stamp: this.surface.load(pixels, false), left, top };
      this.spare--;
    }
    return frames[frame];
  }

  /** On whole pixels and unscaled, which is a plain copy even without a graphics card. */
  copy(stamp: Stamp, x: number, y: number, left = 0, top = 0): void {
    stamp(Math.round(x * this.scale) - this.originX + left, Math.round(y * this.scale) - this.originY + top);
  }

  private toPixels(points: readonly Point[]): Point[] {
    const { scale, originX, originY } = this;
    return points.map(({ x, y }) => ({ x: x * scale - originX, y: y * scale - originY }));
  }

  /** The polygon is convex, and the colour is `#rrggbbaa`. */
  fill(polygon: readonly Point[], color: string): void {
    this.surface.fill(this.toPixels(polygon), color);
  }

  stroke(path: readonly Point[], color: string, width: number): void {
    this.surface.stroke(this.toPixels(path), color, width * this.scale);
  }

  /** With no time left to make a frame, the nearest that is made takes its place. */
  private standIn(sheet: SpriteSheet, frame: number): Loaded | undefined {
    const frames = this.sprites.get(sheet);
    if (this.spare > 0 || !frames || sheet.isExact) return this.spriteOf(sheet, frame);
    return frames.findLast((each, at) => each && at < frame) ?? frames.find(Boolean);
  }

  stamp(sheet: SpriteSheet, frame: number, x: number, y: number): void {
    if (!this.sees(x, y, sheet.reach)) return;
    const sprite = this.sprites.get(sheet)?.[frame] ?? this.standIn(sheet, frame);
    if (sprite) this.copy(sprite.stamp, x, y, sprite.left, sprite.top);
  }

  ring(middle: Point, radius: number, color: string, width: number): void {
    const path = range(HEADINGS / 2 + 1).map((at) => ahead(middle, heading(at * 2), radius));
    this.stroke(path, color, width);
  }
}

/** One frame's time. A body is drawn `lag` of its last step back from where it is. */
export interface Moment {
  /** In ticks. */
  time: number;
  lag: number;
  reducesMotion: boolean;
  /** Where the player is drawn. */
  hero: Point;
  /** How far down the page's own panels reach, in its pixels. */
  covered: number;
}
