import { must } from "#kernel/must.ts";
import { newRun, type Survival, type Terms } from "./state.ts";
import { step } from "./step.ts";

/** Classic's runs. The aim means nothing here, and is stored as 0. */
export type KeyRun = [ticks: number, keys: number, aimX: number, aimY: number];

export interface SurvivalSetup extends Terms {
  rulesVersion: number;
}

export interface SurvivalRules {
  newRun(terms: Terms): Survival;
  step(run: Survival, keys: number): boolean;
}

/** As with classic, rules that were ever played under stay as they are, and a change is the next version. */
const VERSIONS: Record<number, SurvivalRules> = { 1: { newRun, step } };
export const SURVIVAL_VERSION = Math.max(...Object.keys(VERSIONS).map(Number));

export function survivalRulesOf({ rulesVersion }: SurvivalSetup): SurvivalRules {
  return must(VERSIONS[rulesVersion]);
}

/** Adds one tick to a record of what was pressed. */
export function recordKeys(runs: KeyRun[], keys: number): void {
  const last = runs.at(-1);
  if (last?.[1] === keys) last[0]++;
  else runs.push([1, keys, 0, 0]);
}

/**
 * Plays the inputs until they, the run or `mostTicks` run out. Gives the run, and the inputs that it took: those leave
 * out the ticks spent waiting at a pick, so each of theirs is a tick of the clock.
 */
export function surviveThrough(
  setup: SurvivalSetup,
  runs: readonly KeyRun[],
  mostTicks = Number.POSITIVE_INFINITY,
): { run: Survival; used: KeyRun[] } {
  const rules = survivalRulesOf(setup);
  const run = rules.newRun(setup);
  const used: KeyRun[] = [];
  for (const [ticks, keys] of runs)
    for (let left = ticks; left > 0 && run.tick < mostTicks && rules.step(run, keys); left--)
      recordKeys(used, keys);
  return { run, used };
}
