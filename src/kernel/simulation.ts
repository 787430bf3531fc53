import { addInput, type HeldInput } from "./input-runs.ts";
import { clamp } from "./numbers.ts";

/** A game at a fixed tick. The same setup and inputs give the same outcome in every browser and on the server. */
export interface Simulation<Setup, State, Input extends HeldInput, Outcome> {
  /** A stored game is its inputs, so any change to how they play needs a new version. */
  version: number;
  /** The state is plain data, which `structuredClone` can copy. */
  init(setup: Setup): State;
  /**
   * One tick under these controls. It may change the state in place. Gives nothing, and changes nothing, if the game is
   * over or waits for other controls.
   */
  step(state: State, input: Input): State | undefined;
  outcome(state: State): Outcome;
  /** The most ticks that a game can last. */
  longest(setup: Setup): number;
  /** The first thing that is wrong with a list of inputs from outside, which holds at most `mostInputs`. */
  faultOf(inputs: unknown): string | undefined;
  mostInputs: number;
  /** How the inputs that were played are recorded, if not by `addInput`. */
  record?(record: Input[], input: Input): void;
}

export interface Played<State, Input> {
  state: State;
  /** Without the ticks that the game did not take, so each of theirs is a tick of its clock. */
  used: Input[];
  ticks: number;
}

interface PlayOptions<State> {
  /** So many of the inputs' first ticks have led to the state already. */
  ticksPlayed?: number;
  mostTicks?: number;
  /** Called after each tick. */
  watch?(state: State): void;
}

/** Plays on from `state`, until the inputs, the game or `mostTicks` run out. */
export function playInputs<Setup, State, Input extends HeldInput>(
  { step, record = addInput }: Simulation<Setup, State, Input, unknown>,
  state: State,
  inputs: readonly Input[],
  { ticksPlayed = 0, mostTicks = Infinity, watch }: PlayOptions<State> = {},
): Played<State, Input> {
  const played: Played<State, Input> = { state, used: [], ticks: 0 };
  for (const input of inputs) {
    const most = Math.min(input[0], mostTicks - played.ticks);
    let ticks = clamp(ticksPlayed - played.ticks, 0, most);
    for (; ticks < most; ticks++) {
      const next = step(played.state, input);
      if (next === undefined) break;
      played.state = next;
      watch?.(next);
    }
    if (ticks === 0) continue;
    const taken: Input = [...input];
    taken[0] = ticks;
    record(played.used, taken);
    played.ticks += ticks;
  }
  return played;
}
