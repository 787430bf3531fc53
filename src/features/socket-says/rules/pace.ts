/** In milliseconds, but for `litShare`. */
const PACE = { leadIn: 750, tail: 100, slowestStep: 750, quickestStep: 220, litShare: 0.7 };

/** When the pads light, counted from now. */
export interface Pace {
  firstAt: number;
  stepMs: number;
  litMs: number;
}

/**
 * Fits a whole sequence into what is left of its show, which is less after a reconnection. Gives nothing where that
 * would be too quick to follow.
 */
export function paceOf(length: number, leftMs: number): Pace | undefined {
  const firstAt = Math.min(PACE.leadIn, leftMs * 0.4);
  const stepMs = Math.min(PACE.slowestStep, (leftMs - firstAt - PACE.tail) / length);
  return stepMs < PACE.quickestStep ? undefined : { firstAt, stepMs, litMs: stepMs * PACE.litShare };
}
