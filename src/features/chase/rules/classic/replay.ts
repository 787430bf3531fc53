import { must } from "#kernel/must.ts";
import { type Input, newGame, type State } from "./state.ts";
import { step } from "./step.ts";
import type { Difficulty } from "./tuning.ts";

export type Run = [ticks: number, keys: number, aimX: number, aimY: number];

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

/** Adds one tick to a record of what was pressed. */
export function record(runs: Run[], { keys, aimX, aimY }: Input): void {
  const last = runs.at(-1);
  if (last?.[1] === keys && last[2] === aimX && last[3] === aimY) last[0]++;
  else runs.push([1, keys, aimX, aimY]);
}

/** Plays the inputs until they, the game or `mostTicks` run out. Gives the state, and the inputs that it took. */
export function playThrough(
  setup: Setup,
  runs: readonly Run[],
  mostTicks = Number.POSITIVE_INFINITY,
): { state: State; used: Run[] } {
  const rules = rulesOf(setup);
  const used: Run[] = [];
  let state = rules.newGame(setup.seed, setup.difficulty);
  for (const [ticks, keys, aimX, aimY] of runs) {
    const input = { keys, aimX, aimY };
    const from = state.tick;
    const until = Math.min(from + ticks, mostTicks);
    while (state.tick < until && !state.isOver) state = rules.step(state, input);
    if (state.tick === from) break;
    used.push([state.tick - from, keys, aimX, aimY]);
  }
  return { state, used };
}
