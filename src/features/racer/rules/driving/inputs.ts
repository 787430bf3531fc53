import { ticksOfRuns } from "#kernel/input-runs.ts";
import { isWholeBetween } from "#kernel/numbers.ts";
import { BRAKE, FULL_LOCK, GAS, LONGEST_DRIVE_TICKS, TICK_RATE } from "./tuning.ts";

/** `steer` goes from -100, left, to 100. `pedals` is 1 for the gas plus 2 for the brake. */
export type InputRun = [ticks: number, steer: number, pedals: number];

function isRun(run: unknown, mostPedals: number): run is InputRun {
  return (
    Array.isArray(run) &&
    run.length === 3 &&
    isWholeBetween(run[0], 1, Number.MAX_SAFE_INTEGER) &&
    isWholeBetween(run[1], -FULL_LOCK, FULL_LOCK) &&
    isWholeBetween(run[2], 0, mostPedals)
  );
}

/** The first thing that is wrong with a drive's inputs. A schema would list every fault of a huge list, slowly. */
export function faultOf(
  inputs: unknown,
  mostTicks = LONGEST_DRIVE_TICKS,
  mostPedals = GAS + BRAKE,
): string | undefined {
  if (!Array.isArray(inputs)) return "The inputs must be a list of runs [ticks, steer, pedals].";
  const tooLong = `A drive is at most ${mostTicks / TICK_RATE / 60} minutes, which is ${mostTicks} ticks.`;
  if (inputs.length > mostTicks) return tooLong;
  const bad = inputs.findIndex((run) => !isRun(run, mostPedals));
  if (bad >= 0)
    return `Run ${bad + 1} must be three whole numbers: ticks from 1, steer within ±${FULL_LOCK}, and pedals from 0 to ${mostPedals}.`;
  return ticksOfRuns(inputs) > mostTicks ? tooLong : undefined;
}
