// For a slow device. Without a graphics card, a call of `drawImage` costs several times what copying a sprite's few hundred
// pixels does, so this copies them itself and hands the canvas one picture a frame.
import { memoize } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { type Point, wayTo } from "../../rules/survival/geometry.ts";
import type { Stamp, Surface } from "./surface.ts";

/** A pixel is 0xAABBGGRR. */
const OPAQUE = 0xff000000 | 0;

/** A colour ready for `blend`: multiplied by its alpha, and with what it lets through in the alpha's place. */
function toGlaze(pixel: number): number {
  const alpha = pixel >>> 24;
  return ((255 - alpha) << 24) | scaled(pixel, alpha + 1);
}

/** Red, green and blue, times so many 256ths. */
function scaled(pixel: number, share: number): number {
  return (
    ((Math.imul(pixel & 0xff00ff, share) >>> 8) & 0xff00ff) |
    ((Math.imul(pixel & 0xff00, share) >>> 8) & 0xff00)
  );
}

function blend(under: number, glaze: number): number {
  return (glaze + scaled(under, glaze >>> 24)) | OPAQUE;
}

const glazeOf = memoize((color: string) => {
  const bytes = Uint8Array.from([1, 3, 5, 7], (at) => Number.parseInt(color.slice(at, at + 2), 16));
  return toGlaze(must(new Int32Array(bytes.buffer)[0]));
});

/** A sprite's pixels that show, the opaque ones first, so that copying them takes no decision. */
interface Dots {
  /** From its corner, in the frame. */
  offsets: Int32Array;
  columns: Uint16Array;
  colors: Int32Array;
  opaque: number;
  width: number;
  height: number;
}

function dotsOf({ data, width, height }: ImageData, stride: number): Dots {
  const pixels = new Int32Array(data.buffer);
  let [opaque, count] = [0, 0];
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] === 255) opaque++;
    if (data[at] !== 0) count++;
  }
  const [offsets, columns, colors] = [new Int32Array(count), new Uint16Array(count), new Int32Array(count)];
  let [nextOpaque, nextClear] = [0, opaque];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const pixel = pixels[y * width + x] ?? 0;
      if (pixel >>> 24 === 0) continue;
      const at = pixel >>> 24 === 255 ? nextOpaque++ : nextClear++;
      offsets[at] = y * stride + x;
      columns[at] = x;
      colors[at] = at < opaque ? pixel : toGlaze(pixel);
    }
  return { offsets, columns, colors, opaque, width, height };
}

function copyDots(frame: Int32Array, { offsets, colors, opaque }: Dots, corner: number): void {
  for (let at = 0; at < opaque; at++) frame[corner + (offsets[at] ?? 0)] = colors[at] ?? 0;
  for (let at = opaque; at < offsets.length; at++) {
    const to = corner + (offsets[at] ?? 0);
    frame[to] = blend(frame[to] ?? 0, colors[at] ?? 0);
  }
}

/** Only its columns from `first` up to `end`, and its rows that are in the frame. */
function copyClipped(frame: Int32Array, dots: Dots, corner: number, first: number, end: number): void {
  const { offsets, columns, colors, opaque } = dots;
  for (let at = 0; at < offsets.length; at++) {
    const to = corner + (offsets[at] ?? 0);
    const column = columns[at] ?? 0;
    if (column < first || column >= end || to < 0 || to >= frame.length) continue;
    frame[to] = at < opaque ? (colors[at] ?? 0) : blend(frame[to] ?? 0, colors[at] ?? 0);
  }
}

/** It serves for as long as the canvas keeps its width. */
export class PixelSurface implements Surface {
  private readonly width: number;
  private image: ImageData;
  private frame: Int32Array;
  /** For each row, where a polygon's two sides cross it. */
  private edges: [Int32Array, Int32Array] = [new Int32Array(), new Int32Array()];

  constructor(
    private readonly canvas: Pick<CanvasRenderingContext2D, "canvas" | "createImageData" | "putImageData">,
  ) {
    this.width = canvas.canvas.width;
    this.image = canvas.createImageData(this.width, canvas.canvas.height);
    this.frame = new Int32Array(this.image.data.buffer);
  }

  /** Before each frame, since a browser's bars slide in and out. */
  begin(): void {
    const { height } = this.canvas.canvas;
    if (height === this.image.height) return;
    this.image = this.canvas.createImageData(this.width, height);
    this.frame = new Int32Array(this.image.data.buffer);
  }

  private loadRows({ data, width, height }: ImageData): Stamp {
    const rows = Array.from({ length: height }, (_, y) => new Int32Array(data.buffer, y * width * 4, width));
    return (x, y) => {
      const [first, end] = [Math.max(0, -x), Math.min(width, this.width - x)];
      if (end <= first) return;
      for (let at = Math.max(0, -y), last = Math.min(height, this.image.height - y); at < last; at++) {
        const row = must(rows[at]);
        this.frame.set(
          end - first === width ? row : row.subarray(first, end),
          (y + at) * this.width + x + first,
        );
      }
    };
  }

  load(pixels: ImageData, isOpaque: boolean): Stamp {
    if (isOpaque) return this.loadRows(pixels);
    const { width } = this;
    const dots = dotsOf(pixels, width);
    return (x, y) => {
      const [right, bottom, { height }] = [x + dots.width, y + dots.height, this.image];
      if (x >= 0 && y >= 0 && right <= width && bottom <= height) copyDots(this.frame, dots, y * width + x);
      else if (right > 0 && bottom > 0 && x < width && y < height)
        copyClipped(this.frame, dots, y * width + x, -x, width - x);
    };
  }

  fill(polygon: readonly Point[], color: string): void {
    const { frame, width } = this;
    const { height } = this.image;
    const glaze = glazeOf(color);
    if (this.edges[0].length < height) this.edges = [new Int32Array(height), new Int32Array(height)];
    const [lefts, rights] = this.edges;
    let top = height;
    let bottom = 0;
    let from = must(polygon[polygon.length - 1]);
    for (const to of polygon) {
      const slope = (to.x - from.x) / (to.y - from.y);
      const first = Math.max(0, Math.round(Math.min(from.y, to.y)));
      const end = Math.min(height, Math.round(Math.max(from.y, to.y)));
      const edge = from.y < to.y ? rights : lefts;
      for (let y = first; y < end; y++) edge[y] = Math.round(from.x + (y + 0.5 - from.y) * slope);
      top = Math.min(top, first);
      bottom = Math.max(bottom, end);
      from = to;
    }
    for (let y = top; y < bottom; y++) {
      const one = lefts[y] ?? 0;
      const other = rights[y] ?? 0;
      const end = y * width + Math.min(width, Math.max(one, other));
      for (let at = y * width + Math.max(0, Math.min(one, other)); at < end; at++)
        frame[at] = blend(frame[at] ?? 0, glaze);
    }
  }

  /** As one thin polygon for each line. */
  stroke(path: readonly Point[], color: string, width: number): void {
    const half = Math.max(1, width) / 2;
    path.forEach((to, at) => {
      const from = path[at - 1];
      if (!from) return;
      const way = wayTo(from, to);
      const [x, y] = [-way.y * half, way.x * half];
      const corners = [
        { x: from.x - x, y: from.y - y },
        { x: to.x - x, y: to.y - y },
        { x: to.x + x, y: to.y + y },
        { x: from.x + x, y: from.y + y },
      ];
      this.fill(corners, color);
    });
  }

  finish(): void {
    this.canvas.putImageData(this.image, 0, 0);
  }
}
