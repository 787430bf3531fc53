// A device that cannot keep up gets a coarser picture, step by step.
import { must } from "#kernel/must.ts";

const PACE = { frames: 30, slowSeconds: 1 / 45, leastGain: 0.9 };

/** Gives a function to call with the length of each frame, which gives the step to draw at. The finest is first. */
export function createCoarsening<Step>(steps: readonly Step[]): (seconds: number) => Step {
  const lengths: number[] = [];
  let [step, atFull, isSettled] = [0, 0, false];

  function judge(usual: number): void {
    if (usual < PACE.slowSeconds) return;
    if (step === 0) atFull = usual;
    if (step < steps.length - 1) step++;
    // It gained nothing, so the screen itself is slow, as a phone's is when it saves power.
    else if (usual > atFull * PACE.leastGain) [step, isSettled] = [0, true];
  }

  return (seconds) => {
    if (!isSettled && seconds > 0 && lengths.push(seconds) === PACE.frames)
      judge(must(lengths.splice(0).sort((a, b) => a - b)[PACE.frames / 2]));
    return must(steps[step]);
  };
}
