import { isWholeBetween } from "#kernel/numbers.ts";
import { TUNING } from "./tuning.ts";

export type Run = [ticks: number, keys: number, aimX: number, aimY: number];

export const FARTHEST_AIM = 9999;
/** The keys may change at every tick. */
export const MOST_RUNS = TUNING.longestGame;

function isRun(run: unknown, mostKeys: number): run is Run {
  if (!Array.isArray(run) || run.length !== 4) return false;
  const isAim = (value: unknown): boolean => isWholeBetween(value, -FARTHEST_AIM, FARTHEST_AIM);
  return (
    isWholeBetween(run[0], 1, Number.MAX_SAFE_INTEGER) &&
    isWholeBetween(run[1], 0, mostKeys) &&
    isAim(run[2]) &&
    isAim(run[3])
  );
}

/** The first thing that is wrong with a list of runs. A schema would list every fault of a huge list, slowly. */
export function faultOf(inputs: unknown, mostKeys = 15): string | undefined {
  if (!Array.isArray(inputs)) return "The inputs must be a list of runs [ticks, keys, aimX, aimY].";
  if (inputs.length > MOST_RUNS) return `A game has at most ${MOST_RUNS} runs.`;
  const bad = inputs.findIndex((run) => !isRun(run, mostKeys));
  if (bad < 0) return undefined;
  return `Run ${bad + 1} must be four whole numbers: ticks from 1, keys from 0 to ${mostKeys}, and an aim within ±${FARTHEST_AIM}.`;
}
