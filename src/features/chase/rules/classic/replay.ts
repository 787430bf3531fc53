import { addInput } from "#kernel/input-runs.ts";
import { must } from "#kernel/must.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";
import { faultOf, MOST_RUNS, type Run } from "./inputs.ts";
import { type Input, newGame, type State } from "./state.ts";
import { step } from "./step.ts";
import { type Difficulty, TUNING } from "./tuning.ts";

export type { Run };

export interface ClassicOutcome {
  score: number;
  ticks: number;
  level: number;
  catches: number;
}

export interface Setup {
  seed: number;
  difficulty: Difficulty;
  rulesVersion: number;
}

export interface Rules {
  newGame(seed: number, difficulty: Difficulty): State;
  step(state: State, input: Input): State;
}

/**
 * A stored game is its inputs, so rules that were ever played under must stay as they are. To change them, copy the
 * present ones into a folder of their own, keep that here under its number, and add the next.
 */
const VERSIONS: Record<number, Rules> = { 1: { newGame, step } };
export const RULES_VERSION = Math.max(...Object.keys(VERSIONS).map(Number));

export function knowsRules({ rulesVersion }: Setup): boolean {
  return rulesVersion in VERSIONS;
}

export function rulesOf({ rulesVersion }: Setup): Rules {
  return must(VERSIONS[rulesVersion]);
}

export function classicSimulation(setup: Setup): Simulation<Setup, State, Run, ClassicOutcome> {
  const rules = rulesOf(setup);
  return {
    version: setup.rulesVersion,
    init: ({ seed, difficulty }) => rules.newGame(seed, difficulty),
    step: (state, [, keys, aimX, aimY]) =>
      state.isOver ? undefined : rules.step(state, { keys, aimX, aimY }),
    outcome: ({ score, tick, level, catches }) => ({ score, ticks: tick, level, catches }),
    longest: () => TUNING.longestGame,
    faultOf,
    mostInputs: MOST_RUNS,
    // Stored fingerprints are of the inputs as they were sent, with equal neighbours apart.
    record: (runs, run) => void runs.push(run),
  };
}

/** Adds one tick to a record of what was pressed. */
export function record(runs: Run[], { keys, aimX, aimY }: Input): void {
  addInput(runs, [1, keys, aimX, aimY]);
}

export function playThrough(
  setup: Setup,
  runs: readonly Run[],
  mostTicks?: number,
): { state: State; used: Run[] } {
  const simulation = classicSimulation(setup);
  return playInputs(simulation, simulation.init(setup), runs, { mostTicks });
}
