import { useReducedMotion } from "@mantine/hooks";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { must } from "#kernel/must.ts";
import { sum } from "#kernel/numbers.ts";

/** Calls `onFrame` with the milliseconds since the last one, until the function that it gives is called. */
export function eachFrame(onFrame: (milliseconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(time) {
    request = requestAnimationFrame(frame);
    onFrame(time - (last ?? time));
    last = time;
  });
  return () => cancelAnimationFrame(request);
}

/** Whatever draws on one canvas, and plays its sounds. */
export type View = object & { close?(): void };

export interface Frame {
  /** Since the last one. */
  milliseconds: number;
  /** The user has asked for reduced motion. */
  reducesMotion: boolean;
}

/** Opens a view on a canvas, anew whenever `key` changes, and calls `onFrame` with it in every frame. */
export function useCanvas<Opened extends View>(
  open: (canvas: HTMLCanvasElement) => Opened,
  onFrame: (view: Opened, frame: Frame) => void,
  key?: unknown,
): { canvas: RefObject<HTMLCanvasElement | null>; view: Opened | undefined } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<Opened>();
  const reducesMotion = useReducedMotion(undefined, { getInitialValueInEffect: false });
  const openView = useEffectEvent(open);
  const draw = useEffectEvent((opened: Opened, milliseconds: number) =>
    onFrame(opened, { milliseconds, reducesMotion }),
  );
  useEffect(() => {
    if (!canvas.current) return;
    const opened = openView(canvas.current);
    setView(opened);
    const stopFrames = eachFrame((milliseconds) => draw(opened, milliseconds));
    return () => {
      stopFrames();
      opened.close?.();
    };
  }, [key]);
  return { canvas, view };
}

/** More than this costs frame time, and looks no sharper. */
const MOST = { ratio: 2, pixels: 2_100_000 };
/**
 * Frames are judged in spans of `frames`, or of `longestSeconds`. A picture is too fine if `late` of them were slow, and
 * two steps too fine at a crawl. After `calm` good spans, a finer one is tried.
 */
const PACE = {
  frames: 30,
  late: 5,
  slowSeconds: 1 / 45,
  longestSeconds: 0.6,
  crawlSeconds: 1 / 25,
  leastGain: 0.9,
  calm: 30,
};

interface Detail {
  /** Of the full pixel ratio. */
  share: number;
  /** Whether to filter scaled pictures, which is most of a frame's cost without a graphics card. */
  isSmooth: boolean;
}

const DETAILS: Detail[] = [
  { share: 1, isSmooth: true },
  { share: 0.75, isSmooth: true },
  { share: 0.75, isSmooth: false },
  { share: 0.5, isSmooth: false },
  { share: 0.4, isSmooth: false },
  { share: 0.32, isSmooth: false },
];

/** A device that cannot keep up gets a coarser picture, step by step. Call the result with the length of each frame. */
function createCoarsening(): (seconds: number) => Detail {
  const lengths: number[] = [];
  let [step, atFull, isSettled, calm, patience] = [0, 0, false, 0, PACE.calm];

  function judge(span: number[]): void {
    if (span.filter((seconds) => seconds > PACE.slowSeconds).length < PACE.late) {
      // What made it slow may have passed. Each try that fails doubles the wait for the next.
      if (step > 0 && ++calm >= patience) [step, calm, patience] = [step - 1, 0, patience * 2];
      return;
    }
    calm = 0;
    const mean = sum(span) / span.length;
    if (step === 0) atFull = mean;
    const steps = mean > PACE.crawlSeconds ? 2 : 1;
    if (step < DETAILS.length - 1) step = Math.min(step + steps, DETAILS.length - 1);
    // It gained nothing, so the screen itself is slow, as a phone's is when it saves power.
    else if (span.every((seconds) => seconds > PACE.slowSeconds) && mean > atFull * PACE.leastGain)
      [step, isSettled] = [0, true];
  }

  return (seconds) => {
    if (!isSettled && seconds > 0) lengths.push(seconds);
    const isLong = lengths.length >= 2 * PACE.late && sum(lengths) > PACE.longestSeconds;
    if (lengths.length === PACE.frames || isLong) judge(lengths.splice(0));
    return must(DETAILS[step]);
  };
}

export interface CanvasSize extends Detail {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The canvas's pixels to one of those, and what that would be on a quick device. */
  ratio: number;
  fullRatio: number;
}

/** Takes the length of the last frame, or 0 for a still picture. Gives nothing while the canvas has no box. */
export type Fitter = (seconds: number) => CanvasSize | undefined;

/** Gives a function to call before each frame, which fits the canvas's pixels to the box that CSS gives it. */
export function createFitter(
  canvas: Pick<HTMLCanvasElement, "clientWidth" | "clientHeight" | "width" | "height">,
  leastRatio = 1,
): Fitter {
  const detailAfter = createCoarsening();
  return (seconds) => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return undefined;
    const { share, isSmooth } = detailAfter(seconds);
    const fullRatio = Math.min(devicePixelRatio, MOST.ratio, Math.sqrt(MOST.pixels / (width * height)));
    const ratio = Math.max(fullRatio * share, Math.min(fullRatio, leastRatio));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    return { width, height, ratio, fullRatio, share, isSmooth };
  };
}
