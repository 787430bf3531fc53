import { useEffect, useState } from "react";
import { clamp } from "#kernel/numbers.ts";
import { useTimed } from "#platform/public/ui.ts";

const STEP_MS = 50;

/** Which of a scene's beats is on, given how many milliseconds each lasts. After the last, it is their number. */
export function useBeat(lengths: readonly number[], isSkipped: boolean): number {
  const [beat, setBeat] = useState(isSkipped ? lengths.length : 0);
  const length = lengths[beat];
  useEffect(() => {
    if (length === undefined) return;
    const timer = setTimeout(() => setBeat(beat + 1), length);
    return () => clearTimeout(timer);
  }, [beat, length]);
  return beat;
}

/** From 0 to 1 over `lengthMs`, beginning `delayMs` after the component is first drawn. */
export function useRamp(delayMs: number, lengthMs: number, isSkipped: boolean): number {
  const [start] = useState(() => Date.now() + delayMs);
  const steps = lengthMs / STEP_MS;
  return useTimed((now) => (isSkipped ? 1 : clamp(Math.floor((now - start) / STEP_MS) / steps, 0, 1)));
}
