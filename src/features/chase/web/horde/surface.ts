// Where a frame is put together. Places are the canvas's pixels.
import { must } from "#kernel/must.ts";
import type { Point } from "../../rules/survival/geometry.ts";

/** Copies a picture, with its top left corner on that pixel. */
export type Stamp = (x: number, y: number) => void;

export interface Surface {
  load(pixels: ImageData, isOpaque: boolean): Stamp;
  /** The polygon is convex, and the colour is `#rrggbbaa`. */
  fill(polygon: readonly Point[], color: string): void;
  stroke(path: readonly Point[], color: string, width: number): void;
  finish(): void;
}

let cutter: OffscreenCanvasRenderingContext2D | undefined;

export function toImage(pixels: ImageData): CanvasImageSource {
  const size = { width: pixels.width, height: pixels.height };
  // Safari has none before 16.4.
  if (typeof OffscreenCanvas === "undefined") {
    const canvas = Object.assign(document.createElement("canvas"), size);
    must(canvas.getContext("2d")).putImageData(pixels, 0, 0);
    return canvas;
  }
  cutter ??= must(new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  Object.assign(cutter.canvas, size);
  cutter.putImageData(pixels, 0, 0);
  return cutter.canvas.transferToImageBitmap();
}

/** One call for each stamp, which a graphics card makes light of at any sharpness. */
export function canvasSurface(canvas: CanvasRenderingContext2D): Surface {
  function trace(points: readonly Point[]): void {
    canvas.beginPath();
    for (const { x, y } of points) canvas.lineTo(x, y);
  }
  return {
    load(pixels) {
      const image = toImage(pixels);
      return (x, y) => canvas.drawImage(image, x, y);
    },
    fill(polygon, color) {
      trace(polygon);
      canvas.fillStyle = color;
      canvas.fill();
    },
    stroke(path, strokeStyle, lineWidth) {
      trace(path);
      Object.assign(canvas, { strokeStyle, lineWidth, lineJoin: "bevel" });
      canvas.stroke();
    },
    finish() {},
  };
}
