import { createCoarsening } from "#platform/public/shared.ts";

export interface Sharpness {
  /** Of the full pixel ratio. */
  share: number;
  /** Whether the ground is filtered, which is most of a frame's cost without a graphics card. */
  isSmooth: boolean;
}

const STEPS: Sharpness[] = [
  { share: 1, isSmooth: true },
  { share: 0.75, isSmooth: true },
  { share: 0.75, isSmooth: false },
  { share: 0.5, isSmooth: false },
];

/** Gives a function to call with the length of each frame. */
export function createSharpness(): (seconds: number) => Sharpness {
  return createCoarsening(STEPS);
}
