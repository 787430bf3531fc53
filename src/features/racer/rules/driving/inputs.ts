import { ticksOfRuns } from "#kernel/input-runs.ts";
import { isWholeBetween } from "#kernel/numbers.ts";
import { BRAKE, FULL_LOCK, GAS, LONGEST_DRIVE_TICKS, TICK_RATE } from "./tuning.ts";

/** `steer` goes from -100, left, to 100. `pedals` is 1 for the gas plus 2 for the brake. */
export type InputRun = [ticks: number, steer: number, pedals: number];

function isRun(run: unknown): run is InputRun {
  return (
    Array.isArray(run) &&
    run.length === 3 &&
    isWholeBetween(run[0], 1, Number.MAX_SAFE_INTEGER) &&
    isWholeBetween(run[1], -FULL_LOCK, FULL_LOCK) &&
    isWholeBetween(run[2], 0, GAS + BRAKE)
  );
}

/** The first thing that is wrong with a drive's inputs. A schema would list every fault of a huge list, slowly. */
export function faultOf(inputs: unknown): string | undefined {
  if (!Array.isArray(inputs)) return "The inputs must be a list of runs [ticks, steer, pedals].";
  const tooLong = `A drive is at most ${LONGEST_DRIVE_TICKS / TICK_RATE / 60} minutes, which is ${LONGEST_DRIVE_TICKS} ticks.`;
  if (inputs.length > LONGEST_DRIVE_TICKS) return tooLong;
  const bad = inputs.findIndex((run) => !isRun(run));
  if (bad >= 0)
    return `Run ${bad + 1} must be three whole numbers: ticks from 1, steer within ±${FULL_LOCK}, and pedals from 0 to 3.`;
  return ticksOfRuns(inputs) > LONGEST_DRIVE_TICKS ? tooLong : undefined;
}
