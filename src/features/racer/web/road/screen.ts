import { must } from "#kernel/must.ts";
import { type CanvasSize, createFitter } from "#play/public/client.ts";
import type { Pen } from "./pen.ts";

/** A slow device may get this few pixels for one of CSS. Names can still be read. */
const LEAST_RATIO = 0.6;

export interface Screen extends CanvasSize {
  pen: Pen;
}

/** Gives a function to call before each frame. It gives nothing while the canvas has no box. */
export function createScreen(
  canvas: HTMLCanvasElement,
  { alpha = false } = {},
): (seconds: number) => Screen | undefined {
  const [pen, fit] = [must(canvas.getContext("2d", { alpha })), createFitter(canvas, LEAST_RATIO)];
  return (seconds) => {
    const size = fit(seconds);
    return size && { ...size, pen };
  };
}
