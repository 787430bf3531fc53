import { must } from "#kernel/must.ts";
import type { Pen } from "./pen.ts";

const SHARPNESS = {
  mostRatio: 2,
  mostPixels: 2_100_000,
  /** A device that draws this many frames slowly, more than it draws quickly, gets fewer pixels. */
  patience: 45,
  slowSeconds: 1 / 45,
  step: 0.8,
  leastShare: 0.5,
};

export interface Screen {
  pen: Pen;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The canvas's pixels to one of those, and what that would be on a quick device. */
  ratio: number;
  fullRatio: number;
}

/** Gives a function that fits the canvas to its box before a frame. It gives nothing while the box is empty. */
export function createScreen(canvas: HTMLCanvasElement): (seconds: number) => Screen | undefined {
  const pen = must(canvas.getContext("2d", { alpha: false }));
  let [share, slow] = [1, 0];
  return (seconds) => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return undefined;
    slow = Math.max(0, slow + (seconds > SHARPNESS.slowSeconds ? 1 : -0.5));
    if (slow > SHARPNESS.patience)
      [share, slow] = [Math.max(SHARPNESS.leastShare, share * SHARPNESS.step), 0];
    const fullRatio = Math.min(
      devicePixelRatio,
      SHARPNESS.mostRatio,
      Math.sqrt(SHARPNESS.mostPixels / (width * height)),
    );
    const ratio = Math.max(fullRatio * share, Math.min(fullRatio, 1));
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    return { pen, width, height, ratio, fullRatio };
  };
}
