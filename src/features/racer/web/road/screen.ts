import { must } from "#kernel/must.ts";
import type { Pen } from "./pen.ts";
import { createSharpness } from "./sharpness.ts";

const MOST = { ratio: 2, pixels: 2_100_000 };

export interface Screen {
  pen: Pen;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The canvas's pixels to one of those, and what that would be on a quick device. */
  ratio: number;
  fullRatio: number;
  isSmooth: boolean;
}

/** Gives a function that fits the canvas to its box before a frame. It gives nothing while the box is empty. */
export function createScreen(canvas: HTMLCanvasElement): (seconds: number) => Screen | undefined {
  const pen = must(canvas.getContext("2d", { alpha: false }));
  const sharpness = createSharpness();
  return (seconds) => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return undefined;
    const { share, isSmooth } = sharpness(seconds);
    const fullRatio = Math.min(devicePixelRatio, MOST.ratio, Math.sqrt(MOST.pixels / (width * height)));
    const ratio = Math.max(fullRatio * share, Math.min(fullRatio, 1));
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    return { pen, width, height, ratio, fullRatio, isSmooth };
  };
}
