import { ticksOfRuns } from "#kernel/input-runs.ts";
import { sum } from "#kernel/numbers.ts";
import { faultOf } from "./classic/inputs.ts";
import { TUNING } from "./classic/tuning.ts";
import { KEYS } from "./survival/tuning.ts";

export const MODES = ["classic", "survival"] as const;
export type Mode = (typeof MODES)[number];

export const ALL_SURVIVAL_KEYS = sum(Object.values(KEYS).flat());

/** The first thing that is wrong with a survival run's inputs. Their limit of ticks includes those spent at a pick. */
export function survivalFaultOf(inputs: unknown): string | undefined {
  const fault = faultOf(inputs, ALL_SURVIVAL_KEYS);
  if (fault || !Array.isArray(inputs)) return fault;
  return ticksOfRuns(inputs) > TUNING.longestGame
    ? `The inputs of a run add up to at most ${TUNING.longestGame} ticks.`
    : undefined;
}
