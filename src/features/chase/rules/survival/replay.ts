import { addInput } from "#kernel/input-runs.ts";
import { must } from "#kernel/must.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";
import { MOST_RUNS } from "../classic/inputs.ts";
import { survivalFaultOf } from "../modes.ts";
import { lastTickOf, newRun, type Survival, type Terms } from "./state.ts";
import { step } from "./step.ts";
import { type Summary, summaryOf } from "./summary.ts";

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

export function survivalSimulation(setup: SurvivalSetup): Simulation<Terms, Survival, KeyRun, Summary> {
  const rules = survivalRulesOf(setup);
  return {
    version: setup.rulesVersion,
    init: rules.newRun,
    step: (run, input) => (rules.step(run, input[1]) ? run : undefined),
    outcome: summaryOf,
    longest: lastTickOf,
    faultOf: survivalFaultOf,
    mostInputs: MOST_RUNS,
    record: (runs, [ticks, keys]) => recordKeys(runs, keys, ticks),
  };
}

/** Adds to a record of what was pressed. */
export function recordKeys(runs: KeyRun[], keys: number, ticks = 1): void {
  addInput(runs, [ticks, keys, 0, 0]);
}

/** The inputs that it took leave out the ticks spent waiting at a pick. */
export function surviveThrough(
  setup: SurvivalSetup,
  runs: readonly KeyRun[],
  mostTicks?: number,
): { run: Survival; used: KeyRun[] } {
  const simulation = survivalSimulation(setup);
  const { state, used } = playInputs(simulation, simulation.init(setup), runs, { mostTicks });
  return { run: state, used };
}
