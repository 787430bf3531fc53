import { addInput } from "#kernel/input-runs.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";
import { MOST_RUNS } from "../classic/inputs.ts";
import { survivalFaultOf } from "../modes.ts";
import { lastTickOf, newRun, type Survival, type Terms } from "./state.ts";
import { step } from "./step.ts";
import { type Summary, summaryOf } from "./summary.ts";

export { SURVIVAL_VERSION } from "./versions.ts";

/** Classic's runs. The aim means nothing here, and is stored as 0. */
export type KeyRun = [ticks: number, keys: number, aimX: number, aimY: number];

export interface SurvivalSetup extends Terms {
  rulesVersion: number;
}

export function survivalSimulation(setup: SurvivalSetup): Simulation<Terms, Survival, KeyRun, Summary> {
  return {
    version: setup.rulesVersion,
    init: (terms) => newRun({ ...terms, rulesVersion: setup.rulesVersion }),
    step: (run, input) => (step(run, input[1]) ? run : undefined),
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
